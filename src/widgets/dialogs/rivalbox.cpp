#include "widgets/dialogs/rivalbox.h"

#include "widgets/common/dialog.h"
#include "widgets/common/wording.h"

namespace widgets {

RivalBox::RivalBox(QWidget *parent) : QComboBox(parent)
{
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
}

void RivalBox::fill(match::Playroom &room, const QString &chosenId)
{
    for (const storage::Player &player : room.players())
        if (player.id != room.player().id)
            addItem(player.name, player.id);
    selectData(this, chosenId);
    if (count() == 0)
        setEditText(tr("Player 2"));
}

std::optional<QString> RivalBox::join(match::Playroom &room, FitLabel &problem) const
{
    const auto rival = room.joinAsRival(currentText());
    if (rival)
        return rival->id;
    problem.warn(Wording::of(rival.error()));
    return std::nullopt;
}

} // namespace widgets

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

core::Result<storage::Player, QString> RivalBox::join(match::Playroom &room) const
{
    const auto name = validation::name(currentText());
    if (!name)
        return Wording::of(name.error());
    if (validation::nameKey(*name) == validation::nameKey(room.player().name))
        return tr("The second player needs a name other than yours.");
    return room.store().now().roster.join(*name);
}

} // namespace widgets

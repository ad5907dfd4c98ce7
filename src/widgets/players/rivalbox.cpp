#include "widgets/players/rivalbox.h"

#include "widgets/controls/wording.h"

namespace widgets {

RivalBox::RivalBox(QWidget *parent) : QComboBox(parent)
{
    setModel(m_list);
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
}

void RivalBox::fill(const storage::PlayerDirectory &players, const QString &chosenId)
{
    m_list->fill(players.all(), players.current().id);
    setCurrentIndex(m_list->rowOf(chosenId));
    if (count() == 0)
        setEditText(tr("Player 2"));
}

void RivalBox::join(storage::PlayerDirectory &players, FitLabel &problem,
                    const std::function<void(const QString &)> &joined) const
{
    const validation::Accepted named =
        players.joinAsRival(currentText(), this, [joined](const classroom::Player &rival) { joined(rival.id); });
    if (!named)
        problem.warn(Wording::of(named.error()));
}

} // namespace widgets

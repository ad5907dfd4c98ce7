#include "widgets/voyage/goalstrip.h"

#include "widgets/controls/wording.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"
#include "widgets/look/shapes.h"
#include "widgets/look/theme.h"
#include "widgets/voyage/voyagewording.h"

#include <QPainter>

namespace widgets {

GoalStrip::GoalStrip(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    hide();
}

void GoalStrip::display(int stage, battleship::Passage soFar)
{
    setVisible(stage > 0);
    if (stage == 0)
        return;
    soFar.isWon = true;
    m_goals.clear();
    QStringList spoken;
    for (const battleship::Goal goal : battleship::stageNumbered(stage).goals) {
        m_goals.emplace_back(goal, soFar.meets(goal));
        spoken << Wording::labelled(soFar.meets(goal) ? tr("For a star") : tr("Star missed"), VoyageWording::of(goal));
    }
    setText(spoken.join(u". "));
    setToolTip(spoken.join(u'\n'));
}

void GoalStrip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double line = std::min(height() / 3.0, fontMetrics().height() * 1.2);
    const Picture starToWin{QStringLiteral("star to win"), {26, 26}, [](Pencil &pencil) {
                                pencil.stroke(shapes::star(0, 1, 12), crayons().orange, 2.4);
                            }};
    QRectF row(0, (height() - 3 * line) / 2, width(), line);
    for (const auto &[goal, isInReach] : m_goals) {
        paintPicture(painter, {row.topLeft(), QSizeF(line, line)}, isInReach ? starToWin : crossPicture());
        QFont type = labelFont(fontInfo().pixelSize());
        type.setStrikeOut(!isInReach);
        drawFittedText(painter, row.adjusted(line * 1.25, 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter,
                       VoyageWording::briefly(goal), type, isInReach ? theme().lead : theme().muted);
        row.translate(0, line);
    }
}

} // namespace widgets

#include "widgets/spelling/stagestrip.h"

#include "core/names.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"
#include "widgets/look/shapes.h"
#include "widgets/spelling/spellingwording.h"

namespace widgets {

StageStrip::StageStrip(QWidget *parent) : QLabel(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void StageStrip::display(spelling::Stage stage)
{
    m_stage = stage;
    setText(tr("Step %1 of 3").arg(static_cast<int>(stage) + 1));
}

void StageStrip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double line = fontMetrics().height();
    const double pitch = std::min(width() / 3.0, line * 9);
    const double radius = (height() - line * 1.3) / 2 - 3;
    const auto centreOf = [&](int index) { return QPointF(width() / 2.0 + pitch * (index - 1), radius + 3); };
    const int now = static_cast<int>(m_stage);
    paintSketch(painter, rect(), QStringLiteral("stages %1").arg(now), [&](Pencil &pencil) {
        const std::array pictures{eyePicture(), tilesPicture(), pencilPicture()};
        for (int index = 0; index < 3; ++index) {
            const QPointF centre = centreOf(index);
            const QPainterPath ring = shapes::circle(centre.x(), centre.y(), radius);
            pencil.blot(ring, index < now ? theme().rightKey : index == now ? theme().highlight : theme().card);
            pencil.stroke(ring, index == now ? theme().lead : theme().border, index == now ? 4 : 1.8);
            pencil.at(centre, radius / 32, 0, [&] { pictures.at(index).sketch(pencil); });
            if (index > 0)
                pencil.line(centreOf(index - 1) + QPointF(radius * 1.3, 0), centre - QPointF(radius * 1.3, 0),
                            theme().border);
        }
    });
    for (int index = 0; const spelling::Stage stage : core::valuesOf<spelling::Stage>())
        drawFittedText(painter, {centreOf(index++).x() - pitch / 2, height() - line * 1.2, pitch, line * 1.2},
                       Qt::AlignHCenter, SpellingWording::of(stage), labelFont(line * 0.8),
                       stage == m_stage ? theme().lead : theme().muted);
}

} // namespace widgets

#include "widgets/spelling/standings.h"

#include "widgets/look/ink.h"
#include "widgets/look/shapes.h"

#include <QCoreApplication>

namespace widgets {

using spelling::Standing;

QString wordsFor(Standing standing)
{
    switch (standing) {
    case Standing::New: return QCoreApplication::translate("Standing", "Not tried yet");
    case Standing::Missed: return QCoreApplication::translate("Standing", "Needs work");
    case Standing::Learning: return QCoreApplication::translate("Standing", "Learning");
    case Standing::Mastered: break;
    }
    return QCoreApplication::translate("Standing", "Mastered");
}

void paintStanding(QPainter &painter, const QRectF &box, Standing standing, const QColor &colour)
{
    const SmoothPainting smooth(painter);
    const double size = std::min(box.width(), box.height()) * 0.22;
    painter.translate(box.center());
    painter.setPen(inkPen(colour, size * (standing == Standing::Missed ? 0.45 : 0.28)));
    painter.setBrush(Qt::NoBrush);
    switch (standing) {
    case Standing::New: painter.drawLine(QPointF(-size / 2, 0), QPointF(size / 2, 0)); break;
    case Standing::Missed:
        painter.drawLines(QList<QLineF>{{-size, -size, size, size}, {size, -size, -size, size}});
        break;
    case Standing::Learning: painter.drawEllipse(QPointF(), size, size); break;
    case Standing::Mastered: painter.fillPath(shapes::star(0, 0, size * 1.8), colour); break;
    }
}

QStringList latestMisspellings(const spelling::Progress &progress)
{
    QStringList written(progress.misspellings.rbegin(), progress.misspellings.rend());
    written.removeDuplicates();
    return written.mid(0, 4);
}

} // namespace widgets

#pragma once

#include <QPainter>
#include <QPainterPath>

/// Type, and the few marks that are too small or too brief for the pencil.
namespace widgets {

/// Turns antialiasing on, and puts the painter back as it was when it goes out of scope.
class SmoothPainting {
public:
    explicit SmoothPainting(QPainter &painter);
    ~SmoothPainting() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(SmoothPainting)

private:
    QPainter &m_painter;
};

QPen inkPen(const QColor &colour, double width);
/// The outline stays inside the box.
void drawCard(QPainter &painter, const QRectF &box, double radius, const QColor &fill, const QPen &outline);
void drawDot(QPainter &painter, QPointF centre, double radius, const QColor &colour);

/// The hand that labels and messages are written in.
QFont labelFont(double pixels);
/// Sketched capitals where they are large enough not to fade.
QFont headingFont(double pixels);
/// For the words and letters that a child has to read.
QFont readingFont(double pixels);
void setReadingSpacedWidely(bool isWide);
/// Smaller if the text would be wider than that.
QFont fitted(QFont font, const QString &text, double width);
/// One line, made smaller and at last cut short to fit.
void drawFittedText(QPainter &painter, const QRectF &box, Qt::Alignment alignment, const QString &text,
                    const QFont &font, const QColor &colour);

/// The progress of the part of an animation that runs between two of its moments.
double phase(double progress, double from, double to);

} // namespace widgets

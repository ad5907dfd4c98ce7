#include "widgets/look/ink.h"

#include "widgets/look/theme.h"

#include <QApplication>
#include <QWidget>
#include <algorithm>

namespace widgets {
namespace {

bool isReadingWide = false;

QFont fontOf(const QStringList &families, double pixels, bool isBold)
{
    QFont font(families);
    // Each size has to be loaded afresh, so large ones come in steps.
    const int size = std::max(1, qRound(pixels));
    font.setPixelSize(size - size % (size > 48 ? 4 : size > 24 ? 2 : 1));
    font.setBold(isBold);
    return font;
}

} // namespace

SmoothPainting::SmoothPainting(QPainter &painter) : m_painter(painter)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
}

QPen inkPen(const QColor &colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void drawCard(QPainter &painter, const QRectF &box, double radius, const QColor &fill, const QPen &outline)
{
    const SmoothPainting smooth(painter);
    const double inset = outline.style() == Qt::NoPen ? 0 : outline.widthF() / 2;
    painter.setPen(outline);
    painter.setBrush(fill.alpha() == 0 ? QBrush() : QBrush(fill));
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void drawDot(QPainter &painter, QPointF centre, double radius, const QColor &colour)
{
    const SmoothPainting smooth(painter);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

QFont labelFont(double pixels)
{
    return fontOf({QStringLiteral("Comic Neue")}, pixels, true);
}

QFont headingFont(double pixels)
{
    constexpr double smallestSketched = 21;
    return pixels < smallestSketched || theme().isPlain() ? labelFont(pixels * 0.94)
                                                          : fontOf({QStringLiteral("CabinSketch")}, pixels, true);
}

QFont readingFont(double pixels)
{
    QFont font = fontOf({QStringLiteral("Andika")}, pixels, false);
    if (isReadingWide)
        font.setLetterSpacing(QFont::PercentageSpacing, 125);
    return font;
}

void setReadingSpacedWidely(bool isWide)
{
    if (std::exchange(isReadingWide, isWide) == isWide)
        return;
    // Whatever keeps a reading font takes it afresh.
    for (QWidget *widget : QApplication::allWidgets()) {
        QEvent change(QEvent::FontChange);
        QApplication::sendEvent(widget, &change);
        widget->update();
    }
}

QFont fitted(QFont font, const QString &text, double width)
{
    if (const double squeeze = width / (QFontMetricsF(font).horizontalAdvance(text) * 1.02 + 1); squeeze < 1)
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * squeeze)));
    return font;
}

void drawFittedText(QPainter &painter, const QRectF &box, Qt::Alignment alignment, const QString &text,
                    const QFont &font, const QColor &colour)
{
    constexpr int smallestPixels = 10;
    QFont used = fitted(font, text, box.width());
    used.setPixelSize(std::max(used.pixelSize(), std::min(smallestPixels, font.pixelSize())));
    painter.setFont(used);
    painter.setPen(colour);
    painter.drawText(box, (alignment | Qt::AlignVCenter).toInt() | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qCeil(box.width()) + 2));
}

double phase(double progress, double from, double to)
{
    return std::clamp((progress - from) / (to - from), 0.0, 1.0);
}

} // namespace widgets

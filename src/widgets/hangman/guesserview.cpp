#include "widgets/hangman/guesserview.h"

#include "core/random.h"
#include "widgets/controls/wording.h"
#include "widgets/look/ink.h"
#include "widgets/look/spooks.h"
#include "widgets/look/theme.h"

namespace widgets {
namespace {

void drawHeart(QPainter &painter, QPointF centre, double radius, bool isFull)
{
    const SmoothPainting smooth(painter);
    painter.translate(centre);
    painter.scale(radius, radius);
    QPainterPath heart({0, 0.9});
    heart.cubicTo(-1.7, -0.25, -0.6, -1.35, 0, -0.45);
    heart.cubicTo(0.6, -1.35, 1.7, -0.25, 0, 0.9);
    painter.setPen(inkPen(theme().accent, 0.16));
    painter.setBrush(isFull ? QBrush(theme().accent) : QBrush());
    painter.drawPath(heart);
}

void paintNight(QPainter &painter, const QRectF &sky, double unit)
{
    constexpr int stars = 26;
    core::Random random(7);
    const auto at = [&](double x, double y) { return sky.topLeft() + QPointF(x * sky.width(), y * sky.height()); };
    for (int star = 0; star < stars; ++star) {
        const double x = random.unit();
        const double y = random.unit();
        drawDot(painter, at(0.04 + x * 0.92, 0.04 + y * 0.66), unit * (0.2 + 0.25 * random.unit()), theme().muted);
    }
    drawMoon(painter, sky.topRight() + QPointF(-11, 14) * unit, unit * 9, QColor(0xf7e7b0));
    drawBat(painter, at(0.1, 0.38), unit * 6, theme().border);
    drawBat(painter, at(0.9, 0.5), unit * 4.5, theme().border);
}

} // namespace

GuesserView::GuesserView(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GuesserView::setDrawing(Drawing drawing)
{
    m_drawing = drawing;
    update();
}

void GuesserView::display(const QString &name, const Plight &plight, bool hasTurn, bool isNew)
{
    const QString lives = tr("%n lives left", nullptr, plight.livesLeft);
    if (isNew)
        m_inking.finish();
    else if (plight != m_plight)
        m_inking.start();
    if (plight != m_plight || hasTurn != m_hasTurn)
        update();
    m_name = name;
    m_plight = plight;
    m_hasTurn = hasTurn;
    setText(name.isEmpty() ? lives : Wording::labelled(name, lives));
}

void GuesserView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const SmoothPainting smooth(painter);
    const double line = fontMetrics().height();
    const double stripHeight = line * (m_name.isEmpty() ? 1.7 : 2.7);
    const QRectF frame(0, 0, width(), height() - stripHeight);
    // The drawings keep clear of their sides, so a narrow frame may crop a little.
    const double side = std::min(frame.width() * 1.1, frame.height() * 0.98);
    const QRectF stage(frame.center().x() - side / 2, frame.bottom() - side - (frame.height() - side) * 0.3, side,
                       side);
    drawCard(painter, frame, line * 0.55, theme().sky, Qt::NoPen);
    paintScenery(painter, frame, stage);
    drawCard(painter, frame, line * 0.55, Qt::transparent,
             m_hasTurn ? QPen(theme().accent, line * 0.18) : QPen(theme().border, 1));
    paintLives(painter, {0, frame.bottom(), frame.width(), stripHeight});
    painter.translate(stage.topLeft());
    painter.scale(side / 100, side / 100);
    if (m_drawing == Drawing::Gallows)
        paintGallows(painter, m_plight, m_inking.progress());
    else
        paintBalloons(painter, m_plight, m_inking.progress());
}

void GuesserView::paintScenery(QPainter &painter, const QRectF &frame, const QRectF &stage) const
{
    const double line = fontMetrics().height();
    const double unit = stage.width() / 100;
    const double horizon = stage.top() + 88 * unit;
    if (theme().isHaunted())
        paintNight(painter, frame, unit);
    if (theme().isRuled()) {
        for (int rule = 1; rule * line * 1.3 < horizon; ++rule)
            painter.fillRect(QRectF(1, std::round(rule * line * 1.3), frame.width() - 2, 1),
                             blend(theme().sky, theme().grid, 0.55));
        painter.fillRect(QRectF(std::round(frame.width() * 0.09), 1, 1, horizon),
                         blend(theme().sky, theme().accent, 0.35));
    }
    const double corner = line * 0.55;
    QPainterPath ground({0, horizon + 2 * unit});
    ground.cubicTo(frame.width() * 0.3, horizon - 5 * unit, frame.width() * 0.6, horizon + 4 * unit, frame.right(),
                   horizon - 3 * unit);
    ground.arcTo(frame.right() - 2 * corner, frame.bottom() - 2 * corner, 2 * corner, 2 * corner, 0, -90);
    ground.arcTo(0, frame.bottom() - 2 * corner, 2 * corner, 2 * corner, 270, -90);
    painter.fillPath(ground, theme().ground);
}

void GuesserView::paintLives(QPainter &painter, const QRectF &strip) const
{
    const double line = fontMetrics().height();
    const bool isNamed = !m_name.isEmpty();
    const double textWidth = isNamed ? 0 : fontMetrics().horizontalAdvance(text()) + line / 2;
    const double pitch = std::min(line * 1.4, (isNamed ? strip.width() : strip.width() * 0.56) / m_plight.lives);
    const double y = strip.top() + line * 0.95;
    const double left = isNamed ? (strip.width() - pitch * m_plight.lives) / 2 : 0;
    for (int life = 0; life < m_plight.lives; ++life)
        drawHeart(painter, {left + pitch * (life + 0.5), y}, pitch * 0.42, life < m_plight.livesLeft);
    painter.setPen(theme().ink);
    if (isNamed) {
        painter.setFont(sizedFont(font(), fontInfo().pixelSize(), m_hasTurn));
        painter.drawText(strip, Qt::AlignHCenter | Qt::AlignBottom,
                         painter.fontMetrics().elidedText(m_name, Qt::ElideRight, width()));
    } else {
        painter.setFont(sizedFont(font(), fontInfo().pixelSize() * std::min(1.0, strip.width() * 0.44 / textWidth)));
        painter.drawText(QRectF(0, y - line, strip.width() - 2, 2 * line), Qt::AlignRight | Qt::AlignVCenter, text());
    }
}

} // namespace widgets

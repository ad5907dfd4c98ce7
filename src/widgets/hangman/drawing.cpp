#include "widgets/hangman/drawing.h"

#include "widgets/look/ink.h"
#include "widgets/look/spooks.h"
#include "widgets/look/theme.h"

#include <array>
#include <numbers>

namespace widgets {
namespace {

constexpr int frameStrokes = 4;
constexpr int allStrokes = 10;
constexpr double headRadius = 7;

enum class Mood : quint8 { Happy, Calm, Sad };

QPen bodyPen()
{
    return inkPen(theme().ink, 1.3);
}

void drawHead(QPainter &painter, QPointF centre, Mood mood, double progress)
{
    if (theme().isHaunted()) {
        drawPumpkin(painter, centre, headRadius * (0.3 + 0.7 * progress), mood != Mood::Sad);
        return;
    }
    QPainterPath outline;
    outline.addEllipse(centre, headRadius, headRadius);
    painter.fillPath(outline, theme().sky);
    drawStroke(painter, outline, bodyPen(), progress);
    if (progress < 1)
        return;
    drawDot(painter, centre + QPointF(-2.5, -1.5), 0.8, theme().ink);
    drawDot(painter, centre + QPointF(2.5, -1.5), 0.8, theme().ink);
    const double smile = mood == Mood::Happy ? 0.55 : mood == Mood::Calm ? 0.1 : -0.4;
    const double height = mood == Mood::Sad ? 3.8 : 2.3;
    painter.strokePath(handLine(centre + QPointF(-2.8, height), centre + QPointF(2.8, height), smile),
                       inkPen(theme().ink, 0.9));
}

/// The trunk, arms and legs below a neck. `lift` raises each hand.
std::array<QPainterPath, 5> limbsBelow(QPointF neck, std::array<double, 2> lift)
{
    const QPointF shoulders = neck + QPointF(0, 4.5);
    const QPointF hips = neck + QPointF(0, 19);
    return {handLine(neck, hips, 0.03), handLine(shoulders, shoulders + QPointF(-11, 8 - lift[0]), 0.1),
            handLine(shoulders, shoulders + QPointF(11, 8 - lift[1]), -0.1),
            handLine(hips, hips + QPointF(-8, 15), 0.08), handLine(hips, hips + QPointF(8, 15), -0.08)};
}

void drawStanding(QPainter &painter, QPointF neck, Mood mood, std::array<double, 2> lift)
{
    for (const QPainterPath &limb : limbsBelow(neck, lift))
        painter.strokePath(limb, bodyPen());
    drawHead(painter, neck - QPointF(0, headRadius), mood, 1);
}

double hop(const Plight &plight, double progress)
{
    return plight.hasWon ? 7 * std::abs(std::sin(progress * 2 * std::numbers::pi)) : 0;
}

void drawBalloon(QPainter &painter, QPointF centre, double radius, const QColor &colour)
{
    painter.setPen(inkPen(theme().ink, 0.6));
    painter.setBrush(colour);
    const QPointF knot = centre + QPointF(0, radius * 1.15);
    painter.drawPolygon(QPolygonF{knot, knot + QPointF(-1, 1.5), knot + QPointF(1, 1.5)});
    painter.drawEllipse(centre, radius, radius * 1.18);
    painter.strokePath(handLine(centre + QPointF(-0.62, -0.2) * radius, centre + QPointF(-0.2, -0.8) * radius, -0.25),
                       inkPen(faded(Qt::white, 0.7), 0.9));
}

void drawPop(QPainter &painter, QPointF centre, const QColor &colour, double progress)
{
    constexpr int rays = 9;
    painter.setPen(inkPen(faded(colour, 1 - progress), 1.2));
    for (int ray = 0; ray < rays; ++ray) {
        const QPointF direction = QLineF::fromPolar(1, 360.0 * ray / rays).p2();
        painter.drawLine(centre + direction * (3 + 9 * progress), centre + direction * (7 + 8 * progress));
    }
}

} // namespace

int gallowsStrokes(int lives, int lost)
{
    // With four lives, both arms and then both legs come at once.
    return lives >= 6 ? allStrokes - lives + lost : frameStrokes + lost + std::max(0, lost - 2);
}

void paintGallows(QPainter &painter, const Plight &plight, double progress)
{
    constexpr QPointF neck(66, 37);
    const int shown = gallowsStrokes(plight.lives, plight.lost());
    const int settled = plight.lost() > 0 && !plight.hasWon ? gallowsStrokes(plight.lives, plight.lost() - 1) : shown;
    const auto progressOf = [&](int stroke) { return stroke < settled ? 1 : stroke < shown ? progress : 0; };
    QPainterPath beam = handLine({22, 11}, {73, 10}, -0.015);
    beam.addPath(handLine({28, 26}, {43, 10.5}));
    const std::array<QPainterPath, frameStrokes> frame{
        handLine({13, 90}, {47, 89.5}), handLine({28, 89.5}, {28, 9}, -0.015), beam, handLine({66, 10}, {66, 23})};
    for (int stroke = 0; stroke < frameStrokes; ++stroke) {
        const bool isRope = stroke == frameStrokes - 1;
        if (progressOf(stroke) < 1)
            painter.strokePath(frame.at(stroke), QPen(blend(theme().sky, theme().muted, 0.4), 0.5, Qt::DashLine));
        drawStroke(painter, frame.at(stroke), isRope ? inkPen(theme().muted, 0.8) : inkPen(theme().wood, 2.4),
                   progressOf(stroke));
    }
    if (plight.hasWon) {
        drawStanding(painter, {72, 56 - hop(plight, progress)}, Mood::Happy, {18, 18});
        return;
    }
    int stroke = frameStrokes;
    for (const QPainterPath &limb : limbsBelow(neck, {0, 0}))
        drawStroke(painter, limb, bodyPen(), progressOf(++stroke));
    if (shown > frameStrokes)
        drawHead(painter, neck - QPointF(0, headRadius), plight.livesLeft <= 1 ? Mood::Sad : Mood::Calm,
                 progressOf(frameStrokes));
}

void paintBalloons(QPainter &painter, const Plight &plight, double progress)
{
    static const std::array<QColor, 5> colours{0xe8604c, 0xf2c14e, 0x5b9be6, 0x62b97a, 0xb886dd};
    static const std::array<QPointF, 10> places{
        {{57, 27}, {72, 30}, {64, 13}, {43, 23}, {49, 10}, {79, 16}, {86, 31}, {34, 12}, {29, 27}, {19, 16}}};
    const QPointF neck(46, 56 - hop(plight, progress));
    const bool holdsAny = plight.livesLeft > 0;
    const QPointF hand = neck + QPointF(11, -2.5);
    for (int index = 0; index < plight.livesLeft; ++index)
        painter.strokePath(handLine(hand, places.at(index) + QPointF(0, 9), 0.05), inkPen(theme().muted, 0.35));
    for (int index = plight.lives - 1; index >= 0; --index) {
        const QColor &colour = colours.at(index % colours.size());
        if (index < plight.livesLeft)
            drawBalloon(painter, places.at(index), 7, colour);
        else
            painter.strokePath(handLine({6.0 + index * 9, 94.0 + index % 2}, {10.0 + index * 9, 93.5}, 0.5),
                               inkPen(colour, 1.4));
        if (index == plight.livesLeft && progress < 1 && !plight.hasWon)
            drawPop(painter, places.at(index), colour, progress);
    }
    const Mood mood = !holdsAny ? Mood::Sad : plight.livesLeft > 2 || plight.hasWon ? Mood::Happy : Mood::Calm;
    drawStanding(painter, neck, mood, {plight.hasWon ? 18.0 : 0, holdsAny ? 15.0 : 0});
}

} // namespace widgets

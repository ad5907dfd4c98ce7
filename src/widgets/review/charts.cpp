#include "widgets/review/charts.h"

#include "core/count.h"
#include "widgets/look/ink.h"
#include "widgets/look/shapes.h"
#include "widgets/look/theme.h"

#include <QFontMetrics>

namespace widgets {
namespace {

constexpr QSizeF chartSize(480, 270);
constexpr QRectF plot(-230, -108, 456, 214);

/// From its left end.
void writeFrom(Pencil &pencil, QPointF start, const QString &text, const QColor &colour)
{
    const QFont type = fitted(labelFont(19), text, 200);
    pencil.write(start + QPointF(QFontMetrics(type).horizontalAdvance(text) / 2.0, 0), text, type, colour);
}

} // namespace

void Charts::drawAxes(Pencil &pencil, const QString &up, const QString &along)
{
    // So that the lines hold still from step to step.
    pencil.reseed(1);
    pencil.stroke(shapes::polyline({plot.topLeft() - QPointF(0, 12), plot.bottomLeft(), plot.bottomRight()}),
                  theme().lead, 1.8);
    writeFrom(pencil, plot.topLeft() + QPointF(8, -14), up, theme().muted);
    pencil.write(plot.bottomRight() + QPointF(-36, 14), along, fitted(labelFont(19), along, 80), theme().muted);
}

void Charts::drawTurningPoint(Pencil &pencil, QPointF point)
{
    const QString words = tr("Turning point");
    const QPointF note(std::clamp(point.x(), plot.left() + 66, plot.right() - 146), plot.bottom() + 15);
    pencil.line(point + QPointF(0, 11), {std::clamp(point.x(), note.x() - 60, note.x() + 60), note.y() - 13},
                theme().lead, 1);
    pencil.stroke(shapes::circle(point.x(), point.y(), 11), theme().lead, 2.2);
    pencil.blot(shapes::box(note.x() - 66, note.y() - 13, 132, 26, 5), theme().highlight);
    pencil.write(note, words, fitted(labelFont(19), words, 124), theme().lead);
}

Picture Charts::race(const QString &key, const battleship::Race &race, const std::array<QString, 2> &names, int side,
                     int shot)
{
    return {QStringLiteral("race %1 %2 %3 %4").arg(key, tr("Turning point")).arg(side).arg(shot), chartSize,
            [=](Pencil &pencil) {
                const int shots = std::max({2, core::countOf(race.progress[0]), core::countOf(race.progress[1])}) - 1;
                const auto pointOf = [&](int whose, int after) {
                    return QPointF(plot.left() + plot.width() * after / shots,
                                   plot.bottom() - plot.height() * race.progress.at(whose).at(after));
                };
                drawAxes(pencil, tr("Share of the fleet hit"), tr("Shots"));
                for (int row = 0; const int whose : {side, 1 - side}) {
                    // One is also the thicker, for whoever cannot tell the colours apart.
                    const QColor colour = whose == side ? theme().ink : theme().accent;
                    const double width = whose == side ? 4.2 : 1.8;
                    QPolygonF line;
                    for (int after = 0; after < core::countOf(race.progress.at(whose)); ++after)
                        line << pointOf(whose, after);
                    if (line.size() > 1)
                        pencil.stroke(shapes::polyline(line), colour, width);
                    const QPointF legend = plot.topLeft() + QPointF(12, 12 + 22 * row++);
                    pencil.line(legend, legend + QPointF(24, 0), colour, width);
                    writeFrom(pencil, legend + QPointF(32, 0), names.at(whose), colour);
                }
                if (race.turningPoint)
                    drawTurningPoint(pencil, pointOf(race.progress[0].back() >= 1 ? 0 : 1, *race.turningPoint + 1));
                if (shot < 0)
                    return;
                const QPointF now = pointOf(side, shot + 1);
                pencil.line(now, {now.x(), plot.bottom()}, theme().muted, 1.2);
                pencil.blot(shapes::circle(now.x(), now.y(), 6), theme().ink);
            }};
}

Picture Charts::narrowing(const QString &key, const std::vector<hangman::GuessReview> &guesses,
                          const words::Alphabet &alphabet, int current)
{
    return {QStringLiteral("narrowing %1 %2 %3").arg(key, tr("Turning point")).arg(current), chartSize,
            [=](Pencil &pencil) {
                drawAxes(pencil, tr("Words that fitted"), {});
                const double pitch = plot.width() / std::max(6, core::countOf(guesses));

                const auto barOf = [&](int index) {
                    const double tall = std::max(3.0, (plot.height() - 22) * guesses.at(index).fitting
                                                          / std::max(1, guesses.front().fitting));
                    return QRectF(plot.left() + pitch * (index + 0.15), plot.bottom() - tall, pitch * 0.7, tall);
                };
                for (int index = 0; const hangman::GuessReview &guess : guesses) {
                    const QRectF bar = barOf(index);
                    const bool isWrong = guess.move.costsLife();
                    const QString label =
                        guess.move.letter() == words::blank ? QStringLiteral("…") : alphabet.label(guess.move.letter());
                    const QString count = QString::number(guess.fitting);
                    const QPointF foot(bar.center().x(), plot.bottom() + 14);
                    if (index++ == current)
                        pencil.blot(shapes::circle(foot.x(), foot.y(), 13), theme().highlight);
                    if (guess.fitting > 0)
                        pencil.shape(shapes::box(bar, 2), isWrong ? crayons().red : crayons().green, 1.6);
                    pencil.write({foot.x(), bar.top() - 11}, count, fitted(labelFont(17), count, pitch), theme().lead);
                    pencil.write(foot, label, readingFont(std::min(21.0, pitch)), theme().lead);
                    if (isWrong)
                        pencil.line(foot + QPointF(-8, 8), foot + QPointF(8, -8), theme().accent, 1.6);
                }
            }};
}

} // namespace widgets

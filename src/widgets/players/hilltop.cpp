#include "widgets/players/hilltop.h"

#include "widgets/controls/datatable.h"
#include "widgets/hangman/figure.h"
#include "widgets/look/ink.h"

namespace widgets {

Picture Hilltop::pictureWith(const QString &name)
{
    return {QStringLiteral("hilltop ") + name, {300, 290}, [name](Pencil &pencil) {
                constexpr double flagWidth = 130;
                const QString onFlag =
                    name.isEmpty() ? QStringLiteral("?")
                                   : QFontMetricsF(labelFont(17)).elidedText(name, Qt::ElideRight, flagWidth - 16);
                pencil.shape(shapes::curve({{-144, 138},
                                            {-96, 116},
                                            {-74, 70},
                                            {-24, 6},
                                            {44, 66},
                                            {80, 118},
                                            {144, 138},
                                            {0, 143},
                                            {-144, 138}}),
                             crayons().green, 2.4, crayons().green.darker(140));
                pencil.line({6, 44}, {6, -138}, crayons().brown.darker(130), 4.5);
                pencil.shape(shapes::curve({{8, -132},
                                            {70, -144},
                                            {8 + flagWidth, -130},
                                            {132, -104},
                                            {8 + flagWidth, -76},
                                            {70, -88},
                                            {8, -78},
                                            {8, -100},
                                            {8, -132}}),
                             {}, 3, crayons().red);
                pencil.write({8 + flagWidth / 2, -108}, onFlag, fitted(labelFont(32), onFlag, flagWidth - 16),
                             theme().ink);
                if (!name.isEmpty())
                    drawParts(pencil, figureParts({-1, Pose::Arm::Up, Pose::Arm::Out}, {-38, -36}, 0.58));
            }};
}

QString Hilltop::rule()
{
    return tr("Only Solo rounds count for it, with six lives, all the keys and a built-in list.") + u' '
           + tr("Whoever has five of them ranks first.");
}

QString Hilltop::sentence() const
{
    if (!m_holder)
        return tr("The hilltop is waiting for whoever makes the fewest wrong guesses in Hangman.");
    return tr("%1 holds the hilltop for the best Hangman score: %2 wrong guesses a round.")
        .arg(m_holder->name, Datum::decimal(m_holder->tallies.value(classroom::hilltopRounds).score()).text);
}

} // namespace widgets

#include "widgets/five/fivewording.h"

#include "core/count.h"
#include "widgets/controls/wording.h"
#include "widgets/hangman/roundwording.h"

namespace widgets {

using hangman::FiveDeal;

QString FiveWording::rules()
{
    return tr("Five words, from easy to hard, on one pool of lives. Everyone has the same ones today, and one try.");
}

QString FiveWording::briefly(const play::Achievements &achievements, QDate today)
{
    const int run = achievements.runOfFives(today);
    if (const std::optional<int> found = achievements.foundOn(today))
        return run > 1
                   ? QStringLiteral("%1/%2 · ").arg(*found).arg(FiveDeal::size) + tr("%n days in a row", nullptr, run)
                   : tr("Found %1 of %2").arg(*found).arg(FiveDeal::size);
    return run > 1 ? tr("%n days in a row", nullptr, run) : tr("Every day");
}

QString FiveWording::soFar(const play::FiveRecord &record, QDate today)
{
    return record.day == today ? tr("Go on: word %1").arg(record.game.found() + 1)
                               : tr("Go on: %1").arg(Wording::dayOf(record.day));
}

QString FiveWording::parOf(const hangman::Five &game)
{
    const int par = game.deal().par;
    return par >= game.deal().lives ? tr("A hard day: just finishing beats par.")
                                    : tr("Par: a good player loses %n lives on these.", nullptr, par);
}

Message FiveWording::now(const hangman::Five &game)
{
    const hangman::Round &round = game.round();
    if (!game.isOver() && !game.isGuessing())
        return {tr("You found it!"), tr("%n words to go.", nullptr, FiveDeal::size - game.found())};
    if (round.moves().empty() || !round.moves().back().guess.isAnswered())
        return {tr("Pick a letter."), tr("The word has %n letters.", nullptr, core::countOf(round.slots()))};
    const hangman::Move &last = round.moves().back();
    return {RoundWording::tell(words::Alphabet(game.deal().language), last),
            last.costsLife() && !game.isOver() ? tr("%n lives left.", nullptr, game.livesLeft()) : QString()};
}

QList<Figure> FiveWording::figuresOf(const hangman::Five &game)
{
    if (!game.isWon())
        return {{QStringLiteral("%1/%2").arg(game.found()).arg(FiveDeal::size), tr("Words found")}};
    return {{QString::number(game.livesLost()), tr("Lives lost")}, {QString::number(game.deal().par), tr("Par")}};
}

Outcome FiveWording::outcome(const play::FiveRecord &record, const play::Achievements &achievements, QDate today)
{
    const hangman::Five &game = record.game;
    Outcome outcome{game.isWon() ? Outcome::Kind::Won : Outcome::Kind::Lost,
                    game.isWon() && game.livesLost() < game.deal().par ? tr("You beat the par!") : QString(),
                    figuresOf(game)};
    const bool isToday = record.day == today;
    outcome.sentence = (outcome.sentence + u' '
                        + (isToday ? tr("New words come tomorrow. “Play again” starts a round of Solo.")
                                   : tr("Today's words are waiting.")))
                           .trimmed();
    outcome.onward = isToday ? QString() : title();
    if (const int run = achievements.runOfFives(today); run > 1)
        outcome.figures << Figure{QString::number(run), tr("Days played in a row")};
    outcome.stamp = game.isWon() ? tr("All five") : QString();
    return outcome;
}

QString FiveWording::toShare(const hangman::Five &game)
{
    QStringList slips;
    for (int word = 0; word < FiveDeal::size; ++word)
        slips << (word >= core::countOf(game.rounds())
                      ? QStringLiteral("⬜")
                      : (word < game.found() ? "✅" : "❌") + QString::number(game.livesLostOn(word)));
    return Wording::labelled(tr("Lives lost"), slips.join(u' ')) + " = " + QString::number(game.livesLost()) + u'\n'
           + Wording::labelled(tr("Par"), QString::number(game.deal().par));
}

} // namespace widgets

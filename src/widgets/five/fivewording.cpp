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
        return tr("Found %1 of %2").arg(*found).arg(FiveDeal::size);
    return run > 1 ? tr("%n days in a row", nullptr, run) : tr("Every day");
}

QString FiveWording::soFar(int found)
{
    return tr("Go on: %1 of %2").arg(found).arg(FiveDeal::size);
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
    if (record.day == today)
        outcome.sentence =
            (outcome.sentence + u' ' + tr("New words come tomorrow. Until then there is Solo.")).trimmed();
    else
        outcome.onward = title();
    if (const int run = achievements.runOfFives(today); run > 1)
        outcome.figures << Figure{QString::number(run), tr("Days in a row")};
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
    QStringList figures;
    for (const auto &[number, name] : figuresOf(game))
        figures << Wording::labelled(name, number);
    return slips.join(u' ') + u'\n' + figures.join(u" · ");
}

} // namespace widgets

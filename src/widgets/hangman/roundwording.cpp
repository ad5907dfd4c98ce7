#include "widgets/hangman/roundwording.h"

#include "core/count.h"
#include "widgets/controls/datatable.h"
#include "widgets/controls/wording.h"
#include "widgets/network/networkwording.h"

namespace widgets {

using hangman::GuessKind;

QString RoundWording::nameOf(const play::Record &record, int seat)
{
    return record.seats.at(seat).kind == play::SeatKind::Computer ? tr("The computer") : record.seats.at(seat).name;
}

QString RoundWording::seriesScore() const
{
    return Wording::series(nameOf(0), m_match.record().series(), nameOf(1));
}

QString RoundWording::guessOf(const words::Alphabet &alphabet, const hangman::Move &move)
{
    switch (move.guess.kind) {
    case GuessKind::Letter: return alphabet.label(move.letter());
    case GuessKind::Word: return alphabet.inCapitals(words::toText(move.guess.letters));
    case GuessKind::ShowLetter: return tr("%1 (shown)").arg(alphabet.label(move.letter()));
    case GuessKind::GiveUp: return tr("Gave up");
    case GuessKind::TimeUp: return tr("Out of time");
    case GuessKind::Clue: return tr("Asked for the clue");
    }
    return {};
}

Message RoundWording::now() const
{
    const hangman::Round &round = m_match.round();
    if (const auto news = NetworkWording::of(m_match))
        return *news;
    // The result card tells the rest.
    if (m_match.isOver())
        return {!round.moves().empty() && round.moves().back().guess.isAnswered() ? tell(round.moves().back())
                                                                                  : QString()};
    if (m_match.needsSecret())
        return {tr("%1, think of a word.").arg(nameOf(m_match.record().setter())),
                tr("%1 will try to guess it.").arg(nameOf(1 - m_match.record().setter()))};
    if (!m_match.isOpen())
        return {tr("Waiting for the word from %1…").arg(nameOf(1))};
    if (m_match.isPaused())
        return {tr("Paused."), tr("Press Resume to go on.")};
    if (round.moves().empty()) {
        const auto letters = std::ranges::count(round.observation().pattern, words::blank);
        return {m_match.rules().hasRival() ? whoIsNext() : tr("Pick a letter."),
                tr("The word has %n letters.", nullptr, static_cast<int>(letters))};
    }
    const hangman::Move &last = round.moves().back();
    const QString lives = last.costsLife() ? tr("%n lives left.", nullptr, round.livesLeft(last.seat)) : QString();
    if (!m_match.rules().hasRival())
        return {tell(last), lives};
    const QString news = (tell(last) + u' ' + lives).trimmed();
    return {whoIsNext(),
            last.seat == round.turn() ? news : Wording::labelled(nameOf(m_match.record().seatOf(last.seat)), news)};
}

QString RoundWording::whoIsNext() const
{
    const int seat = m_match.record().seatToMove();
    return m_match.occupant(seat).kind == play::SeatKind::Person ? tr("Your turn, %1.").arg(nameOf(seat))
                                                                 : tr("%1 is thinking…").arg(nameOf(seat));
}

QString RoundWording::tell(const words::Alphabet &alphabet, const hangman::Move &move)
{
    const QString letter = alphabet.label(move.letter());
    switch (move.guess.kind) {
    case GuessKind::Letter:
        return move.answer.empty() ? tr("No, there is no %1.").arg(letter)
                                   : tr("Yes, %1 is there %n times.", nullptr, core::countOf(move.answer)).arg(letter);
    case GuessKind::Word:
        return move.answer.empty() ? tr("No, the word is not %1.").arg(guessOf(alphabet, move))
                                   : tr("Yes, that is it!");
    case GuessKind::ShowLetter: return tr("Here is %1, for one life.").arg(letter);
    default: return guessOf(alphabet, move) + u'.';
    }
}

QString RoundWording::recordSet(const classroom::GameResult &result, const classroom::Player &before) const
{
    // A first win is in its mode, but a loss in any mode ends a streak.
    const QString mode = result.categories.front();
    const classroom::Tally old =
        before.tallies.value(before.tallies.value(mode).won == 0 ? mode : classroom::allRounds);
    classroom::Tally now = old;
    now.add(result);
    if (const QString record = Wording::recordBetween(old, now); !record.isEmpty())
        return record;
    return result.won && result.wrongGuesses == 0 ? tr("Not one wrong guess!") : QString();
}

Outcome RoundWording::outcome(const classroom::Player &before) const
{
    const play::RoundRecord &record = m_match.record();
    const auto winner = record.winner();
    const auto result = record.resultFor(0);
    const auto doubt = NetworkWording::of(m_match);
    if ((doubt && winner != 0) || (!winner && !result))
        return {Outcome::Kind::Undecided, doubt ? doubt->joined() : verdict()};
    Outcome outcome{Outcome::Kind::Lost, verdict()};
    if (winner && record.seats.at(*winner).kind == play::SeatKind::Person)
        outcome.kind = Outcome::Kind::Won;
    else if (!winner && m_match.rules().hasRival())
        outcome.kind = Outcome::Kind::Undecided;
    const int guesser = m_match.rules().isRace() && record.isShared() ? winner.value_or(0) : 0;
    outcome.figures = {{Datum(record.round.wrongGuesses(guesser)).text, tr("Wrong guesses")}};
    if (result) {
        classroom::Tally totals = before.tallies.value(classroom::allRounds);
        totals.add(*result);
        // Between two, the totals are still those of the player whose page it is.
        const auto own = [&](const QString &name) {
            return record.isShared() ? Wording::labelled(nameOf(0), name) : name;
        };
        outcome.figures << Figure{Datum(totals.wrongGuesses).text, own(tr("Wrong in all"))}
                        << Figure{QStringLiteral("%1/%2").arg(totals.won).arg(totals.played), own(tr("Rounds won"))};
    }
    outcome.record = m_match.rules().hasRival() || !result ? QString() : recordSet(*result, before);
    return outcome;
}

QString RoundWording::verdict() const
{
    const std::vector<hangman::Move> &moves = m_match.round().moves();
    const GuessKind last = moves.empty() ? GuessKind::GiveUp : moves.back().guess.kind;
    QStringList sentences;
    if (const auto winner = m_match.record().winner())
        sentences << tr("%1 wins!").arg(nameOf(*winner));
    else if (last == GuessKind::TimeUp)
        sentences << tr("Time is up.");
    else if (last == GuessKind::GiveUp)
        sentences << tr("The round was given up.");
    if (const auto entry = m_match.revealed())
        sentences << (m_match.slip().isEmpty() ? tr("The word was “%1”.").arg(entry->word)
                                               : tr("It is spelt “%1”, not “%2”.").arg(entry->word, m_match.slip()));
    return sentences.join(u' ');
}

QString RoundWording::fox() const
{
    const std::vector<hangman::Dodge> &dodges = m_match.record().dodges;
    if (const QStringList trail = hangman::trailOf(dodges); m_match.isOver())
        return trail.size() > 1 ? tr("I dodged through %1.").arg(trail.join(u" → ")) : tr("I never had to dodge.");
    if (!m_match.hasBegun() || dodges.empty())
        return tr("Catch me if you can! I may swap my word, but I never lie.");
    return m_match.isDodging() && dodges.back().wordsLeft > 1
               ? tr("I still have %Ln words to hide in!", nullptr, dodges.back().wordsLeft)
               : tr("No more dodging. Can you find my word?");
}

} // namespace widgets

#include "widgets/hangman/roundnews.h"

#include "core/count.h"
#include "widgets/common/networknews.h"
#include "widgets/common/wording.h"

namespace widgets {

using hangman::GuessKind;

QString RoundNews::nameOf(int seat) const
{
    return m_match.seat(seat).kind == match::SeatKind::Computer ? tr("The computer") : m_match.seat(seat).name;
}

QString RoundNews::seriesScore() const
{
    const auto [first, second] = m_match.series().wins;
    return QStringLiteral("%1 %2 : %3 %4").arg(nameOf(0), QString::number(first), QString::number(second), nameOf(1));
}

QString RoundNews::guessOf(const hangman::Move &move) const
{
    const QString letter = m_match.alphabet().label(move.letter());
    return QStringList{letter, hangman::toText(move.guess.letters).toUpper(), tr("%1 (shown)").arg(letter),
                       tr("Gave up"), tr("Out of time")}
        .at(static_cast<int>(move.guess.kind));
}

Message RoundNews::now(const storage::Tally &totals) const
{
    const hangman::Round &round = m_match.round();
    if (const auto news = networkNews(m_match))
        return *news;
    if (m_match.isOver())
        return ending(totals);
    if (m_match.needsSecret())
        return {tr("%1, think of a word.").arg(nameOf(m_match.setter())),
                tr("%1 will try to guess it.").arg(nameOf(1 - m_match.setter()))};
    if (!m_match.isOpen())
        return {tr("Waiting for the word from %1…").arg(nameOf(1))};
    if (m_match.isPaused())
        return {tr("Paused."), tr("Press Resume to go on.")};
    if (round.moves().empty()) {
        const auto letters = std::ranges::count(round.observation().pattern, hangman::blank);
        return {m_match.setup().hasRival() ? whoIsNext() : tr("Pick a letter."),
                tr("The word has %n letters.", nullptr, static_cast<int>(letters))};
    }
    const hangman::Move &last = round.moves().back();
    const QString lives = last.costsLife() ? tr("%n lives left.", nullptr, round.livesLeft(last.seat)) : QString();
    if (!m_match.setup().hasRival())
        return {tell(last), lives};
    const QString news = (tell(last) + u' ' + lives).trimmed();
    return {whoIsNext(), last.seat == round.turn() ? news : Wording::labelled(nameOf(m_match.seatOf(last.seat)), news)};
}

QString RoundNews::whoIsNext() const
{
    const int seat = m_match.seatToMove();
    return m_match.seat(seat).kind == match::SeatKind::Person ? tr("Your turn, %1.").arg(nameOf(seat))
                                                              : tr("%1 is thinking…").arg(nameOf(seat));
}

QString RoundNews::tell(const hangman::Move &move) const
{
    const QString letter = m_match.alphabet().label(move.letter());
    switch (move.guess.kind) {
    case GuessKind::Letter:
        return move.answer.empty() ? tr("No, there is no %1.").arg(letter)
                                   : tr("Yes, %1 is there %n times.", nullptr, core::countOf(move.answer)).arg(letter);
    case GuessKind::Word:
        return tr("No, the word is not %1.").arg(guessOf(move));
    case GuessKind::ShowLetter:
        return tr("Here is %1, for one life.").arg(letter);
    default:
        return guessOf(move) + u'.';
    }
}

QString RoundNews::outcome() const
{
    const hangman::Round &round = m_match.round();
    if (const auto winner = round.winner())
        return tr("%1 wins!").arg(nameOf(m_match.seatOf(*winner)));
    const GuessKind last = round.moves().empty() ? GuessKind::GiveUp : round.moves().back().guess.kind;
    if (last == GuessKind::TimeUp)
        return tr("Time is up.");
    if (m_match.setup().mode == match::Mode::Challenge && m_match.isOpen() && !m_match.isVoid())
        return tr("%1 wins!").arg(nameOf(m_match.setter()));
    if (last == GuessKind::GiveUp)
        return tr("The round was given up.");
    return m_match.setup().hasRival() ? tr("Nobody wins.") : tr("No lives left, %1.").arg(nameOf(0));
}

Message RoundNews::ending(const storage::Tally &totals) const
{
    Message message{outcome()};
    if (const auto entry = m_match.revealed())
        message.headline += u' ' + tr("The word was “%1”.").arg(entry->word);
    if (const auto result = m_match.resultFor(0)) {
        message.detail = tr("%n wrong guesses this round;", nullptr, result->wrongGuesses) + u' '
                         + tr("%1 in all, over %n rounds.", "%1 is a number of wrong guesses", totals.played)
                               .arg(totals.wrongGuesses);
        if (m_match.setup().hasRival())
            message.detail = Wording::labelled(nameOf(0), message.detail);
    }
    if (m_match.setup().mode == match::Mode::Trickster && m_match.hasBegun())
        message.detail += u' ' + tr("Review shows how the Trickster dodged.");
    return message;
}

} // namespace widgets

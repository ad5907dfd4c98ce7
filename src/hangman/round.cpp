#include "hangman/round.h"

#include "core/count.h"
#include "core/expect.h"

#include <algorithm>

namespace hangman {
namespace {

Letters keysIn(const Spelling &spelling)
{
    Letters keys;
    for (const Slot &slot : spelling)
        keys += slot.key;
    return keys;
}

} // namespace

Letter Move::letter() const
{
    if (guess.kind == GuessKind::Letter)
        return guess.letters.front();
    return guess.kind == GuessKind::ShowLetter ? answer.front().slot.key : blank;
}

bool Observation::fits(const Letters &keys) const
{
    if (keys.size() != pattern.size())
        return false;
    for (std::size_t index = 0; index < keys.size(); ++index)
        if (pattern[index] == blank ? keys[index] == gap || hasTried(keys[index]) : keys[index] != pattern[index])
            return false;
    return wrongWords.empty() || std::ranges::count(wrongWords, withoutGaps(keys)) == 0;
}

Spelling Opening::blanked(Spelling spelling)
{
    for (Slot &slot : spelling)
        if (slot.key != gap)
            slot = {{}, blank};
    return spelling;
}

Round::Round(Opening opening)
    : m_opening(std::move(opening)), m_slots(m_opening.slots),
      m_lives{m_opening.lives, m_opening.seats == 2 ? m_opening.lives : 0}, m_turn(m_opening.starter)
{
}

int Round::wrongGuesses(int seat) const
{
    return m_opening.lives - m_lives.at(seat);
}

bool Round::hasBegun() const
{
    return std::ranges::any_of(m_moves, [](const Move &move) { return move.guess.isAnswered(); });
}

Observation Round::observation() const
{
    Observation seen{keysIn(m_slots), {}, {}, m_opening.keyboard, m_lives[m_turn]};
    for (const Move &move : m_moves) {
        if (move.guess.kind == GuessKind::Letter && move.answer.empty())
            seen.wrong += move.letter();
        if (move.guess.kind == GuessKind::Word && move.answer.empty())
            seen.wrongWords.push_back(move.guess.letters);
    }
    return seen;
}

bool Round::allows(const Guess &guess) const
{
    if (isOver())
        return false;
    const Observation seen = observation();
    const Letters &letters = guess.letters;
    switch (guess.kind) {
    case GuessKind::Letter:
        return letters.size() == 1 && contains(seen.keyboard, letters[0]) && !seen.hasTried(letters[0]);
    case GuessKind::Word:
        return letters.size() == withoutGaps(seen.pattern).size() && std::ranges::count(seen.wrongWords, letters) == 0;
    case GuessKind::ShowLetter: return letters.empty() && seen.lives > 1;
    default: return letters.empty();
    }
}

Answer Round::answer(const Spelling &secret, const Guess &guess) const
{
    core::expect(secret.size() == m_slots.size(), "the secret has the round's slots");
    Letter letter = guess.kind == GuessKind::Letter ? guess.letters.front() : blank;
    if (guess.kind == GuessKind::ShowLetter)
        letter = secret[keysIn(m_slots).find(blank)].key;
    const bool solves = guess.kind == GuessKind::Word && guess.letters == withoutGaps(keysIn(secret));
    Answer uncovered;
    for (int position = 0; position < core::countOf(secret); ++position)
        if (m_slots[position].key == blank && (solves || secret[position].key == letter))
            uncovered.push_back({position, secret[position]});
    return uncovered;
}

bool Round::isPlausible(const Move &move) const
{
    if (move.answer.empty())
        return move.guess.kind != GuessKind::ShowLetter;
    const Observation seen = observation();
    Letters keys = seen.pattern;
    for (const auto &[position, slot] : move.answer) {
        if (position < 0 || position >= core::countOf(keys) || keys[position] != blank || slot.text.isEmpty()
            || !contains(seen.keyboard, slot.key) || seen.hasTried(slot.key))
            return false;
        if (move.guess.kind != GuessKind::Word && slot.key != move.letter())
            return false;
        keys[position] = slot.key;
    }
    return move.guess.kind != GuessKind::Word || withoutGaps(keys) == move.guess.letters;
}

bool Round::play(const Guess &guess, const Answer &answer)
{
    const Move move{m_turn, guess, answer};
    if (!allows(guess) || !isPlausible(move))
        return false;
    apply(move);
    return true;
}

void Round::giveUp(int seat)
{
    if (!isOver())
        apply({seat, {GuessKind::GiveUp, {}}, {}});
}

void Round::apply(const Move &move)
{
    m_moves.push_back(move);
    for (const auto &[position, slot] : move.answer)
        m_slots[position] = slot;
    const int other = 1 - move.seat;
    if (move.guess.kind == GuessKind::TimeUp) {
        m_lives = {0, 0};
    } else if (move.guess.kind == GuessKind::GiveUp) {
        m_lives[move.seat] = 0;
        if (m_lives[other] > 0)
            m_winner = other;
    } else if (move.costsLife() || move.guess.kind == GuessKind::Clue) {
        m_lives[move.seat] -= move.costsLife() ? 1 : 0;
        if (m_lives[other] > 0)
            m_turn = other;
    }
    if (!move.answer.empty() && std::ranges::count(m_slots, blank, &Slot::key) == 0)
        m_winner = move.seat;
}

bool Round::agreesWith(const Spelling &secret) const
{
    if (Opening::blanked(secret) != m_opening.slots)
        return false;
    if (!std::ranges::all_of(
            secret, [&](const Slot &slot) { return slot.key == gap || contains(m_opening.keyboard, slot.key); }))
        return false;
    Round replay(m_opening);
    for (const Move &move : m_moves) {
        if (replay.answer(secret, move.guess) != move.answer)
            return false;
        replay.apply(move);
    }
    return true;
}

Round Round::rewound(int count) const
{
    Round earlier(m_opening);
    for (int index = 0; index < count; ++index)
        earlier.apply(m_moves.at(index));
    return earlier;
}

} // namespace hangman

#include "hangman/five.h"

#include "core/count.h"

#include <algorithm>

namespace hangman {
namespace {

bool hasClueIn(const Round &round)
{
    return std::ranges::any_of(round.moves(), [](const Move &move) { return move.guess.kind == GuessKind::Clue; });
}

} // namespace

Five::Five(FiveDeal deal) : m_deal(std::move(deal))
{
    beginWord();
}

void Five::beginWord()
{
    const Alphabet alphabet(m_deal.language);
    const QString &word = m_deal.entries.at(m_rounds.size()).word;
    m_rounds.emplace_back(Opening{Opening::blanked(alphabet.spell(word)), alphabet.keyboardFor(word), livesLeft()});
}

int Five::livesLostOn(int word) const
{
    return m_rounds.at(word).wrongGuesses(0) + (hasClueIn(m_rounds.at(word)) ? 1 : 0);
}

int Five::livesLost() const
{
    int lost = 0;
    for (int word = 0; word < core::countOf(m_rounds); ++word)
        lost += livesLostOn(word);
    return lost;
}

int Five::found() const
{
    return core::countOf(m_rounds) - (round().winner() ? 0 : 1);
}

bool Five::hasBoughtClue() const
{
    return hasClueIn(round());
}

bool Five::play(const Guess &guess)
{
    const bool isAllowed = guess.kind == GuessKind::Clue ? mayBuyClue() : guess.kind <= GuessKind::Word && isGuessing();
    return isAllowed && round().allows(guess)
           && m_rounds.back().play(guess, round().answer(Alphabet(m_deal.language).spell(entry().word), guess));
}

bool Five::goOn()
{
    if (isOver() || isGuessing())
        return false;
    beginWord();
    return true;
}

} // namespace hangman

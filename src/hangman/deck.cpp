#include "hangman/deck.h"

#include <algorithm>
#include <array>

namespace hangman {

const Entry *Deck::deal(const WordList &list, WordLevel level, const QSet<QString> &banned, core::Random &random)
{
    const std::vector<const Entry *> words = playableWords(list, level, banned);
    if (words.empty())
        return nullptr;
    std::vector<const Entry *> fresh = words;
    std::erase_if(fresh, [&](const Entry *entry) { return dealt.contains(entry->word); });
    if (fresh.empty()) {
        for (const Entry *entry : words) {
            dealt.remove(entry->word);
            if (entry->word != lastDealt || words.size() == 1)
                fresh.push_back(entry);
        }
    }
    const Entry *entry = random.pick(fresh);
    dealt.insert(lastDealt = entry->word);
    return entry;
}

const Entry *Deck::dealForPractice(const WordList &list, WordLevel level, const QSet<QString> &banned,
                                   core::Random &random)
{
    const Entry *soonest = nullptr;
    for (const Entry *entry : playableWords(list, WordLevel::Any, banned)) {
        const auto card = cards.constFind(entry->word);
        if (card != cards.cend() && !card->isPractised()
            && (soonest == nullptr || card->due < cards.value(soonest->word).due))
            soonest = entry;
    }
    std::vector<const Entry *> unplayed = playableWords(list, level, banned);
    std::erase_if(unplayed, [&](const Entry *entry) { return cards.contains(entry->word); });
    const bool isDue = soonest != nullptr && cards.value(soonest->word).due <= rounds;
    const Entry *entry = isDue || unplayed.empty() ? soonest : random.pick(unplayed);
    if (entry == nullptr || (!isDue && entry->word == lastDealt))
        return deal(list, level, banned, random);
    dealt.insert(lastDealt = entry->word);
    return entry;
}

void Deck::learn(const Lesson &lesson)
{
    constexpr std::array roundsBetween{2, 5, 12};
    ++rounds;
    Card &card = cards[lesson.word];
    if (lesson.won && lesson.livesLeft > std::max(1, lesson.lives / 5)) {
        ++card.wins;
    } else {
        card.wins = 0;
        card.troubled = true;
    }
    card.due = rounds + roundsBetween.at(std::min(card.wins, 2));
}

} // namespace hangman

#include "hangman/ai/lookahead.h"

#include "core/count.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

namespace hangman {
namespace {

constexpr std::size_t mostLetters = 64;

class Playout {
public:
    Playout(const std::vector<const Letters *> &words, const Observation &seen)
    {
        for (const Letters *word : words)
            for (const Letter letter : *word)
                if (letter != gap && !contains(letters, letter) && !seen.hasTried(letter)
                    && letters.size() < mostLetters)
                    letters += letter;
        std::ranges::sort(letters);
        m_places.resize(words.size() * letters.size());
        for (const Letters *word : words) {
            Item item{static_cast<int>(m_items.size()), 0, 0};
            for (std::size_t place = 0; place < word->size(); ++place)
                if (const std::size_t letter = letters.find((*word)[place]); letter != Letters::npos) {
                    item.letters |= std::uint64_t{1} << letter;
                    m_places[item.word * letters.size() + letter] ^= std::uint32_t{1} << (place % 32);
                }
            m_items.push_back(item);
        }
    }

    /// Letters by how many words contain them, most first.
    std::vector<int> ranked() const
    {
        const auto counts = tally(m_items, 0);
        std::vector<int> order(letters.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](int letter) { return counts[letter]; });
        return order;
    }

    /// The guess after this one may be any of the `choices` commonest letters.
    int lossesAfter(int letter, int lives, int choices) { return split(m_items, letter, 0, lives, choices); }

    Letters letters;

private:
    struct Item {
        int word;
        std::uint32_t places;
        std::uint64_t letters;
    };

    static std::array<int, mostLetters> tally(std::span<const Item> items, std::uint64_t tried)
    {
        std::array<int, mostLetters> counts{};
        for (const Item &item : items)
            for (std::uint64_t bits = item.letters & ~tried; bits != 0; bits &= bits - 1)
                ++counts[std::countr_zero(bits)];
        return counts;
    }

    int losses(std::span<Item> items, std::uint64_t tried, int lives, int choices)
    {
        // Every wrong guess rules out a word, so this few cannot be lost.
        if (core::countOf(items) <= lives)
            return 0;
        if (lives == 0)
            return core::countOf(items);
        auto counts = tally(items, tried);
        int fewest = std::ranges::max(counts) == 0 ? 0 : core::countOf(items);
        for (; choices > 0 && fewest > 0; --choices) {
            const auto best = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
            if (std::exchange(counts[best], 0) > 0)
                fewest = std::min(fewest, split(items, best, tried, lives, 1));
        }
        return fewest;
    }

    int split(std::span<Item> items, int letter, std::uint64_t tried, int lives, int choices)
    {
        for (Item &item : items)
            item.places = m_places[item.word * letters.size() + letter];
        std::ranges::sort(items, {}, &Item::places);
        int lost = 0;
        while (!items.empty()) {
            const std::uint32_t places = items.front().places;
            std::size_t count = 1;
            while (count < items.size() && items[count].places == places)
                ++count;
            lost += losses(items.first(count), tried | std::uint64_t{1} << static_cast<unsigned>(letter),
                           places == 0 ? lives - 1 : lives, choices);
            items = items.subspan(count);
        }
        return lost;
    }

    std::vector<Item> m_items;
    std::vector<std::uint32_t> m_places;
};

} // namespace

std::map<Letter, int> lossesByLetter(const std::vector<const Letters *> &words, const Observation &seen)
{
    constexpr std::size_t wordsPlayedOut = 80'000;
    Playout playout(words, seen);
    std::vector<int> letters = playout.ranked();
    letters.resize(std::min(letters.size(), 1 + wordsPlayedOut / std::max<std::size_t>(1, words.size())));
    const std::size_t spare = 2 * wordsPlayedOut / std::max<std::size_t>(1, words.size() * letters.size());
    const int choices = static_cast<int>(std::clamp<std::size_t>(spare, 1, 8));
    std::map<Letter, int> losses;
    for (const int letter : letters)
        losses[playout.letters[letter]] = playout.lossesAfter(letter, seen.lives, choices);
    return losses;
}

} // namespace hangman

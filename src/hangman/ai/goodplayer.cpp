#include "hangman/ai/goodplayer.h"

#include "core/count.h"

#include <algorithm>
#include <map>

namespace hangman {
namespace {

std::uint64_t settingOf(Letter before, Letter letter, Letter after)
{
    return std::uint64_t{before} << 42U | std::uint64_t{letter} << 21U | after;
}

} // namespace

GoodPlayer::GoodPlayer(const WordList &list) : m_alphabet(list.language)
{
    for (const Entry &entry : list.entries) {
        const Letters keys = gap + m_alphabet.keysOf(entry.word) + gap;
        for (std::size_t place = 1; place + 1 < keys.size(); ++place)
            for (const Letter before : {keys[place - 1], blank})
                for (const Letter after : {keys[place + 1], blank})
                    ++m_counts[settingOf(before, keys[place], after)];
    }
}

Letter GoodPlayer::choose(const Observation &seen, core::Random &random) const
{
    const Letters pattern = gap + seen.pattern + gap;
    Letters untried = seen.keyboard;
    std::erase_if(untried, [&](Letter key) { return seen.hasTried(key); });
    std::map<Letter, int> scores;
    for (std::size_t place = pattern.find(blank); place != Letters::npos; place = pattern.find(blank, place + 1)) {
        const auto timesOf = [&](Letter key) {
            const auto found = m_counts.find(settingOf(pattern[place - 1], key, pattern[place + 1]));
            return found != m_counts.end() ? found->second : 0;
        };
        int all = 1;
        for (const Letter key : untried)
            all += timesOf(key);
        for (const Letter key : untried)
            scores[key] += 1000 * timesOf(key) / all;
    }
    std::ranges::stable_sort(untried, std::greater(), [&](Letter key) { return scores.at(key); });
    return untried[random.below(std::min<std::size_t>(2, untried.size()))];
}

int GoodPlayer::livesLostOn(const Entry &entry, core::Random &random) const
{
    constexpr int missesBeforeClue = 2;
    constexpr int percentSavedByClue = 45;
    // From 40% to 60% of an easy word, and five points more for each level.
    const int percentNeeded = 35 + 5 * static_cast<int>(entry.level) + static_cast<int>(random.below(21));
    const Spelling secret = m_alphabet.spell(entry.word);
    const Letters keyboard = m_alphabet.keyboardFor(entry.word);
    for (Round round({Opening::blanked(secret), keyboard, core::countOf(keyboard)});;) {
        const Observation seen = round.observation();
        const auto shown = 100 - 100 * std::ranges::count(seen.pattern, blank) / core::countOf(seen.pattern);
        const bool hasClue = round.wrongGuesses(0) >= missesBeforeClue;
        if (shown >= percentNeeded - (hasClue ? percentSavedByClue : 0))
            return round.wrongGuesses(0) + (hasClue ? 1 : 0);
        const Guess guess{GuessKind::Letter, {choose(seen, random)}};
        round.play(guess, round.answer(secret, guess));
    }
}

} // namespace hangman

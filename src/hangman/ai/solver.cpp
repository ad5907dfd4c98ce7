#include "hangman/ai/solver.h"

#include "core/count.h"
#include "hangman/ai/lookahead.h"

#include <algorithm>

namespace hangman {
namespace {

/// Untried keys, those that are common in most Latin-script languages first.
Letters untriedKeys(const Observation &seen)
{
    static const Letters common = U"eaiorntslcudpmhgbyfvkwzxjq";
    Letters keys = seen.keyboard;
    std::erase_if(keys, [&](Letter key) { return seen.hasTried(key); });
    std::ranges::stable_sort(keys, {}, [](Letter key) { return common.find(key); });
    return keys;
}

template <typename Score> Letter highest(const Letters &keys, Score score)
{
    return keys.empty() ? blank : *std::ranges::max_element(keys, {}, score);
}

} // namespace

Solver::Solver(SharedList list) : m_list(std::move(list))
{
}

const std::vector<Letters> &Solver::words() const
{
    std::call_once(m_wordsBuilt, [this] {
        const Alphabet alphabet(m_list->language);
        m_words.reserve(m_list->entries.size());
        for (const Entry &entry : m_list->entries)
            m_words.push_back(alphabet.keysOf(entry.word));
    });
    return m_words;
}

std::vector<int> Solver::fitting(const Observation &seen) const
{
    const std::vector<Letters> &all = words();
    std::vector<int> found;
    for (int index = 0; index < core::countOf(all); ++index)
        if (seen.fits(all[index]))
            found.push_back(index);
    return found;
}

std::map<Letter, double> Solver::spellingChances(const Observation &seen) const
{
    std::call_once(m_modelBuilt, [this] { m_model = std::make_unique<SpellingModel>(words()); });
    return m_model->chances(seen);
}

Letter Solver::likeliestSpelling(const Observation &seen) const
{
    auto chances = spellingChances(seen);
    return highest(untriedKeys(seen), [&](Letter key) { return chances[key]; });
}

Letter Solver::bestLetter(const Observation &seen) const
{
    std::vector<const Letters *> candidates;
    for (const int index : fitting(seen))
        candidates.push_back(&words()[index]);
    const std::map<Letter, int> losses = lossesByLetter(candidates, seen);
    Letters safest = untriedKeys(seen);
    std::erase_if(safest, [&](Letter key) { return !losses.contains(key); });
    if (safest.empty())
        return likeliestSpelling(seen);
    const int fewest = losses.at(highest(safest, [&](Letter key) { return -losses.at(key); }));
    std::erase_if(safest, [&](Letter key) { return losses.at(key) > fewest; });
    if (safest.size() == 1)
        return safest.front();
    auto chances = spellingChances(seen);
    return highest(safest, [&](Letter key) { return chances[key]; });
}

Letter Solver::commonestLetter(const Observation &seen) const
{
    const std::vector<int> candidates = fitting(seen);
    if (candidates.empty())
        return likeliestSpelling(seen);
    Letters keys = untriedKeys(seen);
    std::ranges::sort(keys);
    return highest(keys, [&](Letter key) {
        return std::ranges::count_if(candidates, [&](int index) { return contains(words()[index], key); });
    });
}

Guess Solver::choose(Strength strength, const Observation &seen, bool isRace, core::Random &random) const
{
    const Letters keys = untriedKeys(seen);
    if (keys.empty())
        return {GuessKind::GiveUp, {}};
    if (strength == Strength::Beginner)
        return {GuessKind::Letter, {keys[random.below(std::min<std::size_t>(keys.size(), 12))]}};
    if (strength == Strength::Clever)
        return {
            GuessKind::Letter,
            {random.below(2) == 0 ? commonestLetter(seen) : keys[random.below(std::min<std::size_t>(keys.size(), 4))]}};
    if (!isRace)
        return {GuessKind::Letter, {bestLetter(seen)}};
    const std::vector<int> candidates = fitting(seen);
    if (candidates.size() != 1)
        return {GuessKind::Letter, {commonestLetter(seen)}};
    return {GuessKind::Word, withoutGaps(words()[candidates.front()])};
}

} // namespace hangman

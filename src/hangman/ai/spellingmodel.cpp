#include "hangman/ai/spellingmodel.h"

#include "core/count.h"

#include <algorithm>

namespace hangman {
namespace {

constexpr int longestContext = 5;
constexpr std::size_t mostSymbols = 48;
constexpr std::size_t mostTrainingWords = 30'000;
constexpr float discount = 0.9F;

/// A tree of the contexts in the training words, shortest first, with how often each symbol follows each.
struct ContextTree {
    ContextTree(const std::vector<std::vector<int>> &texts, std::size_t symbols) : width(symbols)
    {
        add(0);
        // For each place in each text, the context of the current length that starts there.
        std::vector<std::vector<int>> contexts;
        contexts.reserve(texts.size());
        for (const auto &text : texts)
            contexts.emplace_back(text.size(), 0);
        for (int length = 0; length <= longestContext; ++length)
            for (std::size_t word = 0; word < texts.size(); ++word)
                grow(texts[word], contexts[word], length);
    }

    void grow(const std::vector<int> &text, std::vector<int> &contexts, int length)
    {
        for (int start = 0; start + length < core::countOf(text); ++start) {
            const int symbol = text[start + length];
            const std::size_t edge = contexts[start] * width + symbol;
            // Shorter contexts count in how many settings they occur, not how often.
            if (length > 0 && !seen[edge])
                ++counts[shorter[contexts[start]] * width + symbol];
            if (length == longestContext || (start == 0 && length > 0))
                ++counts[edge];
            seen[edge] = true;
            if (length < longestContext && start + length + 1 < core::countOf(text)) {
                if (longer[edge] == 0) {
                    const int added = add(length == 0 ? 0 : longer[shorter[contexts[start]] * width + symbol]);
                    longer[edge] = added;
                }
                contexts[start] = longer[edge];
            }
        }
    }

    int add(int suffix)
    {
        shorter.push_back(suffix);
        longer.resize(longer.size() + width);
        counts.resize(counts.size() + width);
        seen.resize(seen.size() + width);
        return core::countOf(shorter) - 1;
    }

    std::size_t width;
    std::vector<int> shorter; ///< The context without its first symbol.
    std::vector<int> longer;
    std::vector<std::uint16_t> counts;
    std::vector<bool> seen;
};

} // namespace

SpellingModel::SpellingModel(const std::vector<Letters> &words)
{
    chooseSymbols(words);
    std::vector<std::vector<int>> texts;
    const std::size_t stride = 1 + words.size() / mostTrainingWords;
    for (std::size_t index = 0; index < words.size(); index += stride) {
        std::vector<int> &text = texts.emplace_back(1, 0);
        for (const Letter letter : words[index].substr(0, 20))
            text.push_back(symbolOf(letter));
        text.push_back(0);
    }
    const std::size_t width = m_symbols.size();
    const ContextTree tree(texts, width);
    m_steps.resize(tree.longer.size());
    for (std::size_t context = 0; context < tree.shorter.size(); ++context) {
        const std::size_t first = context * width;
        float total = 0;
        float kinds = 0;
        for (std::size_t symbol = 0; symbol < width; ++symbol) {
            total += static_cast<float>(tree.counts[first + symbol]);
            kinds += tree.counts[first + symbol] > 0 ? 1 : 0;
        }
        for (std::size_t symbol = 0; symbol < width; ++symbol) {
            const Step fallback =
                context == 0 ? Step{0, 1 / static_cast<float>(width)} : m_steps[tree.shorter[context] * width + symbol];
            const float own = std::max(0.0F, static_cast<float>(tree.counts[first + symbol]) - discount);
            const int longer = tree.longer[first + symbol];
            m_steps[first + symbol] = {longer != 0 ? longer : fallback.next,
                                       (own + (discount * kinds + 1) * fallback.chance) / (total + 1)};
        }
    }
}

void SpellingModel::chooseSymbols(const std::vector<Letters> &words)
{
    std::map<Letter, int> uses;
    for (const Letters &word : words)
        for (const Letter letter : word)
            ++uses[letter];
    uses.erase(gap);
    for (const auto &[letter, count] : uses)
        m_symbols += letter;
    std::ranges::stable_sort(m_symbols, std::greater(), [&](Letter letter) { return uses[letter]; });
    m_symbols = gap + m_symbols.substr(0, mostSymbols);
}

int SpellingModel::symbolOf(Letter letter) const
{
    const std::size_t symbol = m_symbols.find(letter);
    return symbol == Letters::npos ? 0 : static_cast<int>(symbol);
}

std::map<Letter, double> SpellingModel::chances(const Observation &seen) const
{
    constexpr double negligible = 2e-5;
    std::vector<int> untried;
    for (int symbol = 1; symbol < core::countOf(m_symbols); ++symbol)
        if (!seen.hasTried(m_symbols[symbol]))
            untried.push_back(symbol);
    const Letters pattern = seen.pattern + gap;
    const auto choicesAt = [&](std::size_t place) {
        return pattern[place] == blank ? untried : std::vector{symbolOf(pattern[place])};
    };

    // Forward: the contexts that can be reached at each place, with their chances.
    using Layer = std::vector<std::pair<int, double>>;
    std::vector<Layer> layers{{{step(0, 0).next, 1.0}}};
    std::vector<double> scratch(m_steps.size() / m_symbols.size());
    for (std::size_t place = 0; place < pattern.size(); ++place) {
        Layer next;
        double total = 0;
        const std::vector<int> choices = choicesAt(place);
        for (const auto &[context, reach] : layers.back())
            for (const int symbol : choices) {
                const Step &taken = step(context, symbol);
                if (scratch[taken.next] == 0)
                    next.emplace_back(taken.next, 0);
                scratch[taken.next] += reach * taken.chance;
                total += reach * taken.chance;
            }
        for (auto &[context, reach] : next)
            reach = std::exchange(scratch[context], 0) / total;
        std::erase_if(next, [&](const auto &state) { return state.second < negligible; });
        layers.push_back(std::move(next));
    }

    // Backward: each blank's letter given everything after it too.
    std::vector<double> absent(m_symbols.size(), 1.0);
    for (const auto &[context, reach] : layers.back())
        scratch[context] = 1;
    for (std::size_t place = pattern.size(); place-- > 0;) {
        std::vector<double> here(m_symbols.size());
        Layer before = layers[place];
        double total = 0;
        const std::vector<int> choices = choicesAt(place);
        for (auto &[context, value] : before) {
            const double reach = std::exchange(value, 0);
            for (const int symbol : choices) {
                const double onward = step(context, symbol).chance * scratch[step(context, symbol).next];
                value += onward;
                here[symbol] += reach * onward;
            }
            total += reach * value;
        }
        if (total <= 0)
            return {};
        for (const auto &[context, reach] : layers[place + 1])
            scratch[context] = 0;
        for (const auto &[context, value] : before)
            scratch[context] = value / total;
        for (const int symbol : untried)
            absent[symbol] *= 1 - here[symbol] / total;
    }
    std::map<Letter, double> result;
    for (const int symbol : untried)
        result[m_symbols[symbol]] = 1 - absent[symbol];
    return result;
}

} // namespace hangman

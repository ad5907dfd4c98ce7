#include "hangman/review.h"

#include "core/count.h"

#include <algorithm>

namespace hangman {

Letter GuessReview::likeliest() const
{
    return chances.empty() ? blank
                           : std::ranges::max_element(chances, {}, [](const auto &each) { return each.second; })->first;
}

std::vector<GuessReview> reviewRound(const Round &round, const Solver &solver)
{
    std::vector<GuessReview> reviews;
    for (int index = 0; index < core::countOf(round.moves()); ++index) {
        const Move &move = round.moves()[index];
        if (!move.guess.isAnswered())
            continue;
        const Round before = round.rewound(index);
        const Observation seen = before.observation();
        const std::vector<int> fitting = solver.fitting(seen);
        const auto shareThat = [&](const auto &isRight) {
            const auto right = std::ranges::count_if(fitting, [&](int word) { return isRight(solver.words()[word]); });
            return fitting.empty() ? 0 : static_cast<double>(right) / core::countOf(fitting);
        };
        GuessReview review{move, index, core::countOf(fitting),
                           core::countOf(solver.fitting(round.rewound(index + 1).observation()))};
        for (const Letter letter : seen.keyboard)
            if (const double share =
                    seen.hasTried(letter) ? 0 : shareThat([&](const Letters &keys) { return contains(keys, letter); });
                share > 0)
                review.chances[letter] = share;
        review.chance = move.guess.kind == GuessKind::Word
                            ? shareThat([&](const Letters &keys) { return withoutGaps(keys) == move.guess.letters; })
                            : review.chanceOf(move.letter());
        for (const int word : fitting.size() <= 5 ? fitting : std::vector<int>())
            review.fewWords << solver.list().entries[word].word;
        reviews.push_back(review);
    }
    return reviews;
}

std::optional<int> turningPointOf(const std::vector<GuessReview> &guesses)
{
    const auto shareLeft = [](const GuessReview &guess) {
        return guess.left > 0 ? static_cast<double>(guess.left) / guess.fitting : 1;
    };
    const auto best = std::ranges::min_element(guesses, {}, shareLeft);
    return best != guesses.end() && shareLeft(*best) <= 0.5 ? std::optional(static_cast<int>(best - guesses.begin()))
                                                            : std::nullopt;
}

} // namespace hangman

#include "hangman/review.h"

#include "core/count.h"

#include <algorithm>

namespace hangman {

std::vector<GuessReview> reviewRound(const Round &round, const Solver &solver)
{
    std::vector<GuessReview> reviews;
    for (int index = 0; index < core::countOf(round.moves()); ++index) {
        const Move &move = round.moves()[index];
        if (move.guess.kind > GuessKind::ShowLetter)
            continue;
        const Round before = round.rewound(index);
        const Observation seen = before.observation();
        const std::vector<int> fitting = solver.fitting(seen);
        const auto chanceOf = [&](const Guess &guess) {
            const auto right = std::ranges::count_if(fitting, [&](int word) {
                const Letters keys = withoutGaps(solver.words()[word]);
                return guess.kind == GuessKind::Letter ? contains(keys, guess.letters.front()) : keys == guess.letters;
            });
            return fitting.empty() ? 0 : static_cast<double>(right) / core::countOf(fitting);
        };
        const Letter best = solver.bestLetter(seen);
        reviews.push_back({move, before.slots(), core::countOf(fitting), chanceOf(move.guess), best,
                           chanceOf({GuessKind::Letter, {best}})});
    }
    return reviews;
}

} // namespace hangman

#include "battleship/review.h"

#include "battleship/ai/chances.h"
#include "battleship/game.h"
#include "core/count.h"

#include <algorithm>
#include <cmath>

namespace battleship {

std::optional<int> luckierOf(const std::array<Review, 2> &reviews)
{
    // In whole hits, as they are told.
    const long lead = std::lround(reviews[0].luck) - std::lround(reviews[1].luck);
    return std::abs(lead) < 2 ? std::nullopt : std::optional(lead > 0 ? 0 : 1);
}

Review reviewGame(const Game &game, int side, const std::atomic_bool &cancelled)
{
    constexpr int effort = 8'000'000;
    constexpr double noticeableLoss = 0.03;
    Review review;
    Observation seen(game.rules(1 - side));
    double taken = 0;
    double offered = 0;
    for (const Volley &volley : game.volleys()) {
        if (volley.side != side || cancelled)
            continue;
        const CellMap chances = shipChances(seen, cancelled, effort);
        const Observation before = seen;
        for (const Shot &shot : volley.shots) {
            ShotReview step{shot, chances, shot.cell, {}, core::countOf(before.shots())};
            // In a salvo the other marked cells were taken too, so they are no alternative.
            for (const Cell cell : seen.unshot().cells())
                if (chances[cell.index()] > step.bestChance()
                    && std::ranges::count(volley.shots, cell, &Shot::cell) == 0)
                    step.best = cell;
            if (step.bestChance() > step.chance())
                step.criticism = criticise(before, shot.cell, volley.shots);
            taken += step.chance();
            offered += step.bestChance();
            if (step.bestChance() - step.chance() > noticeableLoss)
                review.weakest.push_back(core::countOf(review.shots));
            review.shots.push_back(step);
            seen.record(shot);
        }
    }
    std::ranges::stable_sort(review.weakest, std::greater(), [&](int index) {
        return review.shots[index].bestChance() - review.shots[index].chance();
    });
    review.weakest.resize(std::min<std::size_t>(3, review.weakest.size()));
    review.skill = offered > 0 ? taken / offered : 1;
    review.luck = seen.hitCount() - taken;
    return review;
}

} // namespace battleship

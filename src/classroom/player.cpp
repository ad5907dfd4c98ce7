#include "classroom/player.h"

#include <algorithm>

namespace classroom {
namespace {

/// Lower is better.
auto hilltopRank(const Player &player)
{
    const Tally tally = player.tallies.value(hilltopRounds);
    return std::tuple(tally.played == 0, tally.played < establishedRounds, tally.score(), tally.wrongGuesses,
                      -tally.played, player.lastPlayed);
}

} // namespace

void Tally::add(const GameResult &result)
{
    ++played;
    won += result.won ? 1 : 0;
    hinted += result.hinted ? 1 : 0;
    wrongGuesses += result.wrongGuesses;
    shots += result.shots;
    hits += result.hits;
    if (!result.won)
        streak = 0;
    if (!result.won || result.hinted)
        return;
    bestStreak = std::max(bestStreak, ++streak);
    if (result.sankFleet && (fewestShots == 0 || result.shots < fewestShots))
        fewestShots = result.shots;
}

void Tally::add(const Tally &later)
{
    for (const auto count :
         {&Tally::played, &Tally::won, &Tally::hinted, &Tally::wrongGuesses, &Tally::shots, &Tally::hits})
        this->*count += later.*count;
    streak = later.streak;
    bestStreak = std::max(bestStreak, later.bestStreak);
    fewestShots = fewestShots == 0 || later.fewestShots == 0 ? fewestShots + later.fewestShots
                                                             : std::min(fewestShots, later.fewestShots);
}

void Player::add(const GameResult &result)
{
    constexpr qsizetype rememberedIds = 400;
    if (counted.contains(result.id))
        return;
    counted << result.id;
    if (counted.size() > rememberedIds)
        counted.removeFirst();
    lastPlayed = std::max(lastPlayed, result.time);
    for (const QString &category : result.categories)
        tallies[category].add(result);
}

void Player::clearTotals()
{
    tallies.clear();
    lastPlayed = 0;
}

std::vector<Player> hilltopRanking(std::vector<Player> players)
{
    std::erase_if(players, [](const Player &player) { return player.tallies.value(hilltopRounds).played == 0; });
    std::ranges::stable_sort(players, {}, hilltopRank);
    return players;
}

std::optional<Player> hilltopHolder(const std::vector<Player> &players)
{
    const auto best = std::ranges::min_element(players, {}, hilltopRank);
    return best != players.end() && best->tallies.value(hilltopRounds).played > 0 ? std::optional(*best) : std::nullopt;
}

std::vector<Player> lastPlayers(std::vector<Player> players)
{
    constexpr std::size_t shown = 10;
    std::erase_if(players, [](const Player &player) { return player.lastPlayed == 0; });
    std::ranges::stable_sort(players, std::greater(), &Player::lastPlayed);
    players.resize(std::min(players.size(), shown));
    return players;
}

Tally Player::totalOf(const QString &prefix) const
{
    Tally total;
    for (auto tally = tallies.lowerBound(prefix); tally != tallies.end() && tally.key().startsWith(prefix); ++tally)
        total.add(*tally);
    return total;
}

} // namespace classroom

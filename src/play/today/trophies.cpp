#include "play/today/trophies.h"

#include "battleship/voyage.h"
#include "hangman/modes.h"

namespace play {

std::vector<Award> awardsOf(const classroom::Player &player, const Overview &overview,
                            const std::vector<classroom::Player> &everyone)
{
    using battleship::Level;
    using battleship::RuleSet;
    // On a tiny grid, a win is mostly luck.
    const auto hasBeaten = [&](Level level) {
        return std::ranges::any_of(
            std::array{RuleSet::Short, RuleSet::Classic, RuleSet::Russian, RuleSet::Salvo}, [&](RuleSet rules) {
                return player.tallies.value(QStringLiteral("battleship/%1/%2").arg(nameOf(rules), nameOf(level))).won
                       > 0;
            });
    };
    const std::optional<classroom::Player> holder = classroom::hilltopHolder(everyone);
    std::vector<Award> awards{
        {Trophy::FirstBattle, player.totalOf(QStringLiteral("battleship/")).won > 0},
        {Trophy::Mate, hasBeaten(Level::Mate)},
        {Trophy::Captain, hasBeaten(Level::Captain)},
        {Trophy::Admiral, hasBeaten(Level::Admiral)},
        {Trophy::Voyage, overview.achievements.stagesPassed() >= battleship::stageCount},
        {Trophy::TenPuzzles, overview.achievements.puzzlesSolved() >= 10},
        {Trophy::PuzzleWeek, overview.achievements.longestRunOfDays() >= 7},
        {Trophy::FiveRounds, player.tallies.value(classroom::allRounds).bestStreak >= 5},
        {Trophy::Trickster,
         player.tallies.value(QStringLiteral("hangman/") + nameOf(hangman::Mode::Trickster)).won > 0},
        {Trophy::Hilltop, holder && holder->id == player.id
                              && player.tallies.value(classroom::hilltopRounds).played >= classroom::establishedRounds},
        {Trophy::WordShips, player.totalOf(classroom::wordShipGames).won > 0},
        {Trophy::WordAdmiral, player.tallies.value(classroom::wordShipGames + nameOf(Level::Admiral)).won > 0}};
    if (overview.schoolwork || !overview.spelling.stickers.empty())
        awards.insert(awards.end(), {{Trophy::TenWords, overview.spelling.mastered() >= 10},
                                     {Trophy::HundredWords, overview.spelling.mastered() >= 100}});
    return awards;
}

} // namespace play

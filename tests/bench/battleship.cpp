#include "battleship/ai/chances.h"
#include "battleship/ai/habits.h"
#include "battleship/ai/player.h"
#include "battleship/placement.h"
#include "bench/bench.h"
#include "validation/notation.h"

#include <QSet>

#include <functional>

namespace bench {
namespace {

using namespace battleship;

QString meanOf(const Sample &sample)
{
    return number(sample.mean(), 2) + " ± " + number(sample.standardError(), 2);
}

void timeMoves(const QString &name, const Rules &rules, int games)
{
    Sample moves;
    Sample placings;
    for (int game = 0; game < games; ++game) {
        const Fleet fleet = placings.time([&] { return chooseFleet(Level::Admiral, rules, game).value(); });
        const int count = rules.salvo ? static_cast<int>(rules.lengths.size()) : 1;
        for (Observation seen(rules); !seen.lengthsAfloat().empty();)
            for (const Cell cell : moves.time(
                     [&] { return chooseTargets(Level::Admiral, seen, std::min(count, seen.open().count()), game); }))
                seen.record(answerShot(fleet, seen, cell));
    }
    report("Admiral's move, " + name, QStringLiteral("mean %1, 99th percentile %2; placing its fleet %3")
                                          .arg(number(moves.mean(), 3, "ms"), number(moves.percentile(0.99), 2, "ms"),
                                               number(placings.mean(), 0, "ms")));
}

void timePlacing()
{
    Sample times;
    core::Random random(1);
    for (int attempt = 0; attempt < 300; ++attempt) {
        Rules rules{3 + static_cast<int>(random.below(13)), {}, random.below(2) == 0};
        for (std::size_t ships = 1 + random.below(maxShips); ships > 0; --ships)
            rules.lengths.push_back(1 + static_cast<int>(random.below(maxShipLength)));
        times.time([&] { return rules.isWithinLimits() && provenFleet(rules); });
    }
    report("Placing or refusing 300 random custom fleets, slowest", number(times.percentile(1), 0, "ms"));
}

void measureHints()
{
    const Rules rules{7, {4, 3, 3, 2}};
    Sample errors;
    for (std::uint64_t game = 0; game < 12; ++game) {
        core::Random random(game);
        const Fleet fleet = randomFleet(rules, random).value();
        Observation seen(rules);
        for (std::uint64_t shot = 0; shot < game; ++shot)
            seen.record(answerShot(fleet, seen, random.pick(seen.open().cells())));
        const CellMap shown = shipChances(seen);
        const CellMap counted = shipChances(seen, false, std::numeric_limits<int>::max());
        for (const Cell cell : seen.open().cells())
            errors.add(100 * std::abs(shown[cell.index()] - counted[cell.index()]));
    }
    report("Hint against a full count on 7×7, worst cell", number(errors.percentile(1), 2, "points"));
}

/// Draws ship by ship within a region, since whole fleets would almost never fall inside it.
Fleet fleetWithin(const std::function<bool(const Ship &)> &isLiked, bool apart, core::Random &random)
{
    const Rules rules{.apart = apart};
    Fleet fleet;
    while (checkFleet(rules, fleet)) {
        fleet.clear();
        for (const int length : rules.lengths) {
            Ship ship = random.pick(berthsFor(rules.size, length)).ship;
            while (!isLiked(ship))
                ship = random.pick(berthsFor(rules.size, length)).ship;
            fleet.push_back(ship);
        }
    }
    return fleet;
}

void measureHabit(const QString &name, const std::function<bool(const Ship &)> &isLiked, bool apart = false,
                  int players = 100)
{
    Sample captain;

    Sample learnt;
    Sample cost;
    core::Random random(11);
    for (int player = 0; player < players; ++player) {
        std::vector<Fleet> past(10);
        std::ranges::generate(past, [&] { return fleetWithin(isLiked, apart, random); });
        const Habits habits = learnHabits({}, past);
        for (int game = 0; game < 10; ++game) {
            const Fleet fleet = fleetWithin(isLiked, apart, random);
            const std::uint64_t seed = random.next();
            const int before = shotsToSink(Level::Admiral, {}, fleet, seed);
            const int after = shotsToSink(Level::Admiral, {}, fleet, seed, habits);
            captain.add(shotsToSink(Level::Captain, {}, fleet, seed));
            learnt.add(after);
            cost.add(after - before);
        }
    }
    report("After 10 games: " + name, QStringLiteral("Captain %1, Admiral %2, %3 fewer; learning changes it by %4")
                                          .arg(number(captain.mean(), 1), number(learnt.mean(), 1),
                                               number(captain.mean() - learnt.mean(), 1), meanOf(cost)));
}

} // namespace

void battleshipStrength()
{
    for (const Level level : {Level::Cadet, Level::Mate, Level::Captain, Level::Admiral}) {
        Sample shots;
        for (std::uint64_t game = 0; game < 40'000; ++game) {
            core::Random random = core::Random::forStep(1, game);
            const Fleet fleet = randomFleet({}, random).value();
            shots.add(shotsToSink(level, {}, fleet, random.next()));
        }
        report(QStringLiteral("Shots to sink a Classic fleet, 40,000 games: ") + nameOf(level), meanOf(shots));
    }
    timeMoves("Classic", {}, 200);
    timeMoves("15×15 with 20 ships", {15, {6, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1}}, 10);
    timeMoves("the same in salvoes of 20",
              {15, {6, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1}, false, false, true}, 10);
    timePlacing();
    measureHints();
}

void admiralHabits()
{
    const auto ring = [](Cell cell) { return std::min({cell.column, cell.row, 9 - cell.column, 9 - cell.row}); };
    const auto within = [](const std::function<bool(Cell)> &region) {
        return [region](const Ship &ship) { return std::ranges::all_of(ship.cells().cells(), region); };
    };
    measureHabit("edges", within([&](Cell cell) { return ring(cell) == 0; }));
    measureHabit("left half", within([](Cell cell) { return cell.column < 5; }));
    measureHabit("one side of a diagonal", within([](Cell cell) { return cell.column + cell.row < 10; }));
    measureHabit("two opposite quarters", within([](Cell cell) { return (cell.column < 5) == (cell.row < 5); }));
    measureHabit("every other row", within([](Cell cell) { return cell.row % 2 == 0; }));
    measureHabit("the middle 7×7", within([](Cell cell) { return Cell{cell.column - 1, cell.row - 1}.isOn(7); }));
    Sample told;
    for (std::uint64_t game = 0; game < 1000; ++game) {
        core::Random random(game);
        told.add(shotsToSink(Level::Admiral, {7}, randomFleet({7}, random).value(), game));
    }
    report("For comparison, the Admiral on a real 7×7 grid", meanOf(told));
    measureHabit("the middle 6×6", within([&](Cell cell) { return ring(cell) >= 2; }));
    measureHabit("all horizontal", [](const Ship &ship) { return !ship.vertical; });
    measureHabit("never touching", [](const Ship &) { return true; }, true);
    measureHabit("no habit", [](const Ship &) { return true; }, false, 400);

    constexpr int fleets = 2000;
    Sample shots;
    QSet<QString> different;
    CellMap used{};
    for (int game = 0; game < fleets; ++game) {
        const Fleet fleet = chooseFleet(Level::Admiral, {}, game).value();
        shots.add(shotsToSink(Level::Captain, {}, fleet, core::Random::forStep(2, game).next()));
        different << validation::notationOf(fleet);
        for (const Ship &ship : fleet)
            addToCells(used, ship, 100.0 / fleets);
    }
    report("Captain's shots against 2,000 Admiral's fleets",
           QStringLiteral("%1; %2 different; the most used cell in %3")
               .arg(meanOf(shots), QString::number(different.size()), number(std::ranges::max(used), 0, "%")));
}

} // namespace bench

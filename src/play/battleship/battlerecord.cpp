#include "play/battleship/battlerecord.h"

#include "battleship/placement.h"
#include "core/count.h"
#include "core/expect.h"
#include "validation/json.h"
#include "validation/notation.h"

#include <algorithm>

namespace play {

using namespace validation;

BattleshipSetup BattleshipSetup::ofStage(int stage)
{
    const battleship::Stage &data = battleship::stageNumbered(stage);
    return {data.rules, Opponent::Computer, data.level, {}, stage, data.rivalLengths};
}

QJsonObject BattleshipSetup::toJson() const
{
    QJsonObject json{{"size", rules.size},
                     {"lengths", arrayOf(rules.lengths, std::identity())},
                     {"opponent", nameOf(opponent)},
                     {"level", nameOf(level)},
                     {"secondPlayer", secondPlayerId}};
    for (const auto &[name, isOn] : battleship::ruleSwitches)
        json[name] = rules.*isOn;
    // Like a switch that is off, open sea needs no knowing by a guest.
    json["land"] = rules.land.cells.empty() ? QJsonValue(false)
                                            : QJsonObject{{"terrain", nameOf(rules.land.terrain)},
                                                          {"cells", cellsToJson(rules.land.cells.cells())}};
    if (stage > 0) {
        json.insert(u"stage", stage);
        json.insert(u"rivalLengths", arrayOf(rivalLengths, std::identity()));
    }
    return json;
}

std::optional<BattleshipSetup> BattleshipSetup::from(const QJsonValue &json)
{
    const auto lengths = listFrom<int>(json["lengths"], [](const QJsonValue &length) { return length.toInt(); });
    const auto opponent = enumFrom<Opponent>(json["opponent"]);
    const auto level = enumFrom<battleship::Level>(json["level"]);
    if (!lengths || !opponent || !level)
        return std::nullopt;
    battleship::Rules rules{json["size"].toInt(), *lengths};
    for (const auto &[name, isOn] : battleship::ruleSwitches)
        rules.*isOn = json[name].toBool();
    if (const QJsonValue land = json["land"]; land.isObject()) {
        const auto cells = cellsFrom(land["cells"]);
        if (!cells)
            return std::nullopt;
        rules.land.terrain = enumFrom<battleship::Terrain>(land["terrain"]).value_or(battleship::Terrain::Rocks);
        for (const battleship::Cell cell : *cells)
            rules.land.cells.insert(cell);
    }
    if (!rules.isWithinLimits())
        return std::nullopt;
    BattleshipSetup setup{rules, *opponent, *level, json["secondPlayer"].toString()};
    if (!json["stage"].isDouble())
        return setup;
    setup.stage = json["stage"].toInt();
    setup.rivalLengths = listFrom<int>(json["rivalLengths"], [](const QJsonValue &length) {
                             return length.toInt();
                         }).value_or(std::vector<int>());
    const battleship::Rules rival = rules.withFleet(setup.rivalLengths);
    const bool isStage = setup.stage >= 1 && setup.stage <= battleship::stageCount && *opponent == Opponent::Computer;
    return isStage && rival.isWithinLimits() && battleship::provenFleet(rival) ? std::optional(setup) : std::nullopt;
}

BattleRecord::BattleRecord(const BattleshipSetup &setup, const Occupants &seats, Series series, quint64 seed)
    : setup(setup), game(setup.rules, series.starter, setup.rivalLengths)
{
    core::expect(rulesOf(setup.opponent).rival == seats[1].kind, "the seats suit the opponent");
    this->seats = seats;
    this->seed = seed;
    seriesBefore = series;
    ready.fill(!isRemote() && !rulesOf(setup.opponent).placesInSecret);
    for (int seat = 0; seat < 2; ++seat)
        if (seats.at(seat).kind == SeatKind::Person)
            shuffleFleet(seat);
        else
            ++shuffles;
}

void BattleRecord::shuffleFleet(int seat)
{
    core::Random random = core::Random::forStep(seed, PersonFleetStream + shuffles++);
    fleets.at(seat) = battleship::randomFleet(game.rules(seat), random).value_or(fleets.at(seat));
}

std::optional<BattleRecord> BattleRecord::from(const QJsonObject &json)
{
    BattleRecord record;
    const auto setup = BattleshipSetup::from(json["setup"]);
    if (!setup || !record.readCommonFields(json) || rulesOf(setup->opponent).rival != record.seats[1].kind)
        return std::nullopt;
    record.setup = *setup;
    record.game = battleship::Game(setup->rules, record.seriesBefore.starter, setup->rivalLengths);
    return record.replay(json) ? std::optional(record) : std::nullopt;
}

bool BattleRecord::replay(const QJsonObject &json)
{
    const auto volleys = listFrom<std::vector<battleship::Shot>>(json["volleys"], shotsFrom);
    const auto cells = cellsFrom(json["marked"]);
    if (!volleys || !cells || !std::ranges::all_of(*volleys, [&](const auto &shots) { return game.play(shots); }))
        return false;
    if (json["resigned"].isDouble())
        game.resign(json["resigned"] == 1 ? 1 : 0);
    for (int side = 0; side < 2; ++side) {
        fleets.at(side) = fleetFrom(json["fleets"][side].toString()).value_or(battleship::Fleet());
        ready.at(side) = json["ready"][side].toBool();
        hinted.at(side) = json["hinted"][side].toBool();
        for (const battleship::Cell cell : cellsFrom(json["notes"][side]).value_or(std::vector<battleship::Cell>()))
            if (cell.isOn(setup.rules.size))
                notes.at(side).insert(cell);
        const SeatKind kind = seats.at(side).kind;
        const bool mayBeUnknown = kind == SeatKind::Remote || (kind == SeatKind::Computer && !hasBegun());
        if (fleets.at(side).empty() ? !mayBeUnknown : !game.agreesWith(side, fleets.at(side)))
            return false;
    }
    marked = *cells;
    isFired = json["fired"].toBool();
    shuffles = json["shuffles"].toInteger();
    const auto isUnshot = [&](battleship::Cell cell) { return game.seenBy(game.turn()).unshot().contains(cell); };
    return isFired ? game.allows(marked) : std::ranges::all_of(marked, isUnshot);
}

QJsonObject BattleRecord::gameToJson() const
{
    return {{"setup", setup.toJson()},
            {"fleets", QJsonArray{notationOf(fleets[0]), notationOf(fleets[1])}},
            {"volleys",
             arrayOf(game.volleys(), [](const battleship::Volley &volley) { return shotsToJson(volley.shots); })},
            {"resigned", game.wasResigned() ? QJsonValue(1 - game.winner().value_or(0)) : QJsonValue()},
            {"ready", arrayOf(ready, std::identity())},
            {"hinted", arrayOf(hinted, std::identity())},
            {"marked", cellsToJson(marked)},
            {"notes", arrayOf(notes, [](const battleship::CellSet &cells) { return cellsToJson(cells.cells()); })},
            {"fired", isFired},
            {"shuffles", static_cast<qint64>(shuffles)}};
}

bool BattleRecord::hasStake() const
{
    constexpr int largestSmallGrid = 5;
    constexpr std::size_t fewestCounted = 5;
    const std::size_t shots = std::max(game.seenBy(0).shots().size(), isShared() ? game.seenBy(1).shots().size() : 0);
    return hasBegun() && setup.stage == 0
           && (isRemote() || setup.rules.size <= largestSmallGrid || shots >= fewestCounted);
}

std::optional<int> BattleRecord::winner() const
{
    return game.wasResigned() && !hasStake() && !isRemote() ? std::nullopt : game.winner();
}

QString BattleRecord::category() const
{
    const char *opponent = isShared() ? "friend" : isRemote() ? "network" : nameOf(setup.level);
    return QStringLiteral("battleship/%1/%2").arg(nameOf(setup.rules.ruleSet()), opponent);
}

std::optional<battleship::Passage> BattleRecord::passage(const battleship::Coaching &coaching) const
{
    if (setup.stage == 0 || !isDecided() || game.wasResigned())
        return std::nullopt;
    return battleship::Passage{game.winner() == 0, hinted[0] ? 1 : 0, coaching};
}

std::vector<battleship::Fleet> fleetsChosenBy(const QString &playerId, const battleship::Rules &rules,
                                              const std::vector<SharedRecord> &games)
{
    std::vector<battleship::Fleet> fleets;
    for (const SharedRecord &record : games)
        if (const auto &past = static_cast<const BattleRecord &>(*record); past.setup.opponent != Opponent::BothHidden
                                                                           && past.setup.rules.size == rules.size
                                                                           && past.setup.rules.land == rules.land)
            fleets.insert(fleets.begin(), past.fleets.at(past.seats[0].playerId == playerId ? 0 : 1));
    return fleets;
}

std::optional<classroom::GameResult> BattleRecord::outcomeFor(int seat) const
{
    if (setup.stage > 0 || !winner())
        return std::nullopt;
    const battleship::Observation &seen = game.seenBy(seat);
    classroom::GameResult result;
    result.categories << category();
    result.won = game.winner() == seat;
    result.hinted = hinted.at(seat);
    result.shots = core::countOf(seen.shots());
    result.hits = seen.hitCount();
    result.sankFleet = seen.lengthsAfloat().empty();
    return result;
}

} // namespace play

#include "match/battleshipformat.h"

#include "match/json.h"
#include "validation/input.h"

namespace match {
namespace {

constexpr core::Names<Opponent, 4> opponentNames{{"computer", "hand-over", "both-hidden", "remote"}};
constexpr core::Names<battleship::Outcome, 3> outcomeNames{{"miss", "hit", "sunk"}};

std::optional<battleship::Ship> shipFrom(const QString &text)
{
    const auto one = cellFrom(text.section(u'-', 0, 0));
    const auto other = cellFrom(text.section(u'-', 1));
    const auto ship = one && other ? battleship::Ship::between(*one, *other) : std::nullopt;
    return ship && ship->length <= battleship::maxShipLength ? ship : std::nullopt;
}

} // namespace

QJsonObject BattleshipSetup::toJson() const
{
    return {{"size", rules.size},
            {"lengths", arrayOf(rules.lengths, std::identity())},
            {"apart", rules.apart},
            {"shootAgain", rules.shootAgain},
            {"salvo", rules.salvo},
            {"opponent", opponentNames.of(opponent)},
            {"level", battleship::levelNames.of(level)},
            {"secondPlayer", secondPlayerId}};
}

std::optional<BattleshipSetup> BattleshipSetup::from(const QJsonValue &json)
{
    const auto lengths = listFrom<int>(json["lengths"], [](const QJsonValue &length) { return length.toInt(); });
    const auto opponent = enumFrom(opponentNames, json["opponent"]);
    const auto level = enumFrom(battleship::levelNames, json["level"]);
    if (!lengths || !opponent || !level)
        return std::nullopt;
    const battleship::Rules rules{json["size"].toInt(), *lengths, json["apart"].toBool(), json["shootAgain"].toBool(),
                                  json["salvo"].toBool()};
    if (!validation::rules(rules))
        return std::nullopt;
    return BattleshipSetup{rules, *opponent, *level, json["secondPlayer"].toString()};
}

QString notationOf(battleship::Cell cell)
{
    return QString::fromStdString(cell.name());
}

QString notationOf(const battleship::Fleet &fleet)
{
    QStringList ships;
    for (const battleship::Ship &ship : fleet)
        ships << QString::fromStdString(ship.name());
    return ships.join(u' ');
}

QString notationOf(const battleship::Shot &shot)
{
    const QString text = notationOf(shot.cell) + u' ' + QString::fromLatin1(outcomeNames.of(shot.outcome));
    return shot.outcome == battleship::Outcome::Sunk ? text + u' ' + notationOf(battleship::Fleet{shot.wreck}) : text;
}

std::optional<battleship::Cell> cellFrom(const QString &text)
{
    const auto cell = validation::cell(text, battleship::maxBoardSize);
    return cell ? std::optional(*cell) : std::nullopt;
}

std::optional<battleship::Fleet> fleetFrom(const QString &text)
{
    battleship::Fleet fleet;
    for (const QString &part : text.split(u' ', Qt::SkipEmptyParts)) {
        const auto ship = shipFrom(part);
        if (!ship)
            return std::nullopt;
        fleet.push_back(*ship);
    }
    return fleet.empty() || fleet.size() > battleship::maxShips ? std::nullopt : std::optional(fleet);
}

std::optional<battleship::Shot> shotFrom(const QString &text)
{
    const QStringList parts = text.split(u' ');
    const auto cell = cellFrom(parts.value(0));
    const auto outcome = outcomeNames.parse(parts.value(1).toStdString());
    const bool sank = outcome == battleship::Outcome::Sunk;
    const auto wreck = sank ? shipFrom(parts.value(2)) : battleship::Ship();
    if (!cell || !outcome || !wreck || parts.size() != (sank ? 3 : 2))
        return std::nullopt;
    return battleship::Shot{*cell, *outcome, *wreck};
}

QJsonArray cellsToJson(const std::vector<battleship::Cell> &cells)
{
    return arrayOf(cells, [](battleship::Cell cell) { return notationOf(cell); });
}

QJsonArray shotsToJson(const std::vector<battleship::Shot> &shots)
{
    return arrayOf(shots, [](const battleship::Shot &shot) { return notationOf(shot); });
}

std::optional<std::vector<battleship::Cell>> cellsFrom(const QJsonValue &json)
{
    return listFrom<battleship::Cell>(json, [](const QJsonValue &cell) { return cellFrom(cell.toString()); });
}

std::optional<std::vector<battleship::Shot>> shotsFrom(const QJsonValue &json)
{
    return listFrom<battleship::Shot>(json, [](const QJsonValue &shot) { return shotFrom(shot.toString()); });
}

} // namespace match

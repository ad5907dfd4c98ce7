#include "play/wordships/shipsrecord.h"

#include "validation/json.h"

namespace play {
namespace {

using wordships::Waters;
using wordships::WordShip;

QJsonObject jsonOf(const Waters &waters)
{
    return {{"size", waters.size},
            {"language", waters.language},
            {"ships", validation::arrayOf(waters.ships, [](const WordShip &ship) {
                 return QJsonArray{ship.entry.word,    ship.entry.clue,         ship.entry.sentence,
                                   ship.needsCapital,  ship.place.start.column, ship.place.start.row,
                                   ship.place.vertical};
             })}};
}

Waters watersFrom(const QJsonValue &json)
{
    const auto within = [](const QJsonValue &number) {
        return std::clamp(number.toInt(), -1, battleship::maxBoardSize + 1);
    };
    const auto ships = validation::listFrom<WordShip>(json["ships"], [&](const QJsonValue &stored) {
        WordShip ship{{.word = stored[0].toString(), .clue = stored[1].toString(), .sentence = stored[2].toString()},
                      stored[3].toBool()};
        ship.place = {{within(stored[4]), within(stored[5])},
                      static_cast<int>(wordships::tilesOf(ship.spelling()).size()),
                      stored[6].toBool()};
        return std::optional(ship);
    });
    return {within(json["size"]), json["language"].toString(), ships.value_or(std::vector<WordShip>())};
}

} // namespace

QJsonObject ShipsSetup::toJson() const
{
    return {
        {"list", listIds[0]}, {"secondList", listIds[1]}, {"rival", nameOf(level)}, {"secondPlayer", secondPlayerId}};
}

ShipsSetup ShipsSetup::from(const QJsonValue &json)
{
    return {{json["list"].toString(), json["secondList"].toString()},
            validation::enumFrom<battleship::Level>(json["rival"]).value_or(battleship::Level::Mate),
            json["secondPlayer"].toString()};
}

QStringList ShipsRecord::words() const
{
    QStringList all;
    for (const int side : {0, 1})
        for (const wordships::WordShip &ship : game.watersOf(side).ships)
            all << ship.entry.word;
    return all;
}

QJsonObject ShipsRecord::toJson() const
{
    return {{"id", id},
            {"seed", QString::number(seed)},
            {"setup", setup.toJson()},
            {"titles", QJsonArray{listTitles[0], listTitles[1]}},
            {"waters", QJsonArray{jsonOf(game.watersOf(0)), jsonOf(game.watersOf(1))}},
            {"moves", validation::arrayOf(game.moves(), [](const wordships::Move &move) {
                 return QJsonArray{move.cell.column, move.cell.row, move.spelling};
             })}};
}

std::optional<ShipsRecord> ShipsRecord::from(const QJsonObject &json)
{
    const std::array waters{watersFrom(json["waters"][0]), watersFrom(json["waters"][1])};
    if (!std::ranges::all_of(waters, &Waters::isLegal))
        return std::nullopt;
    const ShipsSetup setup = ShipsSetup::from(json["setup"]);
    ShipsRecord record{json["id"].toString(),
                       json["seed"].toString().toULongLong(),
                       setup,
                       {json["titles"][0].toString(), json["titles"][1].toString()},
                       {waters, setup.secondPlayerId.isEmpty()}};
    for (const QJsonArray moves = json["moves"].toArray(); const QJsonValue stored : moves) {
        const wordships::Move move{{stored[0].toInt(), stored[1].toInt()}, stored[2].toString()};
        if (record.game.refusalOf(move))
            return std::nullopt;
        record.game.play(move);
    }
    return record;
}

} // namespace play

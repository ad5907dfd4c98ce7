#include "validation/notation.h"

#include "validation/input.h"
#include "validation/json.h"

#include <algorithm>

namespace validation {
namespace {

constexpr qsizetype longestSlotText = 200;
constexpr std::size_t mostSlots = std::size_t{4} * words::maxWordLetters;

std::optional<battleship::Ship> shipFrom(const QString &text)
{
    const auto one = cellFrom(text.section(u'-', 0, 0));
    const auto other = cellFrom(text.section(u'-', 1));
    const auto ship = one && other ? battleship::Ship::between(*one, *other) : std::nullopt;
    return ship && ship->length <= battleship::maxShipLength ? ship : std::nullopt;
}

} // namespace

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
    const QString text = notationOf(shot.cell) + u' ' + QString::fromLatin1(nameOf(shot.outcome));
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
    const auto outcome = core::valueNamed<battleship::Outcome>(parts.value(1).toStdString());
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

QJsonObject guessToJson(const hangman::Guess &guess)
{
    return {{"kind", nameOf(guess.kind)}, {"letters", words::toText(guess.letters)}};
}

QJsonObject answerToJson(const hangman::Guess &guess, const hangman::Answer &answer)
{
    QJsonObject json = guessToJson(guess);
    json.insert(u"uncovers", arrayOf(answer, [](const hangman::Uncovered &found) {
                    return QJsonArray{found.position, words::toText({found.slot.key}), found.slot.text};
                }));
    return json;
}

QJsonObject openingToJson(const hangman::Opening &opening)
{
    return {{"slots", arrayOf(opening.slots, [](const words::Slot &slot) { return slot.text; })},
            {"keyboard", words::toText(opening.keyboard)}};
}

std::optional<hangman::Guess> guessFrom(const QJsonValue &json)
{
    const auto kind = enumFrom<hangman::GuessKind>(json["kind"]);
    if (!kind)
        return std::nullopt;
    return hangman::Guess{*kind, json["letters"].toString().toStdU32String()};
}

std::optional<hangman::Answer> answerFrom(const QJsonValue &json)
{
    return listFrom<hangman::Uncovered>(
        json["uncovers"], [](const QJsonValue &found) -> std::optional<hangman::Uncovered> {
            const words::Letters key = found[1].toString().toStdU32String();
            if (key.size() != 1 || found[2].toString().size() > longestSlotText)
                return std::nullopt;
            return hangman::Uncovered{found[0].toInt(-1), {found[2].toString(), key[0]}};
        });
}

std::optional<hangman::Opening> openingFrom(const QJsonValue &json)
{
    const auto slots = listFrom<words::Slot>(json["slots"], [](const QJsonValue &text) -> std::optional<words::Slot> {
        if (!text.isString() || text.toString().size() > longestSlotText)
            return std::nullopt;
        return words::Slot{text.toString(), text.toString().isEmpty() ? words::blank : words::gap};
    });
    const words::Letters keyboard = json["keyboard"].toString().toStdU32String();
    const auto isKey = [&](words::Letter key) {
        return QChar::isLetter(key) && keyboard.find(key) == keyboard.rfind(key);
    };
    if (!slots || slots->size() > mostSlots || std::ranges::count(*slots, words::blank, &words::Slot::key) == 0
        || keyboard.empty() || keyboard.size() > mostSlots || !std::ranges::all_of(keyboard, isKey))
        return std::nullopt;
    return hangman::Opening{*slots, keyboard};
}

} // namespace validation

#include "play/puzzle/puzzlerecord.h"

#include "battleship/voyage.h"
#include "validation/json.h"
#include "validation/notation.h"

namespace play {
namespace {

namespace puzzle = battleship::puzzle;

/// A character for each cell, in reading order.
QString textOf(const puzzle::Marks &marks, int size)
{
    QString text;
    for (int index = 0; index < size * size; ++index) {
        const puzzle::Bits cell = puzzle::bitOf({index % size, index / size});
        text += (marks.ship & cell) != 0 ? u'#' : (marks.water & cell) != 0 ? u'~' : u'.';
    }
    return text;
}

puzzle::Marks marksIn(const QString &text, int size)
{
    puzzle::Marks marks;
    for (int index = 0; index < std::min<qsizetype>(text.size(), qsizetype{size} * size); ++index)
        if (text[index] != u'.')
            (text[index] == u'#' ? marks.ship : marks.water) |= puzzle::bitOf({index % size, index / size});
    return marks;
}

} // namespace

PuzzleChoice PuzzleChoice::ofDay(QDate day)
{
    const puzzle::Recipe recipe = puzzle::recipeOfDay(day.toJulianDay());
    return {recipe.size, recipe.grade, day};
}

PuzzleChoice PuzzleChoice::ofStage(int stage)
{
    const puzzle::Recipe recipe = battleship::stageNumbered(stage).puzzle.value_or(puzzle::Recipe());
    return {recipe.size, recipe.grade, {}, stage};
}

QJsonObject PuzzleChoice::toJson() const
{
    return {{"size", size}, {"grade", nameOf(grade)}, {"day", day.toString(Qt::ISODate)}, {"stage", stage}};
}

PuzzleChoice PuzzleChoice::from(const QJsonValue &json)
{
    const int size = json["size"].toInt();
    return {std::ranges::count(puzzle::sizes, size) > 0 ? size : puzzle::sizes.front(),
            validation::enumFrom<puzzle::Grade>(json["grade"]).value_or(puzzle::Grade::Easy),
            QDate::fromString(json["day"].toString(), Qt::ISODate),
            std::clamp(json["stage"].toInt(), 0, battleship::stageCount)};
}

QJsonObject PuzzleRecord::toJson() const
{
    return {{"id", id},
            {"choice", choice.toJson()},
            {"fleet", validation::notationOf(sheet.puzzle().fleet)},
            {"given", textOf(sheet.clues().givenMarks(), choice.size)},
            {"history", validation::arrayOf(sheet.history(),
                                            [this](const puzzle::Marks &marks) { return textOf(marks, choice.size); })},
            {"now", static_cast<int>(sheet.now())},
            {"firm", sheet.firm() ? textOf(*sheet.firm(), choice.size) : QJsonValue()},
            {"spentMs", spentMs ? *spentMs : QJsonValue()},
            {"hints", hints}};
}

std::optional<PuzzleRecord> PuzzleRecord::from(const QJsonObject &json)
{
    const PuzzleChoice choice = PuzzleChoice::from(json["choice"]);
    const auto fleet = validation::fleetFrom(json["fleet"].toString());
    if (!fleet || checkFleet({choice.size, puzzle::lengthsFor(choice.size), true}, *fleet))
        return std::nullopt;
    const puzzle::Marks given = marksIn(json["given"].toString(), choice.size);
    PuzzleRecord record{json["id"].toString(), choice,
                        puzzle::Worksheet({choice.size, *fleet, given.ship | given.water}),
                        std::clamp(json["hints"].toInt(), 0, 1'000'000)};
    std::vector<puzzle::Marks> history;
    for (const QJsonArray states = json["history"].toArray(); const QJsonValue state : states)
        history.push_back(marksIn(state.toString(), choice.size));
    if (json["spentMs"].isDouble())
        record.spentMs = std::clamp<qint64>(json["spentMs"].toInteger(), 0, std::numeric_limits<int>::max());
    else if (history.size() > 1)
        record.spentMs.reset();
    const auto firm =
        json["firm"].isString() ? std::optional(marksIn(json["firm"].toString(), choice.size)) : std::nullopt;
    return record.sheet.restore(history, static_cast<std::size_t>(json["now"].toInt()), firm) ? std::optional(record)
                                                                                              : std::nullopt;
}

} // namespace play

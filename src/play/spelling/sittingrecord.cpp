#include "play/spelling/sittingrecord.h"

#include "validation/json.h"

namespace play {
namespace {

using Move = spelling::Sitting::Move;

const QStringList moveNames{"cover", "look", "check", "next"};

} // namespace

QJsonObject SpellingSetup::toJson() const
{
    return {{"list", listId},
            {"way", nameOf(way)},
            {"level", nameOf(level)},
            {"listTitle", listTitle},
            {"language", language}};
}

SpellingSetup SpellingSetup::from(const QJsonValue &json)
{
    return {json["list"].toString(), validation::enumFrom<spelling::Way>(json["way"]).value_or(spelling::Way::Look),
            validation::enumFrom<words::WordLevel>(json["level"]).value_or(words::WordLevel::Easy),
            json["listTitle"].toString(), json["language"].toString()};
}

QJsonObject SittingRecord::toJson() const
{
    return {{"id", id},
            {"setup", setup.toJson()},
            {"capitalsCount", sitting.capitalsCount()},
            {"words", validation::arrayOf(sitting.words(),
                                          [](const spelling::Sitting::Word &word) {
                                              return QJsonArray{word.entry.word, word.entry.clue};
                                          })},
            {"moves", validation::arrayOf(sitting.moves(), [](const Move &move) {
                 return QJsonArray{moveNames.at(move.kind), move.text};
             })}};
}

std::optional<SittingRecord> SittingRecord::from(const QJsonObject &json)
{
    const SpellingSetup setup = SpellingSetup::from(json["setup"]);
    const words::Alphabet alphabet(setup.language);
    std::vector<words::Entry> entries;
    for (const QJsonArray words = json["words"].toArray(); const QJsonValue word : words)
        entries.push_back({word[0].toString(), word[1].toString()});
    if (entries.empty() || std::ranges::any_of(entries, [&](const words::Entry &entry) {
            return alphabet.lettersOf(entry.word).empty();
        }))
        return std::nullopt;
    SittingRecord record{
        json["id"].toString(), setup, {entries, setup.way, setup.language, json["capitalsCount"].toBool()}};
    for (const QJsonArray moves = json["moves"].toArray(); const QJsonValue stored : moves) {
        const qsizetype kind = moveNames.indexOf(stored[0].toString());
        const Move move{static_cast<Move::Kind>(std::max<qsizetype>(kind, 0)), stored[1].toString()};
        if (kind < 0 || !record.sitting.allows(move.kind) || (move.kind == Move::Check && move.text.isEmpty()))
            return std::nullopt;
        record.sitting.play(move, 0);
    }
    return record;
}

} // namespace play

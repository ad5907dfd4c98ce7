#include "play/spelling/sittingrecord.h"

#include "validation/json.h"

namespace play {
namespace {

using Move = spelling::Sitting::Move;

const QStringList moveNames{"cover", "look", "check", "next", "skip", "study", "leave-out"};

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
    return {json["list"].toString(), validation::enumFrom<spelling::Way>(json["way"]).value_or(spelling::Way::Learn),
            validation::enumFrom<words::WordLevel>(json["level"]).value_or(words::WordLevel::Easy),
            json["listTitle"].toString(), json["language"].toString()};
}

QStringList SittingRecord::words() const
{
    QStringList all;
    for (const spelling::Sitting::Word &word : sitting.words())
        all << word.entry.word;
    return isClassTest() ? QStringList() : all;
}

QJsonObject SittingRecord::toJson() const
{
    QJsonObject json{{"id", id},
                     {"setup", setup.toJson()},
                     {"picture", picture},
                     {"words", validation::arrayOf(sitting.words(),
                                                   [](const spelling::Sitting::Word &word) {
                                                       return QJsonArray{word.entry.word,    word.entry.clue,
                                                                         word.needsCapital,  word.entry.sentence,
                                                                         nameOf(word.stage), word.listId};
                                                   })},
                     {"moves", validation::arrayOf(sitting.moves(), [](const Move &move) {
                          return QJsonArray{moveNames.at(move.kind), move.text};
                      })}};
    if (isClassTest())
        json.insert(u"test", testId);
    return json;
}

std::optional<SittingRecord> SittingRecord::from(const QJsonObject &json)
{
    const SpellingSetup setup = SpellingSetup::from(json["setup"]);
    using Word = spelling::Sitting::Word;
    const auto asked = validation::listFrom<Word>(json["words"], [&](const QJsonValue &stored) {
        // Earlier saves say of all their words at once whether capitals count.
        const Word word{{.word = stored[0].toString(), .clue = stored[1].toString(), .sentence = stored[3].toString()},
                        stored[2].toBool(json["capitalsCount"].toBool()),
                        validation::enumFrom<spelling::Stage>(stored[4]).value_or(stageOf(setup.way, 0)),
                        stored[5].toString()};
        return words::Alphabet(setup.language).lettersOf(word.entry.word).empty() ? std::nullopt : std::optional(word);
    });
    auto moves = validation::listFrom<Move>(json["moves"], [](const QJsonValue &stored) {
        const qsizetype kind = moveNames.indexOf(stored[0].toString());
        return kind < 0 ? std::nullopt : std::optional(Move{static_cast<Move::Kind>(kind), stored[1].toString()});
    });
    if (!asked || asked->empty() || !moves)
        return std::nullopt;
    // In earlier versions a test could show a word.
    std::erase_if(*moves, [&](const Move &move) { return !rulesOf(setup.way).helps && move.kind <= Move::Look; });
    SittingRecord record{json["id"].toString(),
                         setup,
                         {*asked, setup.way, setup.language},
                         std::max(0, json["picture"].toInt()),
                         json["test"].toString()};
    return record.replay(*moves) ? std::optional(record) : std::nullopt;
}

bool SittingRecord::replay(const std::vector<Move> &moves)
{
    return std::ranges::all_of(moves, [this](const Move &move) {
        const bool isAllowed = sitting.allows(move.kind) && (move.kind != Move::Check || !move.text.isEmpty());
        if (isAllowed)
            sitting.play(move, 0);
        return isAllowed;
    });
}

} // namespace play

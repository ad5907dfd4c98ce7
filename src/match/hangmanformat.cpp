#include "match/hangmanformat.h"

#include "match/json.h"

#include <algorithm>

namespace match {
namespace {

constexpr core::Names<hangman::WordLevel, 4> wordLevelNames{{"any", "easy", "medium", "hard"}};
constexpr qsizetype longestSlotText = 200;
constexpr std::size_t mostSlots = std::size_t{4} * hangman::maxWordLetters;

} // namespace

QJsonObject HangmanSetup::toJson() const
{
    return {{"mode", modeNames.of(mode)},
            {"lives", lives},
            {"seconds", seconds},
            {"list", listId},
            {"listTitle", listTitle},
            {"language", language},
            {"level", wordLevelNames.of(level)},
            {"secondPlayer", secondPlayerId},
            {"strength", hangman::strengthNames.of(strength)}};
}

std::optional<HangmanSetup> HangmanSetup::from(const QJsonValue &json)
{
    const auto mode = enumFrom(modeNames, json["mode"]);
    const auto level = enumFrom(wordLevelNames, json["level"]);
    const auto strength = enumFrom(hangman::strengthNames, json["strength"]);
    const int lives = json["lives"].toInt();
    const int seconds = json["seconds"].toInt();
    if (!mode || !level || !strength || (lives != 4 && lives != 6 && lives != 10) || seconds < 0 || seconds > 3600)
        return std::nullopt;
    return HangmanSetup{*mode,
                        lives,
                        seconds,
                        json["list"].toString(),
                        json["listTitle"].toString().left(80),
                        json["language"].toString().left(8),
                        *level,
                        json["secondPlayer"].toString(),
                        *strength};
}

QJsonObject guessToJson(const hangman::Guess &guess)
{
    return {{"kind", hangman::guessKindNames.of(guess.kind)}, {"letters", hangman::toText(guess.letters)}};
}

QJsonObject moveToJson(const hangman::Move &move)
{
    QJsonObject json = guessToJson(move.guess);
    json.insert(u"uncovers", arrayOf(move.answer, [](const hangman::Uncovered &found) {
                    return QJsonArray{found.position, hangman::toText({found.slot.key}), found.slot.text};
                }));
    return json;
}

QJsonObject openingToJson(const hangman::Opening &opening)
{
    return {{"slots", arrayOf(opening.slots, [](const hangman::Slot &slot) { return slot.text; })},
            {"keyboard", hangman::toText(opening.keyboard)}};
}

std::optional<hangman::Guess> guessFrom(const QJsonValue &json)
{
    const auto kind = enumFrom(hangman::guessKindNames, json["kind"]);
    if (!kind)
        return std::nullopt;
    return hangman::Guess{*kind, json["letters"].toString().toStdU32String()};
}

std::optional<hangman::Answer> answerFrom(const QJsonValue &json)
{
    return listFrom<hangman::Uncovered>(
        json["uncovers"], [](const QJsonValue &found) -> std::optional<hangman::Uncovered> {
            const hangman::Letters key = found[1].toString().toStdU32String();
            if (key.size() != 1 || found[2].toString().size() > longestSlotText)
                return std::nullopt;
            return hangman::Uncovered{found[0].toInt(-1), {found[2].toString(), key[0]}};
        });
}

std::optional<hangman::Opening> openingFrom(const QJsonValue &json)
{
    const auto slots =
        listFrom<hangman::Slot>(json["slots"], [](const QJsonValue &text) -> std::optional<hangman::Slot> {
            if (!text.isString() || text.toString().size() > longestSlotText)
                return std::nullopt;
            return hangman::Slot{text.toString(), text.toString().isEmpty() ? hangman::blank : hangman::gap};
        });
    const hangman::Letters keyboard = json["keyboard"].toString().toStdU32String();
    const auto isKey = [&](hangman::Letter key) {
        return QChar::isLetter(key) && keyboard.find(key) == keyboard.rfind(key);
    };
    if (!slots || slots->size() > mostSlots || std::ranges::count(*slots, hangman::blank, &hangman::Slot::key) == 0
        || keyboard.empty() || keyboard.size() > mostSlots || !std::ranges::all_of(keyboard, isKey))
        return std::nullopt;
    return hangman::Opening{*slots, keyboard};
}

} // namespace match

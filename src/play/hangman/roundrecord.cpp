#include "play/hangman/roundrecord.h"

#include "validation/input.h"
#include "validation/json.h"
#include "validation/notation.h"

namespace play {

using namespace validation;

QJsonObject HangmanSetup::toJson() const
{
    return {{"mode", nameOf(mode)},         {"lives", lives},
            {"seconds", seconds},           {"list", listId},
            {"listTitle", listTitle},       {"language", language},
            {"level", nameOf(level)},       {"secondPlayer", secondPlayerId},
            {"strength", nameOf(strength)}, {"fewKeys", hasFewKeys}};
}

std::optional<HangmanSetup> HangmanSetup::from(const QJsonValue &json)
{
    const auto mode = enumFrom<hangman::Mode>(json["mode"]);
    const auto level = enumFrom<words::WordLevel>(json["level"]);
    const auto strength = enumFrom<hangman::Strength>(json["strength"]);
    const int lives = json["lives"].toInt();
    const int seconds = json["seconds"].toInt();
    if (!mode || !level || !strength || (lives != 4 && lives != 6 && lives != 10) || seconds < 0 || seconds > 3600)
        return std::nullopt;
    return HangmanSetup{*mode,
                        lives,
                        seconds,
                        json["list"].toString(),
                        withoutControls(json["listTitle"].toString().left(80)),
                        json["language"].toString().left(8),
                        *level,
                        json["secondPlayer"].toString(),
                        *strength,
                        json["fewKeys"].toBool()};
}

RoundRecord::RoundRecord(const HangmanSetup &setup, const Occupants &seats, Series series, quint64 seed)
    : setup(setup), remainingMs(qint64{1000} * setup.seconds)
{
    this->seats = seats;
    this->seed = seed;
    seriesBefore = series;
}

void RoundRecord::open(hangman::Opening opening)
{
    opening.lives = setup.lives;
    opening.seats = setup.rules().guesserCount();
    opening.starter = setup.rules().isRace() ? seriesBefore.starter : 0;
    round = hangman::Round(std::move(opening));
}

words::Alphabet RoundRecord::alphabet() const
{
    using Edition = words::Alphabet::Edition;
    return words::Alphabet(setup.language,
                           m_hasFirstReleaseKeys || isRemote() ? Edition::FirstRelease : Edition::Current);
}

void RoundRecord::deal(const words::Entry &dealt)
{
    entry = dealt;
    open({hangman::Opening::blanked(alphabet().spell(entry.word)),
          setup.hasFewKeys ? alphabet().fewKeysFor(entry.word) : alphabet().keyboardFor(entry.word)});
    if (setup.rules().dodges())
        dodges.push_back({entry, 0});
}

std::optional<int> RoundRecord::winner() const
{
    if (const auto guesser = round.winner())
        return seatOf(*guesser);
    return round.isOver() && isOpen() && !isVoid && !isUnknownWord && setup.rules().hasSetter()
               ? std::optional(setter())
               : std::nullopt;
}

std::optional<classroom::GameResult> RoundRecord::outcomeFor(int seat) const
{
    const int guesser = setup.rules().isRace() ? seat : 0;
    if (seatOf(guesser) != seat || (isVoid && round.moves().back().seat == guesser))
        return std::nullopt;
    classroom::GameResult result;
    result.categories = {QStringLiteral("hangman/") + QString::fromLatin1(nameOf(setup.mode)), classroom::allRounds};
    if (setup.rules().climbsHilltop && !setup.hasFewKeys && setup.lives == HangmanSetup().lives
        && words::isBuiltInList(setup.listId))
        result.categories << classroom::hilltopRounds;
    result.won = round.winner() == guesser;
    result.wrongGuesses = round.wrongGuesses(guesser);
    return result;
}

QJsonObject RoundRecord::gameToJson() const
{
    return {
        {"setup", setup.toJson()},
        {"word", entry.word},
        {"clue", entry.clue},
        {"category", nameOf(entry.category)},
        {"wordLevel", static_cast<int>(entry.level)},
        {"opening", isOpen() ? openingToJson(round.opening()) : QJsonValue()},
        {"moves", arrayOf(round.moves(),
                          [](const hangman::Move &move) {
                              QJsonObject json = answerToJson(move.guess, move.answer);
                              json.insert(u"seat", move.seat);
                              return json;
                          })},
        {"pending", pending ? guessToJson(*pending) : QJsonValue()},
        {"dodges",
         arrayOf(dodges, [](const hangman::Dodge &dodge) { return QJsonArray{dodge.entry.word, dodge.wordsLeft}; })},
        {"clueShown", showsClue},
        {"paused", isPaused},
        {"void", isVoid},
        {"unknownWord", isUnknownWord},
        {"cldrKeys", !m_hasFirstReleaseKeys},
        {"remainingMs", remainingMs}};
}

std::optional<RoundRecord> RoundRecord::from(const QJsonObject &json)
{
    RoundRecord record;
    const auto setup = HangmanSetup::from(json["setup"]);
    if (!setup || !record.readCommonFields(json))
        return std::nullopt;
    record.setup = *setup;
    return record.replay(json) ? std::optional(record) : std::nullopt;
}

bool RoundRecord::replay(const QJsonObject &json)
{
    entry = {json["word"].toString(),
             json["clue"].toString(),
             static_cast<words::WordLevel>(std::clamp(json["wordLevel"].toInt(), 0, 3)),
             {},
             enumFrom<words::Category>(json["category"]).value_or(words::Category::None)};
    if (const auto opening = openingFrom(json["opening"]))
        open(*opening);
    const QJsonArray moves = json["moves"].toArray();
    for (const QJsonValue move : moves) {
        const auto guess = guessFrom(move);
        const auto answer = answerFrom(move);
        const int guesser = move["seat"] == 1 ? 1 : 0;
        if (!guess || !answer || round.isOver() || round.livesLeft(guesser) == 0)
            return false;
        if (guess->kind == hangman::GuessKind::GiveUp)
            round.giveUp(guesser);
        else if (!isOpen() || !round.play(*guess, *answer))
            return false;
    }
    const QJsonArray held = json["dodges"].toArray();
    for (const QJsonValue dodge : held)
        dodges.push_back({{dodge[0].toString(), {}, words::WordLevel::Any}, dodge[1].toInt()});
    pending = guessFrom(json["pending"]);
    showsClue = json["clueShown"].toBool();
    m_hasFirstReleaseKeys = isOpen() && !json["cldrKeys"].toBool();
    isUnknownWord = json["unknownWord"].toBool();
    isPaused = json["paused"].toBool();
    isVoid = json["void"].toBool() && round.isOver();
    remainingMs = std::clamp<qint64>(json["remainingMs"].toInteger(), 0, qint64{1000} * setup.seconds);
    if (pending && (!isOpen() || !round.allows(*pending)))
        return false;
    if (holdsWord())
        return isOpen() && round.agreesWith(alphabet().spell(entry.word));
    return isRemote() || (!setup.rules().usesList() && !isOpen());
}

} // namespace play

#include "play/five/fiverecord.h"

#include "core/count.h"
#include "validation/json.h"
#include "validation/notation.h"

namespace play {

using namespace validation;

QStringList FiveRecord::words() const
{
    QStringList all;
    for (const words::Entry &entry : game.deal().entries)
        all << entry.word;
    return all;
}

QJsonObject FiveRecord::toJson() const
{
    const hangman::FiveDeal &deal = game.deal();
    const auto movesOf = [](const hangman::Round &round) {
        return arrayOf(round.moves(), [](const hangman::Move &move) { return guessToJson(move.guess); });
    };
    return {{"id", id},
            {"day", day.toString(Qt::ISODate)},
            {"language", deal.language},
            {"lives", deal.lives},
            {"par", deal.par},
            {"words", arrayOf(deal.entries,
                              [](const words::Entry &entry) {
                                  return QJsonArray{entry.word, entry.clue, nameOf(entry.category)};
                              })},
            {"rounds", arrayOf(game.rounds(), movesOf)}};
}

std::optional<FiveRecord> FiveRecord::from(const QJsonObject &json)
{
    constexpr int mostLives = 30;
    const QString language = json["language"].toString().left(8);
    const auto entries =
        listFrom<words::Entry>(json["words"], [&](const QJsonValue &row) -> std::optional<words::Entry> {
            const QString word = row[0].toString();
            if (word.size() > words::maxWordLetters || words::Alphabet(language).lettersOf(word).empty())
                return std::nullopt;
            return words::Entry{
                word, row[1].toString(), {}, {}, enumFrom<words::Category>(row[2]).value_or(words::Category::None)};
        });
    const auto rounds = listFrom<std::vector<hangman::Guess>>(
        json["rounds"], [](const QJsonValue &moves) { return listFrom<hangman::Guess>(moves, guessFrom); });
    const QDate day = QDate::fromString(json["day"].toString(), Qt::ISODate);
    const int lives = json["lives"].toInt();
    if (!entries || core::countOf(*entries) != hangman::FiveDeal::size || !rounds || !day.isValid() || lives < 1
        || lives > mostLives)
        return std::nullopt;
    hangman::Five game({language, *entries, lives, std::clamp(json["par"].toInt(), 0, mostLives)});
    for (bool isFirst = true; const std::vector<hangman::Guess> &moves : *rounds)
        if (!(std::exchange(isFirst, false) || game.goOn())
            || !std::ranges::all_of(moves, [&](const hangman::Guess &guess) { return game.play(guess); }))
            return std::nullopt;
    return FiveRecord{json["id"].toString(), day, game};
}

} // namespace play

// How a HangmanMatch is written down and read back.
#include "match/hangmanmatch.h"
#include "match/json.h"

namespace match {

QJsonObject HangmanMatch::gameRecord() const
{
    return {
        {"setup", m_setup.toJson()},
        {"starter", m_series.starter},
        {"wins", arrayOf(m_series.wins, std::identity())},
        {"word", m_entry.word},
        {"clue", m_entry.clue},
        {"wordLevel", static_cast<int>(m_entry.level)},
        {"opening", isOpen() ? openingToJson(m_round.opening()) : QJsonValue()},
        {"moves", arrayOf(m_round.moves(),
                          [](const hangman::Move &move) {
                              QJsonObject json = moveToJson(move);
                              json.insert(u"seat", move.seat);
                              return json;
                          })},
        {"pending", m_pending ? guessToJson(*m_pending) : QJsonValue()},
        {"dodges",
         arrayOf(m_dodges, [](const hangman::Dodge &dodge) { return QJsonArray{dodge.entry.word, dodge.wordsLeft}; })},
        {"clueShown", m_showsClue},
        {"paused", m_isPaused},
        {"void", m_isVoid},
        {"remainingMs", m_countdown.remainingMs()}};
}

std::unique_ptr<HangmanMatch> HangmanMatch::restore(const QJsonObject &record, const Timing &timing)
{
    constexpr int mostWins = 1'000'000;
    const auto setup = HangmanSetup::from(record["setup"]);
    if (!setup)
        return nullptr;
    const auto winsOf = [&](int seat) { return std::clamp(record["wins"][seat].toInt(), 0, mostWins); };
    const Series series{record["starter"] == 1 ? 1 : 0, {winsOf(0), winsOf(1)}};
    auto match = std::make_unique<HangmanMatch>(*setup, Seats(), series, 0, timing);
    return match->restoreCommon(record) && match->replay(record) ? std::move(match) : nullptr;
}

bool HangmanMatch::replay(const QJsonObject &record)
{
    m_entry = {record["word"].toString(), record["clue"].toString(),
               static_cast<hangman::WordLevel>(std::clamp(record["wordLevel"].toInt(), 0, 3))};
    if (const auto opening = openingFrom(record["opening"]))
        open(*opening);
    const QJsonArray moves = record["moves"].toArray();
    for (const QJsonValue move : moves) {
        const auto guess = guessFrom(move);
        const auto answer = answerFrom(move);
        const int hangman = move["seat"] == 1 ? 1 : 0;
        if (!guess || !answer || m_round.isOver() || m_round.livesLeft(hangman) == 0)
            return false;
        if (guess->kind == hangman::GuessKind::GiveUp)
            m_round.giveUp(hangman);
        else if (!isOpen() || !m_round.play(*guess, *answer))
            return false;
    }
    const QJsonArray dodges = record["dodges"].toArray();
    for (const QJsonValue dodge : dodges)
        m_dodges.push_back({{dodge[0].toString(), {}, hangman::WordLevel::Any}, dodge[1].toInt()});
    m_pending = guessFrom(record["pending"]);
    m_showsClue = record["clueShown"].toBool();
    m_isPaused = record["paused"].toBool();
    m_isVoid = record["void"].toBool() && m_round.isOver();
    m_countdown.setRemainingMs(
        std::clamp<qint64>(record["remainingMs"].toInteger(), 0, qint64{1000} * m_setup.seconds));
    if (m_pending && (!isOpen() || !m_round.allows(*m_pending)))
        return false;
    if (holdsWord())
        return isOpen() && m_round.agreesWith(m_alphabet.spell(m_entry.word));
    return isRemote() || (m_setup.mode == Mode::Challenge && !isOpen());
}

} // namespace match

#pragma once

#include "match/playroom.h"

#include <QTemporaryDir>

/// Ways to play that many tests share.
namespace tests {

inline const match::Timing briskTiming{.computerPauseMs = 0, .revealPatienceMs = 20'000};
inline const net::Link::Timing briskLink{.heartbeatMs = 30, .silenceMs = 5000};
inline const QString loopback = QStringLiteral("127.0.0.1");

/// A playroom on a folder of its own, which can be closed and opened again.
class Home {
public:
    explicit Home(const QString &player = QStringLiteral("Robin"), quint64 seed = 1,
                  match::Timing timing = briskTiming);
    match::Playroom *operator->() { return m_room.get(); }
    match::Playroom &operator*() { return *m_room; }
    QString path(const QString &relative = {}) const { return m_folder.filePath(relative); }
    void close() { m_room.reset(); }
    void reopen();
    /// As it is on the disk.
    storage::Tally tally(const QString &category, const QString &player = {});

private:
    QTemporaryDir m_folder;
    quint64 m_seed;
    match::Timing m_timing;
    std::unique_ptr<match::Playroom> m_room;
};

hangman::SharedList listOf(const QStringList &words, const QString &language = QStringLiteral("en"));
/// Saves these words, each with an optional clue after a tab, as an own list, and starts a round from it.
void startRound(match::Playroom &room, const QStringList &words, match::HangmanSetup setup = {});
storage::GameResult roundResult(int wrongGuesses, bool won = true);

/// Makes one legal move for a person here, if one is due.
bool makeMove(match::Match &match);
/// False if the match gets stuck.
bool playOut(match::Match &match);
bool waitForTurn(const match::BattleshipMatch &match);

} // namespace tests

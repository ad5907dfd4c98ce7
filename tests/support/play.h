#pragma once

#include "match/appmodel.h"

#include <QTemporaryDir>

/// Ways to play that many tests share.
namespace tests {

inline const match::Timing briskTiming{.computerPauseMs = 0, .revealPatienceMs = 20'000};
inline const net::Link::Timing briskLink{.heartbeatMs = 30, .silenceMs = 5000};
inline const QString loopback = QStringLiteral("127.0.0.1");

quint16 freePort();

/// The program without its window, on a folder of its own, which can be closed and opened again.
class Home {
public:
    explicit Home(const QString &player = QStringLiteral("Robin"), quint64 seed = 1,
                  match::Timing timing = briskTiming);
    /// Both wait for the store first, so that each step of a test sees the one before it done.
    match::AppModel *operator->() { return &**this; }
    match::AppModel &operator*();
    match::AppModel &withoutWaiting() { return *m_app; }
    storage::Files &files() { return m_app->store.waitUntilIdle(); }
    QString path(const QString &relative = {}) const { return m_folder.filePath(relative); }
    void close() { m_app.reset(); }
    void reopen();
    /// As it is on the disk.
    storage::Tally tally(const QString &category, const QString &player = {});

private:
    QTemporaryDir m_folder;
    quint64 m_seed;
    match::Timing m_timing;
    std::unique_ptr<match::AppModel> m_app;
};

/// Holds a data folder's write lock, as a program that hangs would.
class HeldLock : public QLockFile {
public:
    explicit HeldLock(const Home &home) : QLockFile(home.path(QStringLiteral("write.lock"))) { lock(); }
};

hangman::SharedList listOf(const QStringList &words, const QString &language = QStringLiteral("en"));
/// Saves these words, each with an optional clue after a tab, as an own list, and starts a round from it.
void startRound(match::AppModel &app, const QStringList &words, match::HangmanSetup setup = {});
/// The same for a sitting of Spell it.
void startSitting(match::AppModel &app, const QStringList &words, hangman::Way way = hangman::Way::Look);
/// Writes the next word, rightly or else wrongly and then corrected. False once the sitting is finished.
bool spellNext(match::SpellingController &spelling, bool isRight);
/// Adds pupils until there are so many players, and sets them a list that most of them have practised. Gives its id.
QString fillClass(match::AppModel &app, int players, const QStringList &words);
storage::GameResult roundResult(int wrongGuesses, bool won = true);

/// Makes one legal move for a person here, if one is due.
bool makeMove(match::Match &match);
/// False if the match gets stuck.
bool playOut(match::Match &match);
/// Wins against the computer without a miss, by looking at its fleet.
void sinkEverything(match::BattleshipMatch &match);
bool waitForTurn(const match::BattleshipMatch &match);

} // namespace tests

#pragma once

#include "app/appmodel.h"
#include "play/battleship/voyagecontroller.h"

#include <QTemporaryDir>

/// Ways to play that many tests share.
namespace tests {

inline const play::Timing briskTiming{.computerPauseMs = 0, .revealPatienceMs = 20'000};
inline const net::Link::Timing briskLink{.heartbeatMs = 30, .silenceMs = 5000};
inline const QString loopback = QStringLiteral("127.0.0.1");

quint16 freePort();

/// With its local folder beside it, so that nothing is left in the real one.
storage::Place placeAt(const QString &folder);

/// The program without its window, on a folder of its own, which can be closed and opened again.
class Home {
public:
    explicit Home(const QString &player = QStringLiteral("Robin"), quint64 seed = 1, play::Timing timing = briskTiming);
    /// Both wait for the store first, so that each step of a test sees the one before it done.
    app::AppModel *operator->() { return &**this; }
    app::AppModel &operator*();
    app::AppModel &withoutWaiting() { return *m_app; }
    storage::Files &files();
    QString path(const QString &relative = {}) const { return QDir::cleanPath(m_folder.filePath("data/" + relative)); }
    storage::Place place() const { return placeAt(path()); }
    void close() { m_app.reset(); }
    void reopen();
    /// As it is on the disk.
    classroom::Tally tally(const QString &category, const QString &player = {});

private:
    QTemporaryDir m_folder;
    quint64 m_seed;
    play::Timing m_timing;
    std::unique_ptr<app::AppModel> m_app;
};

/// Takes a folder away for as long as it lives. A file in its place keeps it from being made again.
class Away {
public:
    explicit Away(QString folder, bool isBlocked = false);
    ~Away();
    Q_DISABLE_COPY_MOVE(Away)

private:
    QString m_folder;
};

words::SharedList listOf(const QStringList &words, const QString &language = QStringLiteral("en"));
/// Saves these words, each with an optional clue and sentence after tabs, as an own list, and starts a round from it.
void startRound(app::AppModel &app, const QStringList &words, play::HangmanSetup setup = {});
/// The same for a sitting of Spell it.
void startSitting(app::AppModel &app, const QStringList &words, spelling::Way way = spelling::Way::Look);
/// Gives the current player so many good days on each word of the sitting's list, and begins it afresh.
void passGoodDays(app::AppModel &app, int days);
/// Writes the next word, rightly or else wrongly and then corrected. False once the sitting is finished.
bool spellNext(play::SpellingController &spelling, bool isRight);
/// The cell of the first ship that the side to move has yet to find, or else one of open water.
battleship::Cell cellToFire(const wordships::Game &game, bool hits);
/// Finds and spells so many ships for whoever is to move.
void takeShips(play::ShipsController &ships, int count);
/// Adds pupils until there are so many players, and sets them a list that most of them have practised. Gives its id.
QString fillClass(app::AppModel &app, int players, const QStringList &words);
classroom::GameResult roundResult(int wrongGuesses, bool won = true);

/// Makes one legal move for a person here, if one is due.
bool makeMove(play::Match &match);
/// False if the match gets stuck.
bool playOut(play::Match &match);
/// Wins against the computer without a miss, by looking at its fleet.
void sinkEverything(play::BattleshipMatch &match);
bool waitForTurn(const play::BattleshipMatch &match);

} // namespace tests

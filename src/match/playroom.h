#pragma once

#include "match/battleshiptable.h"
#include "match/hangmantable.h"
#include "match/session.h"

namespace match {

/// Everything behind the window: the data folder, who is playing, their two tables and their network session.
class Playroom : public QObject {
    Q_OBJECT
public:
    Playroom(const QString &folder, quint64 seed, const Timing &timing = {}, net::Link::Timing linkTiming = {});
    ~Playroom() override;

    storage::Store &store() { return m_store; }
    BattleshipTable &battleship() { return m_battleship; }
    HangmanTable &hangman() { return m_hangman; }
    Table &table(storage::GameKind game);
    Session &session() { return m_session; }
    /// Without an id while nobody is playing.
    const storage::Player &player() const { return m_hangman.player(); }
    std::vector<storage::Player> players() { return m_store.now().roster.all(); }

    /// False if there is nobody to return to.
    bool returnToLastPlayer();
    /// Makes the player of this name the current one, adding them if they are new.
    Verdict join(const QString &typedName);
    /// The same for a second player at this computer, who does not become the current one.
    validation::Checked<storage::Player> joinAsRival(const QString &typedName);
    void switchTo(const QString &id);
    Verdict rename(const QString &id, const QString &typedName);
    void remove(const QString &id);
    void reset(const QString &id);

    /// Reads the records in the background, and answers with hilltopFound().
    void findHilltop();

Q_SIGNALS:
    void playerChanged();
    void hilltopFound(const std::optional<storage::Player> &holder);

private:
    void seat(const storage::Player &player);

    storage::Store m_store;
    BattleshipTable m_battleship;
    HangmanTable m_hangman;
    Session m_session;
};

} // namespace match

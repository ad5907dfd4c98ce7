#pragma once

#include "play/gametype.h"
#include "storage/playerdirectory.h"

namespace play {

/// What a page may show in place of its match, which then waits behind it.
enum class Pastime { None, Spelling, Puzzle, Voyage };

constexpr const char *nameOf(Pastime value)
{
    switch (value) {
    case Pastime::None: return "none";
    case Pastime::Spelling: return "spell";
    case Pastime::Puzzle: return "puzzle";
    case Pastime::Voyage: return "voyage";
    }
    return nullptr;
}

/// One page's current match for the current player. It starts matches, saves them after every change, brings them
/// back, and records each result exactly once. A new match arrives a moment after it is asked for, with replaced().
class MatchController : public QObject {
    Q_OBJECT
public:
    ~MatchController() override;

    core::GameKind kind() const { return m_kind; }
    const classroom::Player &player() const { return m_players.current(); }
    /// The player's totals as they stood before the current match.
    const classroom::Player &playerBefore() const { return m_playerBefore; }
    /// Null until open() has finished.
    Match *current() const { return m_match.get(); }
    /// Whether another match is on its way.
    bool isLoading() const { return m_answered != m_requested; }

    /// It is kept for each player. A network match comes before it.
    Pastime pastime() const { return m_match && m_match->isRemote() ? Pastime::None : m_pastime; }
    void setPastime(Pastime pastime);

    /// Makes sure that there is a match: the player's saved one, else a new one.
    void open();
    /// Starts a match with the last choices. One that is under way counts as given up.
    virtual void playAgain() = 0;
    /// Shows a network match, which its session saves. The local match waits, saved, until putAway().
    void adoptRemote(const std::shared_ptr<Match> &match, bool isHost);
    void putAway();
    /// Newest first.
    void fetchFinished(const QObject *context, const std::function<void(const std::vector<SharedRecord> &)> &done);

Q_SIGNALS:
    void replaced();
    /// Also when the same one is chosen again.
    void pastimeChosen();
    void changed();
    /// A result has been queued for the disk.
    void recorded();

protected:
    MatchController(storage::Store &store, storage::PlayerDirectory &players, core::GameKind kind, Timing timing);

    /// Runs `work` on the store's thread and then `done` here, unless another match has been asked for by then.
    template <typename Work, typename Done> void request(const Work &work, const Done &done)
    {
        m_store.fetch(work, this, [this, done, request = ++m_requested](const auto &result) {
            if (request != m_requested)
                return;
            m_answered = request;
            done(result);
        });
    }
    /// Replaces the current match, whose save is thrown away.
    void adopt(const Record &record);
    /// Takes up the best saved match that is wanted. `isWanted` runs on the store's thread.
    void resume(const std::function<bool(const Record &)> &isWanted, const std::function<void()> &otherwise);
    /// Gives up a local match that is under way, and gives its series with that counted.
    Series abandon();
    /// Seat 0 is the player; seat 1 is the player with that id, else the computer.
    static Occupants seatsFor(storage::Files &files, const classroom::Player &player, const QString &secondPlayerId);
    /// Newest first.
    static std::vector<SharedRecord> finishedGames(storage::Files &files, const QString &playerId, core::GameKind kind);

    storage::Store &store() const { return m_store; }
    QString kindName() const { return QString::fromLatin1(nameOf(m_kind)); }
    void rememberChoices(const QJsonObject &choices);

    /// Called when another player takes over, before any of their matches arrives.
    virtual void loadChoices(const QJsonObject &choices) = 0;
    /// Gives a match what it needs to be played and is not in its record.
    virtual void prepare(Match &match, bool isHost) = 0;
    /// Called with a settled game before its save is thrown away. It may be repeated after a crash.
    virtual void conclude(const Record &) {}

private:
    void place(std::shared_ptr<Match> match, bool isHost = false);
    void persist();
    void recordResults(const Record &record, const QJsonObject &json);
    void refreshNames();
    storage::SaveKey keyOf(const Record &record) const;

    storage::Store &m_store;
    storage::PlayerDirectory &m_players;
    core::GameKind m_kind;
    Timing m_timing;
    std::shared_ptr<Match> m_match;
    classroom::Player m_playerBefore;
    std::optional<Proof> m_concludedWith;
    Pastime m_pastime = Pastime::None;
    bool m_hasChosenPastime = false;
    int m_requested = 0;
    int m_answered = 0;
};

} // namespace play

#pragma once

#include "play/gametype.h"
#include "play/services.h"

namespace play {

/// The activity of a page's match. It records each result exactly once.
class MatchController : public Activity {
    Q_OBJECT
public:
    ~MatchController() override;

    /// The player's totals as they stood before the current match.
    const classroom::Player &playerBefore() const { return m_playerBefore; }
    /// Null until it is open.
    Match *current() const { return m_match.get(); }
    bool isOpen() const override { return m_match != nullptr; }
    bool isPressing() const override { return m_match && m_match->isRemote(); }

    /// Starts a match with the last choices. One that is under way counts as given up.
    virtual void playAgain() = 0;
    /// Shows a network match, which its session saves. The local match waits, saved, until putAway().
    void adoptRemote(const std::shared_ptr<Match> &match, bool isHost);
    /// Newest first.
    QFuture<std::vector<SharedRecord>> fetchFinished();

Q_SIGNALS:
    /// A result has been queued for the disk.
    void recorded();

protected:
    MatchController(Services &services, core::GameKind game);

    /// Replaces the current match, whose save is thrown away.
    void adopt(const Record &record);
    /// Takes up the best saved match that is wanted. `isWanted` runs on the store's thread.
    void resume(const std::function<bool(const Record &)> &isWanted, const std::function<void()> &otherwise);
    /// Gives up a local match that is under way, and gives its series with that counted.
    Series abandon();
    /// Seat 0 is the player; seat 1 is the player with that id, else the computer.
    static Occupants seatsFor(storage::Files &files, const classroom::Player &player, const QString &secondPlayerId);
    /// Newest first.
    static std::vector<SharedRecord> finishedGames(storage::Files &files, const QString &playerId, core::GameKind game);

    /// Called when another player takes over, before any of their matches arrives.
    virtual void loadChoices(const QJsonObject &choices) = 0;
    /// Gives a match what it needs to be played and is not in its record.
    virtual void prepare(Match &match, bool isHost) = 0;
    /// Called with a settled game, whose save is thrown away by `done`. It may be repeated after a crash.
    virtual void conclude(const Record &record, const std::function<void()> &done) = 0;

private:
    void openLast() override;
    void clear() final;
    QStringList wordsInPlay() const final
    {
        return m_match && !m_match->isRemote() ? m_match->record().words() : QStringList();
    }
    void place(std::shared_ptr<Match> match, bool isHost = false);
    void persist();
    void recordResults(const Record &record, const QJsonObject &json);
    void refreshNames();

    std::shared_ptr<Match> m_match;
    classroom::Player m_playerBefore;
    std::optional<Proof> m_concludedWith;
};

} // namespace play

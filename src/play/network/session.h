#pragma once

#include "net/doorway.h"
#include "net/link.h"
#include "play/matchcontroller.h"
#include "play/network/conversation.h"

namespace play {

/// The current player's network play: a conversation, the link that carries it and the file that keeps it.
class Session : public QObject {
    Q_OBJECT
public:
    using Controllers = std::function<MatchController &(core::GameKind)>;

    Session(storage::Store &store, storage::PlayerDirectory &players, Controllers controllers, Timing timing,
            net::Link::Timing linkTiming = {});
    ~Session() override;

    void host(const net::Invitation &invitation, core::GameKind game, const QJsonObject &setup);
    void join(const net::Invitation &invitation);
    /// Takes up the session that the player left unfinished, if any.
    void resume();
    /// Stops without ending the session, as when the player changes.
    void suspend();
    /// Ends the session, resigning a game in progress.
    void leave();
    /// Agrees to the host's rules, or asks for a rematch.
    void askToPlay();
    void say(const QString &text);

    bool isActive() const { return m_conversation != nullptr; }
    bool isConnected() const { return isActive() && m_conversation->isConnected(); }
    const net::Link &link() const { return m_link; }
    /// Where guests without the code ask. It is open only while a fresh host waits.
    net::Doorway &doorway() { return m_doorway; }
    /// Empty while no session is active.
    const ConversationState &state() const;
    const QString &ownName() const { return m_players.current().name; }
    /// Null before the first game.
    Match *match() const { return isActive() ? m_conversation->match().get() : nullptr; }

Q_SIGNALS:
    void changed();
    void gameBegan(core::GameKind game);
    void heard(const QString &text);
    void ended();

private:
    void begin(const QString &saveId);
    void restore(const storage::SavedGame &saved);
    void save();
    void end();
    void followConversation();
    void tendDoorway();

    storage::Store &m_store;
    storage::PlayerDirectory &m_players;
    Controllers m_controllers;
    Timing m_timing;
    net::Link m_link;
    net::Doorway m_doorway;
    std::optional<core::GameKind> m_announced;
    storage::SaveKey m_key;
    std::unique_ptr<Conversation> m_conversation;
    QTimer m_saveTimer;
    QTimer m_leaveTimer;
};

} // namespace play

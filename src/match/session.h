#pragma once

#include "match/mailbox.h"
#include "match/table.h"
#include "net/link.h"

namespace match {

constexpr int maxChatLength = 200;

struct ChatLine {
    bool isOwn = false;
    QString text;
};

/// A run of network games with one other player. Its mailbox is saved together with the game, so both sides go on from
/// the same move after any break.
class Session : public QObject {
    Q_OBJECT
public:
    using Tables = std::array<Table *, 2>; ///< By storage::GameKind.

    Session(storage::Store &store, Tables tables, net::Link::Timing timing = {});
    ~Session() override;

    void host(const net::Invitation &invitation, storage::GameKind game, const QJsonObject &setup);
    void join(const net::Invitation &invitation);
    /// Takes up the session that the tables' player left unfinished, if any.
    bool resume();
    /// Stops without ending the session, as when the player changes.
    void suspend();
    /// Ends the session, resigning a game in progress.
    void leave();
    /// Agrees to the host's rules, or asks for a rematch.
    void askToPlay();
    void say(const QString &text);

    bool isActive() const { return m_isActive; }
    bool isHost() const { return m_state.isHost; }
    const net::Link &link() const { return m_link; }
    const Mailbox &mailbox() const { return m_state.mailbox; }
    bool isConnected() const { return m_link.isUp() && m_isSynced; }
    QString rivalName() const { return m_state.rival; }
    bool hasRivalLeft() const { return m_state.hasRivalLeft; }
    /// Whether this side (0) or the other (1) is waiting to start.
    bool wantsToPlay(int side) const { return m_state.wants.at(side); }
    /// The game and setup on offer, once known.
    std::optional<storage::GameKind> game() const { return m_state.game; }
    QJsonObject setup() const { return m_state.setup; }
    /// Null before the first game.
    Match *match() const { return m_match; }
    const std::vector<ChatLine> &chat() const { return m_state.chat; }

Q_SIGNALS:
    void changed();
    void gameBegan(storage::GameKind game);
    void heard(const QString &text);
    void ended();

private:
    struct State {
        storage::SaveKey key;
        bool isHost = false;
        std::optional<storage::GameKind> game;
        QJsonObject setup;
        QString rival;
        int gamesPlayed = 0;
        std::array<bool, 2> wants{};
        bool hasRivalLeft = false;
        Mailbox mailbox;
        std::vector<ChatLine> chat;
        /// Finding that a fleet cannot be placed is slow, so a host may not ask for that without pause.
        net::Allowance badOffers{10, 1};
    };

    void begin(bool isHost);
    void end();
    Table &table() const;
    void post(QJsonObject message);
    void saveSoon();
    void save();
    QJsonObject record() const;
    bool restore(const storage::SavedGame &saved);
    void transmit();
    void hear(const QJsonObject &message);
    /// A guest who has sent nothing yet holds no place. Whoever comes next gets the offer from the start.
    bool isSeatFree() const;
    void acknowledge(int count);
    bool handle(const QJsonObject &message);
    bool takeOffer(const QJsonObject &message);
    void startIfBothWant();
    void watch(std::unique_ptr<Match> match);
    void addChat(bool isOwn, const QString &text);
    void showLinkState();

    storage::Store &m_store;
    Tables m_tables;
    net::Link m_link;
    State m_state;
    bool m_isActive = false;
    QPointer<Match> m_match;
    bool m_isSynced = false;
    QTimer m_saveTimer;
    QTimer m_leaveTimer;
};

} // namespace match

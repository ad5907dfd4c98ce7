#pragma once

#include "net/ratelimiter.h"
#include "play/gametype.h"
#include "play/network/mailbox.h"

namespace play {

struct ChatLine {
    bool isOwn = false;
    QString text;
};

/// What two programs have agreed and played so far. It is saved as a whole.
struct ConversationState {
    bool isHost = false;
    QString id = {}; ///< Chosen by the host, so that a returning guest can tell a new offer from the old one.
    std::optional<core::GameKind> game = {};
    QJsonObject setup = {};
    QString rival = {};
    int gamesPlayed = 0;
    std::array<bool, 2> wantsToPlay{}; ///< This side, and the other.
    bool hasRivalLeft = false;
    /// One side has lost moves that the other has seen, or will not take one. No more can be played.
    bool isOutOfStep = false;
    Mailbox mailbox = {};
    std::vector<ChatLine> chat = {};
    bool wasGuestTooOld = false; ///< For the rules on offer, so that the seat is still free.
};

/// The protocol of a run of network games. It has no socket and no disk: it asks its owner to send and to save.
class Conversation : public QObject {
    Q_OBJECT
public:
    struct Snapshot {
        QJsonObject json;
        Mailbox::Counts counts;
    };

    Conversation(Occupant player, Timing timing);
    /// Makes this the host's side.
    void offer(core::GameKind game, const QJsonObject &setup);
    /// False if the JSON makes no sense.
    bool restore(const QJsonObject &json);
    Snapshot snapshot() const;
    void noteSave(const Mailbox::Counts &counts, bool hasSucceeded);

    const ConversationState &state() const { return m_state; }
    /// Null before the first game.
    const std::shared_ptr<Match> &match() const { return m_match; }
    bool isConnected() const { return m_isSynced; }
    /// A guest who has sent nothing yet holds no place. Whoever comes next gets the offer from the start.
    bool isSeatFree() const { return m_state.isHost && m_state.mailbox.received() == 0; }

    void linkOpened();
    void linkClosed();
    void heartbeat();
    void hear(const net::Message &message);

    /// Agrees to the host's rules, or asks for a rematch.
    void askToPlay();
    void say(const QString &text);
    /// Sent at once, as nothing will be saved any more.
    void sayGoodbye();

Q_SIGNALS:
    void sending(const net::Message &message);
    /// Not at once: a move and the messages that it causes must be saved together.
    void needsSaving();
    void changed();
    void gameBegan();
    void heard(const QString &text);

private:
    void post(net::Content content);
    void transmit();
    void hearSync(net::Sync sync);
    void hearAck(const net::Ack &ack);
    void hearRefusal(const net::Refused &refused);
    bool take(const net::Content &content);
    bool takeOffer(const net::Offer &offer);
    bool takeReady();
    void takeLeave();
    void fallOutOfStep();
    void startIfBothWant();
    void watch(const Record &record);
    void addChat(bool isOwn, const QString &text);
    void publish();

    Occupant m_player;
    Timing m_timing;
    ConversationState m_state;
    std::shared_ptr<Match> m_match;
    bool m_isSynced = false;
    int m_refusedNumber = 0;
    int m_acksSinceRefusal = 0;
    /// Finding that a fleet cannot be placed is slow, so a host may not ask for that without pause.
    net::RateLimiter m_badOffers{10, 1};
};

} // namespace play

#pragma once

#include "net/invitation.h"
#include "net/messages.h"
#include "net/wire.h"

#include <QPointer>
#include <QTcpServer>

#include <map>

namespace net {

enum class Trouble {
    None,
    PortInUse,
    CannotListen,
    Refused,
    Unreachable,
    WrongSecret,
    Occupied,
    OtherVersion,
    NotAGame,
    Declined,
    AskedTooOften,
    NoLongerWaiting,
    Dropped
};

/// Keeps a host and its one guest connected: the handshake, the heartbeat and reconnecting.
class Link : public QObject {
    Q_OBJECT
public:
    struct Timing {
        int heartbeatMs = 2000;
        int silenceMs = 7000;
    };

    Link(Timing timing, QObject *parent);

    /// Listens on the invitation's address alone; port 0 takes any. The token is that of a guest who was let in before.
    void host(const Invitation &invitation, const QString &guestToken);
    /// Keeps trying until closed. The token tells the host that a returning guest is the same one.
    void join(const Invitation &invitation, const QString &token);
    void close();
    /// Lets the host take any guest again.
    void forgetGuest() { m_token.clear(); }

    const Invitation &invitation() const { return m_invitation; }
    const QString &guestToken() const { return m_token; }
    bool isUp() const { return m_isUp; }
    bool isWaitingForAnyGuest() const { return m_server.isListening() && m_token.isEmpty(); }
    Trouble trouble() const { return m_trouble; }
    void send(const Message &message);

Q_SIGNALS:
    void stateChanged();
    void opened();
    void received(const net::Message &message);
    void heartbeat();
    /// Someone without the secret asks to be let in. The link is done with their wire.
    void knocked(net::Wire *wire, const QJsonObject &knock);

private:
    void beat();
    void listen();
    void admitStrangers();
    void judge(Wire *stranger, const QJsonObject &hello);
    void dial();
    void hearHost(const QJsonObject &message);
    void setState(bool isUp, Trouble trouble);

    Timing m_timing;
    Invitation m_invitation;
    QString m_token;
    bool m_isHost = false;
    bool m_isUp = false;
    Trouble m_trouble = Trouble::None;
    QTcpServer m_server;
    QPointer<Wire> m_peer;
    QList<QPointer<Wire>> m_strangers;
    std::map<QString, RateLimiter> m_attempts;
    QTimer m_heartbeat;
};

} // namespace net

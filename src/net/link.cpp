#include "net/link.h"

#include "net/networks.h"

#include <QLoggingCategory>
#include <QNetworkProxy>

namespace net {
namespace {
Q_LOGGING_CATEGORY(linkLog, "pencilgames.net", QtWarningMsg)
} // namespace

Link::Link(Timing timing, QObject *parent) : QObject(parent), m_timing(timing)
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_server, &QTcpServer::newConnection, this, &Link::admitStrangers);
    connect(&m_heartbeat, &QTimer::timeout, this, &Link::beat);
}

void Link::host(const Invitation &invitation, const QString &guestToken)
{
    m_isHost = true;
    m_invitation = invitation;
    m_token = guestToken;
    m_heartbeat.start(m_timing.heartbeatMs);
    listen();
}

void Link::join(const Invitation &invitation, const QString &token)
{
    m_isHost = false;
    m_invitation = invitation;
    m_token = token;
    m_heartbeat.start(m_timing.heartbeatMs);
    dial();
}

void Link::close()
{
    m_heartbeat.stop();
    m_server.close();
    m_strangers << m_peer;
    for (Wire *wire : std::exchange(m_strangers, {}))
        if (wire != nullptr)
            wire->finish();
    m_peer = nullptr;
    m_isUp = false;
    m_trouble = Trouble::None;
}

void Link::send(const Message &message)
{
    if (m_isUp && m_peer)
        m_peer->send(toJson(message));
}

void Link::setState(bool isUp, Trouble trouble)
{
    if (m_isUp == isUp && m_trouble == trouble)
        return;
    m_isUp = isUp;
    m_trouble = trouble;
    Q_EMIT stateChanged();
}

void Link::beat()
{
    if (m_isUp)
        Q_EMIT heartbeat();
    else if (m_isHost && !m_server.isListening())
        listen();
    else if (!m_isHost && !m_peer)
        dial();
}

void Link::listen()
{
    const QString address =
        hostingNetworks(m_invitation.address).size() > 1 ? listeningAddress() : m_invitation.address;
    if (m_server.listen(QHostAddress(address), m_invitation.port)) {
        m_invitation.port = m_server.serverPort();
        setState(false, Trouble::None);
    } else {
        qCInfo(linkLog) << "Cannot listen:" << m_server.errorString();
        setState(false, m_server.serverError() == QAbstractSocket::AddressInUseError ? Trouble::PortInUse
                                                                                     : Trouble::CannotListen);
    }
}

void Link::admitStrangers()
{
    constexpr qsizetype mostStrangers = 32;
    while (QTcpSocket *socket = m_server.nextPendingConnection()) {
        auto *stranger = new Wire(socket, m_timing.silenceMs, this);
        connect(stranger, &Wire::received, this, [this, stranger](const QJsonObject &message) {
            if (stranger == m_peer)
                Q_EMIT received(messageFrom(message));
            else
                judge(stranger, message);
        });
        m_strangers.removeAll(nullptr);
        m_strangers << stranger;
        // The oldest makes room, so silent connections can never keep the real guest out.
        if (m_strangers.size() > mostStrangers)
            m_strangers.takeFirst()->finish();
    }
}

void Link::judge(Wire *stranger, const QJsonObject &hello)
{
    constexpr std::size_t mostAddresses = 1000;
    const auto refuse = [&](const char *reason) {
        qCInfo(linkLog) << "A guest was denied:" << reason;
        stranger->send(denial(reason));
        stranger->finish();
    };
    m_strangers.removeAll(stranger);
    if (m_attempts.size() > mostAddresses)
        m_attempts.clear();
    RateLimiter &attempts = m_attempts.try_emplace(stranger->socket().peerAddress().toString(), 5, 1).first->second;
    const QString token = hello["token"].toString();
    const bool isReturning = !m_token.isEmpty() && token == m_token;
    if (hello["type"] == "knock" && hello["version"] == protocolVersion) {
        stranger->disconnect(this);
        Q_EMIT knocked(stranger, hello);
    } else if (hello["type"] != "hello" || hello["version"] != protocolVersion) {
        refuse("version");
    } else if (!isReturning && !attempts.allowsMore()) {
        refuse("wait");
    } else if (hello["secret"] != m_invitation.secret || token.isEmpty() || token.size() > 64) {
        attempts.spend();
        refuse("secret");
    } else if (!isReturning && !m_token.isEmpty()) {
        refuse("occupied");
    } else {
        if (m_peer)
            m_peer->finish();
        m_peer = stranger;
        m_token = token;
        connect(stranger, &Wire::closed, this, [this] { setState(false, Trouble::Dropped); });
        stranger->send({{"type", "welcome"}, {"version", protocolVersion}});
        setState(true, Trouble::None);
        Q_EMIT opened();
    }
}

void Link::dial()
{
    auto *socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    m_peer = new Wire(socket, m_timing.silenceMs, this);
    connect(socket, &QTcpSocket::connected, m_peer, [this, wire = m_peer.data()] {
        wire->send(
            {{"type", "hello"}, {"version", protocolVersion}, {"secret", m_invitation.secret}, {"token", m_token}});
    });
    connect(m_peer, &Wire::received, this, &Link::hearHost);
    connect(m_peer, &Wire::closed, this, [this, wire = m_peer.data()](QAbstractSocket::SocketError why) {
        qCInfo(linkLog) << "The connection closed:" << why;
        // A host answers every greeting, so whatever takes the call and says nothing is something else.
        const Trouble failure = why == QAbstractSocket::ConnectionRefusedError ? Trouble::Refused
                                : wire->hasConnected()                         ? Trouble::NotAGame
                                                                               : Trouble::Unreachable;
        const bool isHostStuck =
            m_trouble == Trouble::Dropped && why == QAbstractSocket::SocketTimeoutError && wire->hasConnected();
        setState(false, m_isUp || isHostStuck ? Trouble::Dropped : failure);
    });
    socket->connectToHost(m_invitation.address, m_invitation.port);
}

void Link::hearHost(const QJsonObject &message)
{
    if (m_isUp) {
        Q_EMIT received(messageFrom(message));
        return;
    }
    if (message["type"] == "welcome" && message["version"] == protocolVersion) {
        setState(true, Trouble::None);
        Q_EMIT opened();
        return;
    }
    m_peer->finish();
    const QString reason = message["reason"].toString();
    if (reason == u"wait")
        return;
    m_heartbeat.stop();
    const bool isFromAGame =
        (message["type"] == "denied" || message["type"] == "welcome") && message["version"].isDouble();
    setState(false, reason == u"secret"     ? Trouble::WrongSecret
                    : reason == u"occupied" ? Trouble::Occupied
                    : isFromAGame           ? Trouble::OtherVersion
                                            : Trouble::NotAGame);
}

} // namespace net

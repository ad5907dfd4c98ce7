#include "net/gamefinder.h"

#include "net/networks.h"

#include <QJsonArray>
#include <QNetworkDatagram>
#include <QNetworkProxy>

#include <algorithm>

namespace net {

GameFinder::GameFinder(Link::Timing timing) : m_timing(timing)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.bind(QHostAddress(listeningAddress()), announcementPort(),
                  QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
    connect(&m_socket, &QUdpSocket::readyRead, this, &GameFinder::readAnnouncements);
    connect(&m_heartbeat, &QTimer::timeout, this, &GameFinder::beat);
    m_heartbeat.start(timing.heartbeatMs / 2);
}

QList<GameFinder::OpenGame> GameFinder::games() const
{
    QList<OpenGame> games;
    for (const Heard &heard : m_heard)
        games << heard.game;
    return games;
}

void GameFinder::readAnnouncements()
{
    constexpr qsizetype mostGames = 32;
    constexpr qsizetype mostForOneAddress = 4;
    // One at a time, so that a flood cannot keep the window from painting. The socket signals again for the next.
    const QNetworkDatagram datagram = m_socket.receiveDatagram(Announcement::mostBytes + 1);
    const auto announcement = Announcement::parse(datagram.data());
    if (!announcement)
        return;
    const Heard fresh{{datagram.senderAddress().toString(), *announcement}, QDeadlineTimer(m_timing.silenceMs / 2)};
    const auto isNeighbour = [&](const Heard &heard) { return heard.game.address == fresh.game.address; };
    const auto known = std::ranges::find_if(m_heard, [&](const Heard &heard) {
        return isNeighbour(heard) && heard.game.announcement.port == announcement->port;
    });
    if (known != m_heard.end() && known->game == fresh.game) {
        *known = fresh;
        return;
    }
    const bool hasRoom = m_heard.size() < mostGames && std::ranges::count_if(m_heard, isNeighbour) < mostForOneAddress;
    if (!m_newGames.allowsMore() || (known == m_heard.end() && !hasRoom))
        return;
    m_newGames.spend();
    if (known != m_heard.end())
        *known = fresh;
    else
        m_heard << fresh;
    Q_EMIT gamesChanged();
}

void GameFinder::beat()
{
    if (m_wire && m_pictures)
        m_wire->send({{"type", "waiting"}});
    if (m_heard.removeIf([](const Heard &heard) { return heard.expiry.hasExpired(); }) > 0)
        Q_EMIT gamesChanged();
}

void GameFinder::ask(const OpenGame &game, const QString &ownName)
{
    if (m_asked == game)
        return;
    stopAsking();
    m_asked = game;
    auto *socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    m_wire = new Wire(socket, m_timing.silenceMs, this);
    connect(socket, &QTcpSocket::connected, m_wire, [wire = m_wire.data(), ownName] {
        wire->send({{"type", "knock"}, {"version", protocolVersion}, {"name", ownName}});
    });
    connect(m_wire, &Wire::received, this, &GameFinder::hearHost);
    connect(m_wire, &Wire::closed, this, [this](QAbstractSocket::SocketError why) {
        endRequest(m_pictures || why == QAbstractSocket::ConnectionRefusedError ? Trouble::NoLongerWaiting
                                                                                : Trouble::Unreachable);
    });
    socket->connectToHost(game.address, game.announcement.port);
    Q_EMIT requestChanged();
}

void GameFinder::stopAsking()
{
    endRequest(Trouble::None);
}

void GameFinder::endRequest(Trouble trouble)
{
    if (m_wire)
        m_wire->finish();
    m_wire = nullptr;
    m_asked.reset();
    m_pictures.reset();
    m_trouble = trouble;
    Q_EMIT requestChanged();
}

void GameFinder::hearHost(const QJsonObject &message)
{
    if (!m_asked)
        return;
    if (message["type"] == "waiting") {
        const QJsonArray drawn = message["pictures"].toArray();
        const Pictures pictures{drawn.at(0).toInt(-1), drawn.at(1).toInt(-1), drawn.at(2).toInt(-1)};
        if (std::ranges::any_of(pictures, [](int picture) { return picture < 0 || picture >= pictureCount; }))
            endRequest(Trouble::NotAGame);
        else if (std::exchange(m_pictures, pictures) != pictures)
            Q_EMIT requestChanged();
    } else if (message["type"] == "invited") {
        const Invitation invitation{m_asked->address, m_asked->announcement.port, message["secret"].toString()};
        stopAsking();
        Q_EMIT invited(invitation);
    } else {
        const QString reason = message["reason"].toString();
        endRequest(reason == u"declined"   ? Trouble::Declined
                   : reason == u"occupied" ? Trouble::NoLongerWaiting
                   : reason == u"wait"     ? Trouble::AskedTooOften
                                           : Trouble::NotAGame);
    }
}

} // namespace net

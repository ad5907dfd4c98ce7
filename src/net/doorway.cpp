#include "net/doorway.h"

#include "net/networks.h"

#include <QJsonArray>
#include <QNetworkProxy>
#include <QRandomGenerator>

namespace net {
namespace {

QJsonObject waitingWith(const Pictures &pictures)
{
    return {{"type", "waiting"}, {"pictures", QJsonArray{pictures[0], pictures[1], pictures[2]}}};
}

} // namespace

Doorway::Doorway(int heartbeatMs)
{

    m_heartbeat.setInterval(heartbeatMs / 2);
    connect(&m_heartbeat, &QTimer::timeout, this, &Doorway::beat);
}

void Doorway::open(const Invitation &invitation, const QString &name, core::GameKind game)
{
    if (m_heartbeat.isActive())
        return;
    m_announcement = {name, game, invitation.port};
    m_secret = invitation.secret;
    for (const Network &network : hostingNetworks(invitation.address)) {
        auto socket = std::make_unique<QUdpSocket>();
        socket->setProxy(QNetworkProxy::NoProxy);
        if (!network.broadcast.isEmpty() && socket->bind(QHostAddress(network.address)))
            m_heralds.emplace_back(std::move(socket), QHostAddress(network.broadcast));
    }
    m_heartbeat.start();
    beat();
}

void Doorway::close()
{
    m_heartbeat.stop();
    m_heralds.clear();
    while (first() != nullptr)
        answerFirst(denial("occupied"));
}

void Doorway::beat()
{
    for (const auto &[socket, broadcast] : m_heralds)
        socket->writeDatagram(m_announcement.toDatagram(), broadcast, announcementPort());
    for (const Request &request : m_requests)
        request.wire->send(waitingWith(request.pictures));
}

void Doorway::receive(Wire *wire, const QJsonObject &knock)
{
    constexpr std::size_t mostAddresses = 1000;
    constexpr qsizetype mostWaiting = 8;
    if (m_knocks.size() > mostAddresses)
        m_knocks.clear();
    RateLimiter &knocks = m_knocks.try_emplace(wire->socket().peerAddress().toString(), 3, 0.2).first->second;
    const QString name = playerNameIn(knock["name"]);
    const char *refusal = !m_heartbeat.isActive()                                    ? "occupied"
                          : name.isEmpty()                                           ? "declined"
                          : !knocks.allowsMore() || m_requests.size() >= mostWaiting ? "wait"
                                                                                     : nullptr;
    if (refusal != nullptr) {
        wire->send(denial(refusal));
        wire->finish();
        return;
    }
    knocks.spend();
    // The host draws them, so that nobody can ask with the pictures that they saw on another guest's screen.
    Pictures pictures{};
    for (int &picture : pictures)
        picture = QRandomGenerator::system()->bounded(pictureCount);
    wire->setParent(this);
    connect(wire, &Wire::closed, this, [this, wire] {
        m_requests.removeIf([wire](const Request &request) { return request.wire == wire; });
        Q_EMIT changed();
    });
    m_requests.append({wire, name, pictures});
    wire->send(waitingWith(pictures));
    Q_EMIT changed();
}

void Doorway::letIn()
{
    answerFirst({{"type", "invited"}, {"secret", m_secret}});
}

void Doorway::turnAway()
{
    answerFirst(denial("declined"));
}

void Doorway::answerFirst(const QJsonObject &answer)
{
    if (m_requests.isEmpty())
        return;
    const Request request = m_requests.takeFirst();
    request.wire->send(answer);
    request.wire->finish();
    Q_EMIT changed();
}

} // namespace net

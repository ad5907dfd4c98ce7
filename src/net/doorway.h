#pragma once

#include "net/announcement.h"
#include "net/invitation.h"
#include "net/wire.h"

#include <QPointer>
#include <QUdpSocket>

#include <array>
#include <map>
#include <memory>

namespace net {

/// Which pictures both screens show, so that a host can tell a friend's request from a namesake's.
using Pictures = std::array<int, 3>;
constexpr int pictureCount = 16;

/// A waiting host's side of joining without a code: it announces the game, and holds those who ask until the host
/// has decided. Only a guest who is let in is told the secret.
class Doorway : public QObject {
    Q_OBJECT
public:
    struct Request {
        QPointer<Wire> wire;
        QString name;
        Pictures pictures;
    };

    explicit Doorway(int heartbeatMs);

    /// Does nothing if it is open already.
    void open(const Invitation &invitation, const QString &name, core::GameKind game);
    /// Whoever still waits is told that the seat is gone.
    void close();
    void receive(Wire *wire, const QJsonObject &knock);

    /// The one who has waited longest, or null.
    const Request *first() const { return m_requests.isEmpty() ? nullptr : &m_requests.front(); }
    void letIn();
    void turnAway();

Q_SIGNALS:
    void changed();

private:
    void beat();
    void answerFirst(const QJsonObject &answer);

    Announcement m_announcement;
    QString m_secret;
    /// A socket on each network, with its broadcast address.
    std::vector<std::pair<std::unique_ptr<QUdpSocket>, QHostAddress>> m_heralds;
    QTimer m_heartbeat;
    QList<Request> m_requests;
    std::map<QString, RateLimiter> m_knocks;
};

} // namespace net

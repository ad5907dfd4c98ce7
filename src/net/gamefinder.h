#pragma once

#include "net/doorway.h"
#include "net/link.h"

#include <QDeadlineTimer>

namespace net {

/// A guest's side of joining without a code. It only listens, until it is told to ask one host.
class GameFinder : public QObject {
    Q_OBJECT
public:
    struct OpenGame {
        QString address;
        Announcement announcement;
        bool operator==(const OpenGame &) const = default;
    };

    explicit GameFinder(Link::Timing timing = {});

    /// In the order in which they were first heard of.
    QList<OpenGame> games() const;
    void ask(const OpenGame &game, const QString &ownName);
    void stopAsking();

    /// Nothing while no request is open.
    const std::optional<OpenGame> &asked() const { return m_asked; }
    /// Nothing until the host has the request.
    const std::optional<Pictures> &pictures() const { return m_pictures; }
    /// Why the last request came to nothing.
    Trouble trouble() const { return m_trouble; }

Q_SIGNALS:
    void gamesChanged();
    void requestChanged();
    void invited(const net::Invitation &invitation);

private:
    struct Heard {
        OpenGame game;
        QDeadlineTimer expiry;
    };

    void readAnnouncements();
    void beat();
    void hearHost(const QJsonObject &message);
    void endRequest(Trouble trouble);

    Link::Timing m_timing;
    QUdpSocket m_socket;
    RateLimiter m_newGames{32, 4};
    QTimer m_heartbeat;
    QList<Heard> m_heard;
    QPointer<Wire> m_wire;
    std::optional<OpenGame> m_asked;
    std::optional<Pictures> m_pictures;
    Trouble m_trouble = Trouble::None;
};

} // namespace net

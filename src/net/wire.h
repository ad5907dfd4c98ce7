#pragma once

#include "net/ratelimiter.h"
#include <QJsonObject>
#include <QTcpSocket>
#include <QTimer>

namespace net {

constexpr int protocolVersion = 1;
constexpr qint64 maxMessageBytes = 16'384;

inline QJsonObject denial(const char *reason)
{
    return {{"type", "denied"}, {"reason", reason}, {"version", protocolVersion}};
}

/// One connection that carries a JSON object a line, capped in size and rate. It closes when the other end is silent.
class Wire : public QObject {
    Q_OBJECT
public:
    Wire(QTcpSocket *socket, int silenceMs, QObject *parent);

    QTcpSocket &socket() { return *m_socket; }
    void send(const QJsonObject &message);
    /// Sends what is queued, then deletes the wire. No signal follows.
    void finish();
    bool hasConnected() const { return m_hasConnected; }

Q_SIGNALS:
    /// A line that is too long or no JSON object arrives as an empty object.
    void received(const QJsonObject &message);
    void closed(QAbstractSocket::SocketError why);

private:
    void readLines();
    void fail(QAbstractSocket::SocketError why);

    QTcpSocket *m_socket;
    RateLimiter m_rate{200, 100};
    QTimer m_silence;
    QTimer m_throttle;
    bool m_isSkipping = false;
    bool m_hasConnected = false;
    bool m_isFinished = false;
};

} // namespace net

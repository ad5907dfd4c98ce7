#include "net/wire.h"

#include <QJsonDocument>

namespace net {

Wire::Wire(QTcpSocket *socket, int silenceMs, QObject *parent) : QObject(parent), m_socket(socket)
{
    socket->setParent(this);
    socket->setReadBufferSize(4 * maxMessageBytes);
    m_throttle.setSingleShot(true);
    m_silence.start(silenceMs);
    connect(socket, &QTcpSocket::connected, this, [this] { m_hasConnected = true; });
    connect(socket, &QTcpSocket::readyRead, this, &Wire::readLines);
    connect(&m_throttle, &QTimer::timeout, this, &Wire::readLines);
    connect(&m_silence, &QTimer::timeout, this, [this] { fail(QAbstractSocket::SocketTimeoutError); });
    connect(socket, &QTcpSocket::errorOccurred, this, &Wire::fail);
}

void Wire::send(const QJsonObject &message)
{
    if (m_isFinished)
        return;
    // A peer that never reads must not make this program's memory grow.
    if (m_socket->bytesToWrite() < 64 * maxMessageBytes)
        m_socket->write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
}

void Wire::readLines()
{
    while (!m_isFinished && (m_socket->canReadLine() || m_socket->bytesAvailable() >= maxMessageBytes)) {
        if (!m_rate.allowsMore()) {
            m_throttle.start(20);
            return;
        }
        m_rate.spend();
        const QByteArray line = m_socket->readLine(maxMessageBytes + 1);
        const bool isTail = std::exchange(m_isSkipping, !line.endsWith('\n'));
        if (isTail)
            continue;
        const QJsonObject message = m_isSkipping ? QJsonObject() : QJsonDocument::fromJson(line).object();
        if (!message.isEmpty())
            m_silence.start();
        Q_EMIT received(message);
    }
}

void Wire::fail(QAbstractSocket::SocketError why)
{
    if (m_isFinished)
        return;
    finish();
    Q_EMIT closed(why);
}

void Wire::finish()
{
    if (std::exchange(m_isFinished, true))
        return;
    m_silence.stop();
    m_socket->flush();
    m_socket->disconnectFromHost();
    deleteLater();
}

} // namespace net

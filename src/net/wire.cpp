#include "net/wire.h"

#include <QJsonDocument>

namespace net {

Allowance::Allowance(double burst, double perSecond) : m_burst(burst), m_perSecond(perSecond), m_left(burst)
{
    m_sinceRefill.start();
}

bool Allowance::isLeft()
{
    if (m_sinceRefill.elapsed() > 0)
        m_left = std::min(m_burst, m_left + m_perSecond * static_cast<double>(m_sinceRefill.restart()) / 1000);
    return m_left >= 1;
}

Wire::Wire(QTcpSocket *socket, int silenceMs, QObject *parent) : QObject(parent), m_socket(socket)
{
    socket->setParent(this);
    socket->setReadBufferSize(4 * maxMessageBytes);
    m_throttle.setSingleShot(true);
    m_silence.start(silenceMs);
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
        if (!m_allowance.isLeft()) {
            m_throttle.start(20);
            return;
        }
        m_allowance.spend();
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

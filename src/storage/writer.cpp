#include "storage/writer.h"

#include "storage/fileformat.h"
#include <QDir>
#include <QNetworkInterface>
#include <QStandardPaths>
#include <QUuid>

namespace storage {

namespace {

QString computerPrefix()
{
    static const QString prefix =
        writerPrefix
        + checksumOf(
              QSysInfo::machineUniqueId()
              + (QSysInfo::machineHostName() + qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME"))).toUtf8())
              .left(6)
        + u'-';
    return prefix;
}

/// Cloned computers have the same ids and files, but not the same network card. A maker's address comes before an
/// invented one.
QByteArray networkCard()
{
    static const QByteArray card = [] {
        QList<std::pair<bool, QString>> cards;
        for (const QNetworkInterface &each : QNetworkInterface::allInterfaces())
            if (const QString address = each.hardwareAddress();
                !address.isEmpty() && each.type() != QNetworkInterface::Loopback)
                cards << std::pair((address.left(2).toInt(nullptr, 16) & 2) != 0, address);
        return cards.isEmpty() ? QByteArray() : std::ranges::min(cards).second.toLatin1();
    }();
    return card;
}

} // namespace

QString Place::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

QString Place::defaultLocal()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/.local");
}

Writer::Writer(const Place &place) : m_stem(place.local + u'/' + checksumOf(QDir(place.folder).absolutePath().toUtf8()))
{
    const QString tokenFile = place.local + QStringLiteral("/token");
    QByteArray token = readWhole(tokenFile).value_or(QByteArray());
    if (token.isEmpty()) {
        token = QUuid::createUuid().toByteArray();
        // Where it cannot be kept, no lock can be made either, and a new name for each start is the safe one.
        if (!place.isReadOnly && QDir().mkpath(place.local) && writeWhole(tokenFile, token))
            token = readWhole(tokenFile).value_or(token);
    }
    do
        m_lock = lockOf(++m_slot);
    while (!place.isReadOnly && !m_lock->tryLock(0) && m_lock->error() == QLockFile::LockFailedError);
    m_name = computerPrefix() + checksumOf(token + place.local.toUtf8() + networkCard()).left(10) + u'-'
             + QString::number(m_slot);
}

std::unique_ptr<QLockFile> Writer::lockOf(int slot) const
{
    auto lock = std::make_unique<QLockFile>(QStringLiteral("%1-%2.lock").arg(m_stem).arg(slot));
    // The system keeps a live program's lock from being removed, however old it is.
    lock->setStaleLockTime(200);
    return lock;
}

bool Writer::isOfThisComputer(const QString &writer)
{
    return writer.startsWith(computerPrefix());
}

bool Writer::isRunning(int slot) const
{
    const std::unique_ptr<QLockFile> lock = lockOf(slot);
    return QFileInfo::exists(lock->fileName()) && (slot == m_slot || !lock->tryLock(0));
}

std::optional<bool> Writer::isRunning(const QString &writer) const
{
    if (writer.section(u'-', 0, -2) != m_name.section(u'-', 0, -2))
        return std::nullopt;
    return isRunning(writer.section(u'-', -1).toInt());
}

} // namespace storage

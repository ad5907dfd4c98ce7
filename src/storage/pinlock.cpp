#include "storage/pinlock.h"

#include "classroom/pin.h"

#include <QPasswordDigestor>
#include <QUuid>

namespace storage {
namespace {

const QString pinPath = QStringLiteral("pin.save");
constexpr int hashRounds = 60'000;

QString hashOf(const QString &pin, const QString &salt)
{
    return QString::fromLatin1(
        QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256, pin.toUtf8(), salt.toLatin1(), hashRounds, 32)
            .toHex());
}

} // namespace

QFuture<bool> PinLock::fetchIsSet()
{
    return m_store.fetch([](Files &files) { return files.folder.read(pinPath).contains(u"hash"); });
}

void PinLock::set(const QString &pin)
{
    m_store.enqueue([pin, salt = QUuid::createUuid().toString(QUuid::Id128)](Files &files) {
        if (pin.isEmpty())
            files.folder.remove(pinPath);
        else
            files.folder.replace(pinPath, {{"salt", salt}, {"hash", hashOf(pin, salt)}});
    });
}

QFuture<PinLock::Verdict> PinLock::check(const QString &pin)
{
    return m_store.fetch([pin, now = m_nowSeconds()](Files &files) {
        const QJsonObject stored = files.folder.read(pinPath);
        const classroom::PinTries before{stored["wrongTries"].toInt(), stored["wrongAt"].toInteger()};
        if (before.secondsToWait(now) > 0)
            return Verdict{false, before.secondsToWait(now)};
        const bool isRight =
            !stored.contains(u"hash") || hashOf(pin, stored["salt"].toString()) == stored["hash"].toString();
        const classroom::PinTries tries = before.after(isRight, now);
        if (tries.wrong != before.wrong)
            files.folder.update(pinPath, [=](QJsonObject &changed) {
                changed.insert(u"wrongTries", tries.wrong);
                changed.insert(u"wrongAt", now);
            });
        return Verdict{isRight, tries.secondsToWait(now)};
    });
}

} // namespace storage

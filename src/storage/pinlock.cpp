#include "storage/pinlock.h"

#include <QPasswordDigestor>
#include <QUuid>

namespace storage {
namespace {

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
    return m_store.fetch([](Files &files) {
        const StoredPin stored = files.classes.pin();
        return !stored.hash.isEmpty() || !stored.isKnown;
    });
}

void PinLock::set(const QString &pin)
{
    m_store.enqueue([pin, salt = QUuid::createUuid().toString(QUuid::Id128)](Files &files) {
        files.classes.setPin(pin.isEmpty() ? StoredPin() : StoredPin{salt, hashOf(pin, salt)});
    });
}

QFuture<PinLock::Verdict> PinLock::check(const QString &pin)
{
    return m_store.fetch([pin, now = m_nowSeconds()](Files &files) {
        const StoredPin stored = files.classes.pin();
        if (!stored.isKnown || stored.tries.secondsToWait(now) > 0)
            return Verdict{false, stored.tries.secondsToWait(now), stored.isKnown};
        const bool isRight = stored.hash.isEmpty() || hashOf(pin, stored.salt) == stored.hash;
        const classroom::PinTries tries = stored.tries.after(isRight, now);
        if (tries.wrong != stored.tries.wrong)
            files.classes.setPinTries(tries);
        return Verdict{isRight, tries.secondsToWait(now)};
    });
}

} // namespace storage

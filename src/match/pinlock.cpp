#include "match/pinlock.h"

#include "match/commitment.h"

#include <QPasswordDigestor>

namespace match {
namespace {

const QString pinPath = QStringLiteral("pin.save");
constexpr int hashRounds = 60'000;

QString hashOf(const QString &pin, const QString &salt)
{
    return QString::fromLatin1(
        QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256, pin.toUtf8(), salt.toLatin1(), hashRounds, 32)
            .toHex());
}

/// Two slips are free. After that the wait doubles, up to about four minutes.
int delayAfter(int wrongTries)
{
    return wrongTries < 3 ? 0 : 4 << std::min(wrongTries - 3, 6);
}

} // namespace

void PinLock::fetchIsSet(const QObject *context, const std::function<void(bool)> &done)
{
    m_store.fetch([](storage::Files &files) { return files.folder.read(pinPath).contains(u"hash"); }, context, done);
}

void PinLock::set(const QString &pin)
{
    m_store.enqueue([pin, salt = randomHex(32)](storage::Files &files) {
        if (pin.isEmpty())
            files.folder.remove(pinPath);
        else
            files.folder.replace(pinPath, {{"salt", salt}, {"hash", hashOf(pin, salt)}});
    });
}

void PinLock::check(const QString &pin, const QObject *context, const std::function<void(const Verdict &)> &done)
{
    m_store.fetch(
        [pin, now = m_nowSeconds()](storage::Files &files) {
            const QJsonObject stored = files.folder.read(pinPath);
            const int wrongBefore = stored["wrongTries"].toInt();
            // A clock that was set back must not lock the teacher out for days.
            const qint64 waited = std::abs(now - stored["wrongAt"].toInteger());
            if (waited < delayAfter(wrongBefore))
                return Verdict{false, static_cast<int>(delayAfter(wrongBefore) - waited)};
            const bool isRight =
                !stored.contains(u"hash") || hashOf(pin, stored["salt"].toString()) == stored["hash"].toString();
            const int wrongTries = isRight ? 0 : wrongBefore + 1;
            if (wrongTries != wrongBefore)
                files.folder.update(pinPath, [=](QJsonObject &changed) {
                    changed.insert(u"wrongTries", wrongTries);
                    changed.insert(u"wrongAt", now);
                });
            return Verdict{isRight, delayAfter(wrongTries)};
        },
        context, done);
}

} // namespace match

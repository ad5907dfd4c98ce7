#include "play/commitment.h"

#include "core/expect.h"
#include "validation/json.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace play {
namespace {

constexpr int saltDigits = 32;

QString hashOf(const QString &salt, const QString &secret)
{
    return QString::fromLatin1(
        QCryptographicHash::hash((salt + u':' + secret).toUtf8(), QCryptographicHash::Sha256).toHex());
}

} // namespace

QString randomHex(int digits)
{
    QString text;
    while (text.size() < digits)
        text += QString::number(QRandomGenerator::system()->generate64(), 16).rightJustified(16, u'0');
    return text.left(digits);
}

bool isHex(const QString &text, qsizetype digits)
{
    static const QRegularExpression hex(QStringLiteral("^[0-9a-f]*\\z"));
    return text.size() == digits && text.contains(hex);
}

QString Commitment::commitTo(const QString &secret)
{
    core::expect(!secret.isEmpty(), "there is a secret to commit to");
    m_salt = randomHex(saltDigits);
    return hashOf(m_salt, secret);
}

std::optional<QString> Commitment::takeSalt()
{
    return m_salt.isEmpty() || std::exchange(m_hasRevealed, true) ? std::nullopt : std::optional(m_salt);
}

bool Commitment::acceptHash(const QString &hash)
{
    if (m_proof != Proof::NotNeeded || !isHex(hash, 64))
        return false;
    m_theirHash = hash;
    m_proof = Proof::Awaited;
    return true;
}

void Commitment::checkReveal(const net::Reveal &reveal, const std::function<bool()> &agrees)
{
    if (m_proof != Proof::Awaited && m_proof != Proof::Withheld)
        return;
    const bool isCommitted = isHex(reveal.salt, saltDigits) && hashOf(reveal.salt, reveal.secret) == m_theirHash;
    m_proof = isCommitted && agrees() ? Proof::Honest : Proof::False;
}

void Commitment::stopWaiting()
{
    if (m_proof == Proof::Awaited)
        m_proof = Proof::Withheld;
}

QJsonObject Commitment::toJson() const
{
    return {{"state", nameOf(m_proof)}, {"salt", m_salt}, {"theirHash", m_theirHash}, {"revealed", m_hasRevealed}};
}

Commitment Commitment::from(const QJsonValue &json)
{
    Commitment commitment;
    commitment.m_salt = json["salt"].toString();
    commitment.m_hasRevealed = json["revealed"].toBool();
    commitment.m_theirHash = json["theirHash"].toString();
    commitment.m_proof = validation::enumFrom<Proof>(json["state"]).value_or(Proof::NotNeeded);
    return commitment;
}

} // namespace play

#include "match/match.h"

#include "match/json.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <chrono>

namespace match {
namespace {

constexpr core::Names<SeatKind, 3> seatNames{{"person", "computer", "remote"}};
constexpr core::Names<Proof, 5> proofNames{{"not-needed", "awaited", "honest", "false", "withheld"}};

QString randomHex(int words)
{
    QString text;
    for (int word = 0; word < words; ++word)
        text += QString::number(QRandomGenerator::system()->generate64(), 16).rightJustified(16, u'0');
    return text;
}

bool isHex(const QString &text, qsizetype length)
{
    static const QRegularExpression hex(QStringLiteral("^[0-9a-f]*\\z"));
    return text.size() == length && text.contains(hex);
}

QString hashOf(const QString &salt, const QString &secret)
{
    return QString::fromLatin1(
        QCryptographicHash::hash((salt + u':' + secret).toUtf8(), QCryptographicHash::Sha256).toHex());
}

} // namespace

qint64 Timing::steadyMs()
{
    return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

Match::Match(Seats seats, quint64 seed, Timing timing)
    : m_id(randomHex(1)), m_seats(std::move(seats)), m_seed(seed), m_timing(std::move(timing))
{
    m_pause.setSingleShot(true);
    m_patience.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] { m_afterPause(); });
    connect(&m_patience, &QTimer::timeout, this, &Match::stopWaitingForProof);
}

std::optional<storage::GameResult> Match::resultFor(int seat) const
{
    if (!isSettled() || !isDecided() || !hasBegun() || m_seats.at(seat).kind != SeatKind::Person)
        return std::nullopt;
    auto result = outcomeFor(seat);
    if (!result || (!result->won && (m_proof == Proof::False || m_proof == Proof::Withheld)))
        return std::nullopt;
    result->id = m_id;
    result->time = m_finishedAt;
    return result;
}

QJsonObject Match::record() const
{
    QJsonObject record = gameRecord();
    record.insert(u"id", m_id);
    record.insert(u"seed", QString::number(m_seed));
    record.insert(u"finishedAt", m_finishedAt);
    record.insert(u"seats", arrayOf(m_seats, [](const Seat &seat) {
                      return QJsonObject{
                          {"kind", seatNames.of(seat.kind)}, {"name", seat.name}, {"player", seat.playerId}};
                  }));
    if (isRemote())
        record.insert(u"proof", QJsonObject{{"state", proofNames.of(m_proof)},
                                            {"salt", m_salt},
                                            {"theirHash", m_theirHash},
                                            {"revealed", m_hasRevealed}});
    return record;
}

bool Match::restoreCommon(const QJsonObject &record)
{
    static const QRegularExpression folderName(QStringLiteral("^[0-9a-fx]*\\z"));
    for (int index = 0; index < 2; ++index) {
        const QJsonValue seat = record["seats"][index];
        const auto kind = enumFrom(seatNames, seat["kind"]);
        if (!kind || (index == 0 && kind != SeatKind::Person) || !seat["player"].toString().contains(folderName))
            return false;
        m_seats.at(index) = {*kind, seat["name"].toString(), seat["player"].toString()};
    }
    const QJsonValue proof = record["proof"];
    m_id = record["id"].toString();
    m_seed = record["seed"].toString().toULongLong();
    m_finishedAt = record["finishedAt"].toInteger();
    m_proof = enumFrom(proofNames, proof["state"]).value_or(Proof::NotNeeded);
    m_salt = proof["salt"].toString();
    m_theirHash = proof["theirHash"].toString();
    m_hasRevealed = proof["revealed"].toBool();
    return isHex(m_id, 16);
}

void Match::start()
{
    proceed();
}

void Match::proceed()
{
    if (!isOver())
        advance();
    if (isOver()) {
        stopThinking();
        if (m_finishedAt == 0)
            m_finishedAt = QDateTime::currentMSecsSinceEpoch();
        if (!m_salt.isEmpty() && !std::exchange(m_hasRevealed, true)) {
            QJsonObject reveal = ownSecret();
            reveal.insert(u"type", "reveal");
            reveal.insert(u"salt", m_salt);
            Q_EMIT sent(reveal);
        }
    }
    // A reveal that a dropped connection holds up is not withheld.
    if (!isOver() || isSettled() || !m_isConnected)
        m_patience.stop();
    else if (!m_patience.isActive())
        m_patience.start(m_timing.revealPatienceMs);
    Q_EMIT changed();
}

void Match::stopThinking()
{
    m_pause.stop();
    m_thinker.cancel();
}

Verdict Match::whyStopped() const
{
    if (isOver())
        return validation::Refusal{validation::Problem::GameOver};
    return m_isConnected ? Verdict() : validation::Refusal{validation::Problem::Disconnected};
}

void Match::setConnected(bool isConnected)
{
    if (std::exchange(m_isConnected, isConnected) != isConnected)
        proceed();
}

void Match::stopWaitingForProof()
{
    if (!isOver() || m_proof != Proof::Awaited)
        return;
    m_proof = Proof::Withheld;
    proceed();
}

QString Match::commit()
{
    m_salt = randomHex(2);
    return hashOf(m_salt, ownSecret().value(u"secret").toString());
}

bool Match::acceptCommitment(const QJsonValue &hash)
{
    if (!m_theirHash.isEmpty() || !isHex(hash.toString(), 64))
        return false;
    m_theirHash = hash.toString();
    m_proof = Proof::Awaited;
    return true;
}

bool Match::receiveReveal(const QJsonObject &message)
{
    if (!isOver() || m_theirHash.isEmpty() || m_proof == Proof::Honest || !message["secret"].isString())
        return false;
    const QString salt = message["salt"].toString();
    const bool isCommitted = isHex(salt, 32) && hashOf(salt, message["secret"].toString()) == m_theirHash;
    m_proof = m_proof != Proof::False && isCommitted && acceptSecret(message) ? Proof::Honest : Proof::False;
    return true;
}

bool Match::receive(const QJsonObject &message)
{
    const QString type = message["type"].toString();
    if (!isRemote())
        return false;
    // A move can cross with a resignation; it is taken, and changes nothing.
    if (isOver() && type != u"reveal")
        return true;
    if (!(type == u"reveal" ? receiveReveal(message) : receiveMove(type, message)))
        return false;
    proceed();
    return true;
}

} // namespace match

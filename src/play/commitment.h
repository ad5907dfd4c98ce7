#pragma once

#include "net/messages.h"

#include <functional>

namespace play {

/// What has been proved about the answers of a remote secret.
enum class Proof { NotNeeded, Awaited, Honest, False, Withheld };

constexpr const char *nameOf(Proof proof)
{
    switch (proof) {
    case Proof::NotNeeded: return "not-needed";
    case Proof::Awaited: return "awaited";
    case Proof::Honest: return "honest";
    case Proof::False: return "false";
    case Proof::Withheld: return "withheld";
    }
    return nullptr;
}

QString randomHex(int digits);
bool isHex(const QString &text, qsizetype digits);

/// Commit and reveal, in both directions.
///   Ours:   nothing → committed → revealed
///   Theirs: NotNeeded → Awaited → Honest, False or Withheld; a late reveal still settles Withheld
class Commitment {
public:
    Proof proof() const { return m_proof; }

    /// Gives the salted hash to send.
    QString commitTo(const QString &secret);
    /// The salt, once, if a secret was committed to.
    std::optional<QString> takeSalt();

    bool acceptHash(const QString &hash);
    /// `agrees` tells whether their secret gives every answer that they gave.
    void checkReveal(const net::Reveal &reveal, const std::function<bool()> &agrees);
    void noteFalseAnswer() { m_proof = Proof::False; }
    void stopWaiting();

    QJsonObject toJson() const;
    static Commitment from(const QJsonValue &json);

private:
    QString m_salt;
    bool m_hasRevealed = false;
    QString m_theirHash;
    Proof m_proof = Proof::NotNeeded;
};

} // namespace play

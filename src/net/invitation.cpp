#include "net/invitation.h"

#include <QHostAddress>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace net {
namespace {

/// Crockford's base 32, which leaves out the letters that look like digits.
const QString digits = QStringLiteral("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
constexpr int secretLength = 5;
constexpr int placeLength = 11;
constexpr unsigned checkBits = 7;

QString canonical(const QString &typed)
{
    static const QRegularExpression filler(QStringLiteral("[\\s\\p{Z}\\p{Pd}_]"));
    return typed.toUpper().remove(filler).replace(u'O', u'0').replace(u'I', u'1').replace(u'L', u'1');
}

QString encode(quint64 number, int length)
{
    QString text;
    for (; text.size() < length; number /= 32)
        text.prepend(digits[static_cast<int>(number % 32)]);
    return text;
}

std::optional<quint64> decode(const QString &text)
{
    quint64 number = 0;
    for (const QChar character : text) {
        if (!digits.contains(character))
            return std::nullopt;
        number = number * 32 + digits.indexOf(character);
    }
    return number;
}

/// The remainder by a prime above 32 changes with any one wrong character and any swap of neighbours.
quint64 checkOf(quint64 place, const QString &secret)
{
    constexpr quint64 prime = 127;
    return (place % prime * 33 + decode(secret).value_or(0)) % prime;
}

} // namespace

QString Invitation::newSecret()
{
    return encode(QRandomGenerator::system()->generate64(), secretLength);
}

QString Invitation::code() const
{
    const quint64 place = quint64{QHostAddress(address).toIPv4Address()} << 16U | port;
    QString text = encode(place << checkBits | checkOf(place, secret), placeLength) + secret;
    for (const int gap : {12, 8, 4})
        text.insert(gap, u'-');
    return text;
}

QString Invitation::plain() const
{
    return QStringLiteral("%1:%2 %3").arg(address, QString::number(port), secret);
}

std::optional<Invitation> Invitation::parse(const QString &typed)
{
    if (const QString text = canonical(typed); text.size() == placeLength + secretLength && decode(text)) {
        const quint64 number = decode(text.left(placeLength)).value_or(0);
        const quint64 place = number >> checkBits;
        const QString secret = text.mid(placeLength);
        if (number % (1U << checkBits) == checkOf(place, secret))
            return Invitation{QHostAddress(static_cast<quint32>(place >> 16U)).toString(), static_cast<quint16>(place),
                              secret};
    }
    // A name needs a dot or a colon after it, so that a mistyped code is not looked up as one.
    static const QRegularExpression form(
        QStringLiteral("^(localhost|[\\w-]+(?:\\.[\\w-]+)+|[\\w-]+(?= ?:))[ :,]+(\\d{1,5})[ :,/]+(.+)$"),
        QRegularExpression::CaseInsensitiveOption);
    const auto match = form.match(typed.simplified());
    const QString secret = canonical(match.captured(3));
    const quint16 port = match.captured(2).toUShort();
    if (!match.hasMatch() || port == 0 || secret.size() != secretLength || !decode(secret))
        return std::nullopt;
    return Invitation{match.captured(1), port, secret};
}

} // namespace net

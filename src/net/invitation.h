#pragma once

#include <QString>

#include <optional>

namespace net {

constexpr quint16 defaultPort = 47474;

/// Where a host listens, and the secret that lets a guest in.
struct Invitation {
    QString address;
    quint16 port = defaultPort;
    QString secret;

    static QString newSecret();
    /// Reads a code, or "address port secret", in any case and spacing.
    static std::optional<Invitation> parse(const QString &typed);
    /// Sixteen characters that carry an IPv4 address, the port, the secret and a check against slips.
    QString code() const;
    QString plain() const;
    bool operator==(const Invitation &) const = default;
};

} // namespace net

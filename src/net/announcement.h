#pragma once

#include "core/gamekind.h"

#include <QJsonValue>
#include <QString>

#include <optional>

namespace net {

/// What a waiting host tells the whole network. It has no place for a secret.
struct Announcement {
    static constexpr qsizetype mostBytes = 512;

    QString name;
    core::GameKind game = core::GameKind::Battleship;
    quint16 port = 0;

    QByteArray toDatagram() const;
    static std::optional<Announcement> parse(const QByteArray &datagram);
    bool operator==(const Announcement &) const = default;
};

/// Empty unless it could be a player's name.
QString playerNameIn(const QJsonValue &json);

} // namespace net

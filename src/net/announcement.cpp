#include "net/announcement.h"

#include "net/wire.h"
#include "validation/input.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace net {

QByteArray Announcement::toDatagram() const
{
    const QJsonObject json{
        {"type", "pencilgames"}, {"version", protocolVersion}, {"name", name}, {"game", nameOf(game)}, {"port", port}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

std::optional<Announcement> Announcement::parse(const QByteArray &datagram)
{
    // Nobody can host below this, so a false announcement cannot send a guest to a system's service.
    constexpr int lowestPort = 1024;
    if (datagram.size() > mostBytes)
        return std::nullopt;
    const QJsonObject json = QJsonDocument::fromJson(datagram).object();
    const QString name = playerNameIn(json["name"]);
    const auto game = core::valueNamed<core::GameKind>(json["game"].toString().toStdString());
    const int port = json["port"].toInt();
    if (json["type"] != "pencilgames" || json["version"] != protocolVersion || name.isEmpty() || !game
        || port < lowestPort || port > std::numeric_limits<quint16>::max())
        return std::nullopt;
    return Announcement{name, *game, static_cast<quint16>(port)};
}

QString playerNameIn(const QJsonValue &json)
{
    const auto name = validation::name(json.toString());
    return name ? *name : QString();
}

} // namespace net

#include "net/networks.h"

#include <QNetworkInterface>
#include <QRegularExpression>
#include <QUdpSocket>

#include <algorithm>

namespace net {
namespace {

quint16 &confinedPort()
{
    static quint16 port = 0;
    return port;
}

QString loopbackAddress()
{
    return QHostAddress(QHostAddress::LocalHost).toString();
}

} // namespace

QList<Network> likeliestFirst(QList<Network> networks)
{
    // The bridges of containers and virtual machines call themselves Ethernet, so only their names give them away.
    static const QRegularExpression bridge(
        QStringLiteral("^(docker|br-|veth|virbr|lx[cd]br|podman|cni|vmnet|vboxnet|tap|zt)|virtualbox|vmware"),
        QRegularExpression::CaseInsensitiveOption);
    std::ranges::stable_sort(networks, {}, [](const Network &network) {
        const QHostAddress address(network.address);
        return std::tuple(address.isLoopback(), network.isVirtual || network.name.contains(bridge),
                          address.isLinkLocal(), network.broadcast.isEmpty());
    });
    return networks;
}

QList<Network> localNetworks()
{
    QList<Network> found{{loopbackAddress(), {}, loopbackAddress()}};
    if (confinedPort() != 0)
        return found;
    for (const QNetworkInterface &adapter : QNetworkInterface::allInterfaces()) {
        if (!adapter.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning)
            || adapter.flags().testFlag(QNetworkInterface::IsLoopBack))
            continue;
        for (const QNetworkAddressEntry &entry : adapter.addressEntries())
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                found.append({entry.ip().toString(), adapter.humanReadableName(), entry.broadcast().toString(),
                              adapter.type() == QNetworkInterface::Virtual});
    }
    return likeliestFirst(found);
}

QList<Network> hostingNetworks(const QString &address, QList<Network> networks)
{
    const bool isKnown = std::ranges::count(networks, address, &Network::address) > 0;
    networks.removeIf([&](const Network &network) {
        return !isKnown || QHostAddress(network.address).isLoopback() != QHostAddress(address).isLoopback();
    });
    return networks;
}

quint16 announcementPort()
{
    constexpr quint16 usualPort = 47474;
    return confinedPort() != 0 ? confinedPort() : usualPort;
}

QString listeningAddress()
{
    return confinedPort() != 0 ? loopbackAddress() : QHostAddress(QHostAddress::AnyIPv4).toString();
}

void confineToLoopback()
{
    if (QUdpSocket probe; confinedPort() == 0)
        confinedPort() = probe.bind(QHostAddress::LocalHost) ? probe.localPort() : announcementPort();
}

} // namespace net

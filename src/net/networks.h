#pragma once

#include <QList>
#include <QString>

namespace net {

/// One IPv4 address of this computer.
struct Network {
    QString address;
    QString name = {}; ///< Empty for the loopback address.
    QString broadcast = {};
    bool isVirtual = false;
};

/// The working ones, with the one that other computers most likely share first, and the loopback address last.
QList<Network> localNetworks();
QList<Network> likeliestFirst(QList<Network> networks);

/// Where a host whose code has this address can be found: on every network, since Windows does not say which adapters
/// are virtual. A game on the loopback address stays there, and one on an address that is not among them is nowhere.
QList<Network> hostingNetworks(const QString &address, QList<Network> networks = localNetworks());

/// The UDP port to which open games are announced, and the address on which to listen for them.
quint16 announcementPort();
QString listeningAddress();

/// From now on this process knows of no network but its own loopback, with an announcement port to itself.
void confineToLoopback();

} // namespace net

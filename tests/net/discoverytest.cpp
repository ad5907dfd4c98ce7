#include "net/gamefinder.h"
#include "net/networks.h"
#include "support/play.h"
#include "support/suites.h"

#include <QNetworkDatagram>
#include <QTest>

namespace tests::discoverysuite {

using net::Trouble;

struct Host : Home {
    explicit Host(const QString &name = QStringLiteral("Sam")) : Home(name)
    {
        (*this)->session.host({loopback, 0, "K7M2P"}, core::GameKind::Battleship, play::BattleshipSetup().toJson());
    }
    play::Session &session() { return withoutWaiting().session; }
    net::Doorway &doorway() { return session().doorway(); }
    net::GameFinder::OpenGame game()
    {
        return {loopback, {session().ownName(), core::GameKind::Battleship, session().link().invitation().port}};
    }
};

class DiscoveryTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() { net::confineToLoopback(); }

    void aGuestIsLetInAndTheAnnouncementsStop()
    {
        Host host;
        Home guest;
        net::GameFinder finder(briskLink);
        connect(&finder, &net::GameFinder::invited, &guest->session, &play::Session::join);
        QVERIFY(eventually([&] { return finder.games() == QList{host.game()}; }));
        finder.ask(host.game(), "Robin");
        QVERIFY(eventually([&] { return finder.pictures().has_value(); }));
        QCOMPARE(host.doorway().first()->name, "Robin");
        QCOMPARE(finder.pictures(), host.doorway().first()->pictures);
        QVERIFY(!guest->session.isActive());

        net::GameFinder late(briskLink);
        late.ask(host.game(), "Kim");
        QVERIFY(eventually([&] { return late.pictures().has_value(); }));
        host.doorway().letIn();
        QVERIFY(eventually([&] { return host.session().state().rival == u"Robin"; }));
        QVERIFY(eventually([&] { return late.trouble() == Trouble::NoLongerWaiting; }));
        QVERIFY(eventually([&] { return finder.games().isEmpty() && late.games().isEmpty(); }));
    }

    void theSecretIsNeverAnnounced()
    {
        QUdpSocket listener;
        QVERIFY(listener.bind(QHostAddress::LocalHost, net::announcementPort()));
        Host host;
        QVERIFY(eventually([&] { return listener.hasPendingDatagrams(); }));
        QCOMPARE(listener.receiveDatagram().data(), R"({"game":"battleship","name":"Sam","port":)"
                                                        + QByteArray::number(host.game().announcement.port)
                                                        + R"(,"type":"pencilgames","version":1})");
    }

    void aPestIsTurnedAwayAndThenSlowed()
    {
        Host host;
        net::GameFinder finder(briskLink);
        int shown = 0;
        for (; shown < 20 && finder.trouble() != Trouble::AskedTooOften; ++shown) {
            finder.ask(host.game(), "Kim");
            QVERIFY(eventually([&] { return finder.pictures() || !finder.asked(); }));
            host.doorway().turnAway();
            QVERIFY(eventually([&] { return !finder.asked(); }));
            QVERIFY(shown >= 3 || finder.trouble() == Trouble::Declined);
        }
        QCOMPARE_LT(shown, 20);
        QVERIFY(!host.session().isConnected());
    }

    void aRequestThatIsTakenBackLeavesTheHostsScreen()
    {
        Host host;
        net::GameFinder finder(briskLink);
        finder.ask(host.game(), "Kim");
        QVERIFY(eventually([&] { return host.doorway().first() != nullptr; }));
        finder.stopAsking();
        QVERIFY(eventually([&] { return host.doorway().first() == nullptr; }));
    }

    void badDatagramsAreIgnoredAndOneAddressCannotFillTheList()
    {
        const QByteArray good = net::Announcement{"Sam", core::GameKind::Hangman, 2000}.toDatagram();
        QVERIFY(net::Announcement::parse(good));
        for (const auto &[from, to] :
             {std::pair("2000", "22"), {"2000", "70000"}, {"Sam", ""}, {"hangman", "chess"}, {":1}", ":2}"}, {"}", ""}})
            QVERIFY2(!net::Announcement::parse(QByteArray(good).replace(from, to)), to);
        QVERIFY(!net::Announcement::parse(good + QByteArray(600, ' ')));

        const net::GameFinder finder;
        QUdpSocket sender;
        QVERIFY(sender.bind(QHostAddress::LocalHost));
        for (quint16 port = 2000; port < 2020; ++port)
            sender.writeDatagram(net::Announcement{"Sam", core::GameKind::Hangman, port}.toDatagram(),
                                 QHostAddress::LocalHost, net::announcementPort());
        QVERIFY(eventually([&] { return finder.games().size() >= 4; }));
        QTest::qWait(50);
        QCOMPARE(finder.games().size(), 4);
    }

    void theSharedNetworkComesFirst()
    {
        QStringList addresses;
        for (const net::Network &network : net::likeliestFirst({{"127.0.0.1"},
                                                                {"198.51.100.1", "docker0", "198.51.100.255"},
                                                                {"203.0.113.2", "wg0", {}, true},
                                                                {"192.0.2.17", "wlan0", "192.0.2.255"}}))
            addresses << network.address;
        QCOMPARE(addresses, QStringList({"192.0.2.17", "198.51.100.1", "203.0.113.2", "127.0.0.1"}));
    }

    void aGameIsAnnouncedOnEveryAdapterUnlessItIsLocal()
    {
        const QList<net::Network> all{{"192.0.2.1", "Ethernet", "192.0.2.255"},
                                      {"198.51.100.1", "Wi-Fi", "198.51.100.255"},
                                      {loopback, {}, loopback}};
        const auto addressesFor = [&](const QString &address) {
            QStringList addresses;
            for (const net::Network &network : net::hostingNetworks(address, all))
                addresses << network.address;
            return addresses.join(u' ');
        };
        QCOMPARE(addressesFor("198.51.100.1"), "192.0.2.1 198.51.100.1");
        QCOMPARE(addressesFor(loopback), loopback);
        QCOMPARE(addressesFor("203.0.113.1"), "");
    }
};

const Suite suite("discovery", [] { return new DiscoveryTest; });

} // namespace tests::discoverysuite

#include "discoverytest.moc"

#include "net/link.h"
#include "support/play.h"
#include "support/suites.h"

#include <QJsonDocument>
#include <QSignalSpy>

namespace tests::linksuite {

using net::Trouble;

const QByteArray hello = R"({"type":"hello","version":1,"secret":"K7M2P","token":"guest"})"
                         "\n";

struct Host : net::Link {
    explicit Host(net::Link::Timing timing = briskLink) : Link(timing, nullptr) { host({loopback, 0, "K7M2P"}, {}); }
};

/// What a link has heard, as the JSON that it would send for it.
struct Heard : QList<QJsonObject> {
    explicit Heard(net::Link &link)
    {
        QObject::connect(&link, &net::Link::received,
                         [this](const net::Message &message) { append(net::toJson(message)); });
    }
};

struct RawGuest : QTcpSocket {
    explicit RawGuest(const net::Link &host, const QByteArray &greeting = {})
    {
        connectToHost(loopback, host.invitation().port);
        waitForConnected();
        setSocketOption(LowDelayOption, 1);
        write(greeting);
    }

    QByteArray reply()
    {
        return eventually([this] { return canReadLine(); }) ? readLine() : QByteArray();
    }
};

Trouble troubleJoining(const net::Invitation &invitation, net::Link::Timing timing = briskLink)
{
    net::Link guest(timing, nullptr);
    guest.join(invitation, "other");
    eventually([&] { return guest.isUp() || guest.trouble() != Trouble::None; });
    return guest.trouble();
}

class LinkTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void invitationsAreReadInAnyCaseAndSpacing()
    {
        const net::Invitation invitation{"192.0.2.17", 47474, "K7M2P"};
        QCOMPARE(net::Invitation::parse(invitation.code()), invitation);
        QCOMPARE(net::Invitation::parse(" " + invitation.code().toLower().replace("-", "  ")), invitation);
        QCOMPARE(net::Invitation::parse(invitation.plain()), invitation);
        QCOMPARE(net::Invitation::parse("192.0.2.17 47474 k7m2p"), invitation);
        for (int place = 0; place < 19; ++place) {
            QString slip = invitation.code();
            slip[place] = slip[place] == u'7' ? u'8' : u'7';
            QVERIFY2(!net::Invitation::parse(slip), qPrintable(slip));
        }
    }

    void messagesMayBeSplitAtEveryByte()
    {
        Host host;
        Heard received(host);
        RawGuest guest(host);
        for (const char byte : hello + "{\"type\":\"chat\",\"text\":\"é😀\"}\n") {
            guest.write(&byte, 1);
            guest.flush();
            QTest::qWait(1);
        }
        QVERIFY(eventually([&] { return received.size() == 1; }));
        QCOMPARE(received[0].value("text"), "é😀");
    }

    void anOversizedMessageIsSkipped()
    {
        Host host;
        Heard received(host);
        const RawGuest guest(host, hello + QByteArray(R"({"text":"@"})").replace("@", QByteArray(200000, 'a'))
                                       + "\n{\"type\":\"ack\",\"received\":1}\n");
        QVERIFY(eventually([&] { return received.size() == 2; }));
        QVERIFY(received[0].isEmpty());
        QCOMPARE(received[1].value("received"), 1);
    }

    void aFloodIsSlowed()
    {
        Host host;
        Heard received(host);
        const RawGuest guest(host, hello + QByteArray("{\"a\":1}\n").repeated(5000));
        QVERIFY(eventually([&] { return received.size() > 100; }));
        QVERIFY(received.size() < 5000);
    }

    void strangersNeitherBlockNorDisturbTheGuest()
    {
        Host host;
        std::vector<std::unique_ptr<RawGuest>> silent(40);
        for (auto &stranger : silent) {
            stranger = std::make_unique<RawGuest>(host);
            QCoreApplication::processEvents();
        }
        QCOMPARE(troubleJoining({loopback, host.invitation().port, "WR0NG"}), Trouble::WrongSecret);
        RawGuest guest(host, hello);
        QVERIFY(guest.reply().contains("welcome"));
        const QSignalSpy changes(&host, &net::Link::stateChanged);
        QCOMPARE(troubleJoining(host.invitation()), Trouble::Occupied);
        QVERIFY(RawGuest(host, QByteArray(hello).replace(":1", ":2")).reply().contains("\"reason\":\"version\""));
        bool wasLimited = false;
        for (int attempt = 0; attempt < 100 && !wasLimited; ++attempt)
            wasLimited = RawGuest(host, QByteArray(hello).replace("K7M2P", "WR0NG").replace("guest", "thief"))
                             .reply()
                             .contains("wait");
        QVERIFY(wasLimited);
        QVERIFY(host.isUp() && changes.isEmpty());
    }

    void eachFailureHasItsOwnTrouble()
    {
        Host host;
        const net::Invitation invitation = host.invitation();
        net::Link second(briskLink, nullptr);
        second.host(invitation, {});
        QCOMPARE(second.trouble(), Trouble::PortInUse);
        second.close();
        host.close();
        QCOMPARE(troubleJoining(invitation), Trouble::Refused);

        QTcpServer newer;
        QVERIFY(newer.listen(QHostAddress::LocalHost));
        connect(&newer, &QTcpServer::newConnection, this,
                [&] { newer.nextPendingConnection()->write("{\"type\":\"welcome\",\"version\":2}\n"); });
        QCOMPARE(troubleJoining({loopback, newer.serverPort(), "K7M2P"}), Trouble::OtherVersion);

        for (const char *answer : {"HTTP/1.1 400 Bad Request\r\n", "{\"error\":1}\n", ""}) {
            QTcpServer other;
            QVERIFY(other.listen(QHostAddress::LocalHost));
            connect(&other, &QTcpServer::newConnection, this, [&] {
                QTcpSocket *socket = other.nextPendingConnection();
                socket->write(answer);
                socket->disconnectFromHost();
            });
            QCOMPARE(troubleJoining({loopback, other.serverPort(), "K7M2P"}), Trouble::NotAGame);
        }
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        QCOMPARE(troubleJoining({loopback, silent.serverPort(), "K7M2P"}, {30, 1000}), Trouble::NotAGame);
    }

    void aFrozenHostIsStillAGame()
    {
        QTcpServer frozen;
        QVERIFY(frozen.listen(QHostAddress::LocalHost));
        int calls = 0;
        connect(&frozen, &QTcpServer::newConnection, this, [&] {
            QTcpSocket *socket = frozen.nextPendingConnection();
            if (++calls == 1)
                socket->write("{\"type\":\"welcome\",\"version\":1}\n");
        });
        net::Link guest({.heartbeatMs = 30, .silenceMs = 1000}, nullptr);
        guest.join({loopback, frozen.serverPort(), "K7M2P"}, "guest");
        // A third call means that the second went unanswered.
        QVERIFY(eventually([&] { return calls >= 3; }));
        QCOMPARE(guest.trouble(), Trouble::Dropped);
    }

    void silenceIsNoticed()
    {
        QVERIFY(net::Link::Timing().silenceMs + net::Link::Timing().heartbeatMs <= 10'000);
        Host host({.heartbeatMs = 30, .silenceMs = 500});
        const RawGuest guest(host, hello);
        QVERIFY(eventually([&] { return host.trouble() == Trouble::Dropped; }));
    }
};

const Suite suite("link", [] { return new LinkTest; });

} // namespace tests::linksuite

#include "linktest.moc"

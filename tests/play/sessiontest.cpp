#include "models/actors.h"
#include "support/play.h"
#include "support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tests::sessionsuite {

using core::GameKind;
using play::Proof;

/// Stands between guest and host, where it can read, change and cut what passes.
class Relay : public QTcpServer {
public:
    explicit Relay(quint16 hostPort)
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, hostPort] {
            QTcpSocket *guest = nextPendingConnection();
            auto *host = new QTcpSocket(guest);
            host->connectToHost(loopback, hostPort);
            pass(guest, host, false);
            pass(host, guest, true);
        });
    }

    /// Given each line and whether it is the host's. Nothing cuts the connection, and the line is lost.
    std::function<std::optional<QByteArray>(const QByteArray &, bool)> meddle;
    QByteArrayList lines;

private:
    void pass(QTcpSocket *from, QTcpSocket *to, bool isHosts)
    {
        connect(from, &QTcpSocket::disconnected, to, &QTcpSocket::disconnectFromHost);
        connect(from, &QTcpSocket::readyRead, to, [this, from, to, isHosts] {
            while (from->canReadLine()) {
                lines << from->readLine();
                const auto passed = meddle ? meddle(lines.last(), isHosts) : lines.last();
                if (passed)
                    to->write(*passed);
                else
                    from->abort();
                to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            }
        });
    }
};

struct Pair {
    explicit Pair(const QString &game, const play::Timing &timing = briskTiming) : guest("Sam", 1, timing)
    {
        const std::map<QString, battleship::Rules> rules{{"small", {5, {3, 2}}},
                                                         {"classic", {}},
                                                         {"russian", battleship::Rules::russian()},
                                                         {"salvo", battleship::Rules::salvoes()},
                                                         {"quick", battleship::Rules::quick(3, 3)}};
        const play::HangmanSetup hangman{.mode = game == u"duel" ? hangman::Mode::Duel : hangman::Mode::Challenge,
                                         .listId = "en/animals"};
        const net::Invitation invitation{loopback, 0, "K7M2P"};
        if (rules.contains(game))
            host->session.host(invitation, GameKind::Battleship, play::BattleshipSetup{rules.at(game)}.toJson());
        else
            host->session.host(invitation, GameKind::Hangman, host->hangman.offerFor(hangman).toJson());
        relay = std::make_unique<Relay>(host->session.link().invitation().port);
        guest->session.join({loopback, relay->serverPort(), invitation.secret});
    }

    bool playUntil(const std::function<bool()> &condition)
    {
        return eventually([&] {
            if (guest->session.match() == nullptr)
                guest->session.askToPlay();
            for (Home *side : {&host, &guest})
                if (play::Match *match = (*side)->session.match(); match != nullptr && !condition())
                    makeMove(*match);
            return condition();
        });
    }

    static bool isSettled(Home &side) { return side->session.match() != nullptr && side->session.match()->isSettled(); }
    bool playToTheEnd()
    {
        return playUntil([this] { return isSettled(host) && isSettled(guest); });
    }

    Home host{"Robin"};
    Home guest;
    std::unique_ptr<Relay> relay;
};

std::vector<classroom::GameResult> resultsOf(Home &home)
{
    return home->store.waitUntilIdle().players.history(home->players.current().id);
}

void verifyHonestEnd(Pair &pair, const QString &game)
{
    for (Home *side : {&pair.host, &pair.guest}) {
        const Proof proof = (*side)->session.match()->proof();
        QVERIFY(proof == Proof::Honest || proof == Proof::NotNeeded);
        QCOMPARE(resultsOf(*side).size(), game == u"challenge" && side == &pair.host ? 0 : 1);
    }
    const QJsonObject hosts = pair.host->session.match()->toJson();
    const QJsonObject guests = pair.guest->session.match()->toJson();
    QCOMPARE(hosts["volleys"], guests["volleys"]);
    QCOMPARE(hosts["word"], guests["word"]);
    QCOMPARE(hosts["moves"].toArray().size(), guests["moves"].toArray().size());
}

void addGames(const QByteArrayList &games)
{
    QTest::addColumn<QString>("game");
    for (const QByteArray &game : games)
        QTest::newRow(game) << QString::fromLatin1(game);
}

class SessionTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void wholeGamesKeepTheirSecretsToTheEnd_data()
    {
        addGames({"quick", "classic", "russian", "salvo", "duel", "challenge"});
    }

    void wholeGamesKeepTheirSecretsToTheEnd()
    {
        QFETCH(QString, game);
        Pair pair(game);
        QVERIFY(pair.playToTheEnd());
        verifyHonestEnd(pair, game);
        const QJsonObject record = pair.host->session.match()->toJson();
        const QByteArray secret = (record.contains(u"word") ? record["word"] : record["fleets"][0]).toString().toUtf8();
        QVERIFY(!secret.isEmpty());
        for (const QByteArray &line : pair.relay->lines)
            QVERIFY2(!line.contains("\"" + secret + "\"") || line.contains("\"reveal\""), line);
    }

    void aCutAtEveryStepLosesNothing_data() { addGames({"small", "duel", "challenge"}); }

    void aCutAtEveryStepLosesNothing()
    {
        QFETCH(QString, game);
        Pair pair(game);
        QSet<QByteArray> lostOnce;
        pair.relay->meddle = [&](const QByteArray &line, bool isHosts) {
            const QByteArray step = line + QByteArray::number(int(isHosts));
            const bool isNewStep = line.contains("\"number\"") && !line.contains("refused") && !lostOnce.contains(step);
            lostOnce << step;
            return isNewStep ? std::nullopt : std::optional(line);
        };
        QVERIFY(pair.playToTheEnd());
        verifyHonestEnd(pair, game);
    }

    void twoProcessesGoOnAfterEachIsKilled_data() { addGames({"battleship", "duel", "challenge"}); }

    void twoProcessesGoOnAfterEachIsKilled()
    {
        QFETCH(QString, game);
        std::array<Home, 2> homes{Home("Robin"), Home("Sam")};
        std::array<std::unique_ptr<Actor>, 2> actors;
        QString port = "0";
        const auto start = [&](int side) {
            homes.at(side).close();
            actors.at(side).reset();
            actors.at(side) =
                std::make_unique<Actor>(QStringList{side == 0 ? "host" : "join", homes.at(side).path(), game, port});
            port = actors.at(side)->nextLine();
        };
        start(0);
        start(1);
        for (const int side : {1, 0, 1}) {
            // A Hangman player may never get another move, and then reports the end instead.
            QVERIFY(!actors.at(side)->nextLine().isEmpty());
            start(side);
        }
        for (const auto &actor : actors) {
            QByteArray line = actor->nextLine();
            while (line == "moved")
                line = actor->nextLine();
            QCOMPARE(line, "done");
        }
        actors = {};
        for (Home &home : homes)
            home.reopen();
        QCOMPARE(resultsOf(homes[0]).size(), game == u"challenge" ? 0 : 1);
        QCOMPARE(resultsOf(homes[1]).size(), 1);
        if (game == u"battleship")
            QVERIFY(resultsOf(homes[0]).at(0).won != resultsOf(homes[1]).at(0).won);
    }

    void aLiarIsReportedAndCostsNoLoss_data() { addGames({"small", "challenge"}); }

    void aLiarIsReportedAndCostsNoLoss()
    {
        QFETCH(QString, game);
        Pair pair(game);
        bool hasLied = false;
        pair.relay->meddle = [&](const QByteArray &line, bool isHosts) {
            QString text = QString::fromUtf8(line);
            // The first shot is lied about, as the fleets are random and the guest might never hit.
            if (isHosts && !hasLied)
                text.replace(QRegularExpression(" (hit|miss)\""), text.contains(" hit") ? " miss\"" : " hit\"")
                    .replace(QRegularExpression(R"("uncovers":.*\]\])"), R"("uncovers":[])");
            hasLied = hasLied || text.toUtf8() != line;
            return text.toUtf8();
        };
        QVERIFY(pair.playUntil([&] { return hasLied; }));
        // The chat follows the false answer, so the guest then has both.
        pair.host->session.say("Bad luck");
        QVERIFY(eventually([&] { return !pair.guest->session.state().chat.empty(); }));
        pair.guest->session.match()->giveUp();
        QVERIFY(eventually([&] { return Pair::isSettled(pair.guest); }));
        QCOMPARE(pair.guest->session.match()->proof(), Proof::False);
        QVERIFY(resultsOf(pair.guest).empty());
    }

    void aResignationMayCrossACommit()
    {
        Pair pair("small");
        QVERIFY(eventually([&] {
            pair.guest->session.askToPlay();
            return pair.host->session.match() != nullptr;
        }));
        pair.guest->session.match()->giveUp();
        pair.host->battleship.match()->confirm();
        QVERIFY(eventually([&] { return Pair::isSettled(pair.host); }));
        pair.host->session.say("Again?");
        QVERIFY(eventually([&] { return !pair.guest->session.state().chat.empty(); }));
    }

    void movesThatWereNeverSavedEndTheGameOnBothSides()
    {
        Pair pair("classic");
        const auto shotsBy = [&](std::size_t count) {
            return [&pair, count] {
                return pair.guest->session.match() != nullptr && pair.host->session.match() != nullptr
                       && pair.host->battleship.match()->game().seenBy(1).shots().size() >= count;
            };
        };
        QVERIFY(pair.playUntil(shotsBy(1)));
        pair.guest.files();
        std::list<Away> lost;
        lost.emplace_back(pair.guest.path());
        lost.emplace_back(pair.guest.place().local, true);
        QVERIFY(pair.playUntil(shotsBy(4)));
        pair.guest.close();
        lost.clear();
        // The locks that it could not remove name this very process, so only their age frees them.
        QTest::qWait(250);
        pair.guest.reopen();
        QVERIFY(eventually(
            [&] { return pair.host->session.state().isOutOfStep && pair.guest->session.state().isOutOfStep; }));
        for (Home *side : {&pair.host, &pair.guest}) {
            (*side)->session.leave();
            QVERIFY(resultsOf(*side).empty());
        }
    }

    void aMoveThatIsRefusedForGoodEndsTheGameOnBothSides()
    {
        Pair pair("small");
        pair.relay->meddle = [](const QByteArray &line, bool) {
            return QByteArray(line).replace("\"fire\"", "\"fizz\"");
        };
        QVERIFY(pair.playUntil(
            [&] { return pair.host->session.state().isOutOfStep && pair.guest->session.state().isOutOfStep; }));
    }

    void aReturningGuestGetsTheHostsNewOffer()
    {
        Pair pair("small");
        QVERIFY(eventually([&] { return pair.guest->session.state().wantsToPlay[1]; }));
        pair.guest.close();
        QVERIFY(eventually([&] { return !pair.host->session.isConnected(); }));
        pair.host->session.host(net::Invitation(pair.host->session.link().invitation()), GameKind::Battleship,
                                play::BattleshipSetup{{4, {2}}}.toJson());
        pair.guest.reopen();
        QVERIFY(eventually([&] { return pair.guest->session.state().setup["size"] == 4; }));
        QVERIFY(pair.playToTheEnd());
        verifyHonestEnd(pair, "small");
    }

    void aWithheldRevealCostsNoLoss()
    {
        Pair pair("small", {.computerPauseMs = 0, .revealPatienceMs = 50});
        pair.relay->meddle = [](const QByteArray &line, bool isHosts) {
            return isHosts && line.contains("reveal") ? QByteArray() : line;
        };
        QVERIFY(pair.playUntil(
            [&] { return pair.guest->session.match() != nullptr && pair.guest->session.match()->hasBegun(); }));
        pair.guest->session.match()->giveUp();
        QVERIFY(eventually([&] { return Pair::isSettled(pair.host); }));
        QVERIFY(eventually([&] { return Pair::isSettled(pair.guest); }));
        QCOMPARE(pair.guest->session.match()->proof(), Proof::Withheld);
        QVERIFY(resultsOf(pair.guest).empty());
        QVERIFY(resultsOf(pair.host).at(0).won);
    }

    void badMessagesAreRefusedAndChangeNothing()
    {
        Pair pair("small");
        pair.relay->meddle = [](const QByteArray &line, bool isHosts) {
            const int number = QJsonDocument::fromJson(line).object().value(u"number").toInt();
            if (number == 0 || isHosts)
                return line;
            QByteArray junk = "not JSON\n[1]\n";
            for (const char *bad : {R"("type":"fire","cells":["Z99"])", R"("type":"answer","shots":[])",
                                    R"("type":"offer","game":"hangman")", R"("type":"chat","text":"")", R"("type":7)"})
                junk += "{\"number\":" + QByteArray::number(number) + ',' + bad + "}\n";
            return line.contains("reveal") || line.contains("refused") ? line : QByteArray(junk + line + line);
        };
        QVERIFY(pair.playToTheEnd());
        verifyHonestEnd(pair, "small");
        QVERIFY(pair.relay->lines.join().count("refused") > 20);
    }

    void anOfferThatCannotBePlayedIsRefusedAndTheNextIsTaken()
    {
        Pair pair("small");
        pair.relay->meddle = [](const QByteArray &line, bool) {
            return line.contains("offer") ? QByteArray(line).replace("[3,2]", "[6,6]").repeated(3) + line : line;
        };
        QVERIFY(pair.playToTheEnd());
        QCOMPARE(pair.relay->lines.join().count("refused"), 3);
    }

    void rematchChatAndLeaving()
    {
        Pair pair("quick");
        QVERIFY(pair.playToTheEnd());
        const quint16 port = pair.host->session.link().invitation().port;
        pair.guest->session.say("<b>again?");
        pair.guest->session.askToPlay();
        QVERIFY(eventually([&] { return pair.host->session.state().wantsToPlay[1]; }));
        QCOMPARE(pair.host->session.state().chat.at(0).text, "<b>again?");
        pair.host->session.askToPlay();
        QVERIFY(pair.playUntil([&] { return pair.host->session.match()->hasBegun(); }));
        QCOMPARE(pair.host->battleship.match()->game().starter(), 1);
        pair.host->session.leave();
        QVERIFY(eventually([&] { return !pair.host->session.isActive() && pair.guest->session.state().hasRivalLeft; }));
        QCOMPARE(resultsOf(pair.host).at(1).won, false);
        QCOMPARE(resultsOf(pair.guest).at(1).won, true);
        QVERIFY(QTcpServer().listen(QHostAddress::LocalHost, port));
    }
};

const Suite suite("session", [] { return new SessionTest; });

} // namespace tests::sessionsuite

#include "sessiontest.moc"

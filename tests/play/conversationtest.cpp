#include "support/play.h"
#include "support/suites.h"

#include <QJsonArray>

namespace tests::conversationsuite {

using play::Conversation;

/// One program: its conversation, its disk, and the messages on their way to it.
struct Peer {
    std::unique_ptr<Conversation> talk;
    std::deque<QJsonObject> inbox;
    std::deque<Conversation::Snapshot> saving;
    QJsonObject disk;
    bool needsSaving = false;
    bool isDiskFull = false;
    /// The account of each settled game, by its number.
    std::map<int, QString> accounts;
};

/// Two peers under a network and disks that misbehave at random, and then behave.
class World {
public:
    explicit World(quint64 seed) : m_random(seed)
    {
        start(0);
        start(1);
        const std::size_t game = m_random.below(4);
        if (game < 2)
            m_peers[0].talk->offer(core::GameKind::Battleship,
                                   play::BattleshipSetup{{3, {2}, false, game == 1, game == 1}}.toJson());
        else
            m_peers[0].talk->offer(
                core::GameKind::Hangman,
                play::HangmanSetup{.mode = game == 2 ? hangman::Mode::Duel : hangman::Mode::Challenge, .lives = 4}
                    .toJson());
        for (Peer &peer : m_peers)
            peer.disk = peer.talk->snapshot().json;
        reconnect();
    }

    void misbehave(int steps)
    {
        for (int step = 0; step < steps; ++step) {
            const int side = static_cast<int>(m_random.below(2));
            Peer &peer = m_peers.at(side);
            const std::size_t roll = m_random.below(200);
            if (roll < 2)
                restart(side);
            else if (roll < 5)
                cut();
            else if (roll < 8)
                peer.isDiskFull = !peer.isDiskFull;
            else if (roll < 13 && peer.talk->match())
                peer.talk->match()->giveUp();
            else if (roll < 15)
                peer.talk->say("Hello");
            else if (roll < 25)
                m_isUp ? peer.talk->heartbeat() : reconnect();
            else if (roll < 70)
                act(peer, true);
            else if (roll < 140)
                save(peer);
            else
                deliver(peer);
        }
    }

    /// Plays on until nothing more can happen.
    void behave()
    {
        if (!m_isUp)
            reconnect();
        for (int idle = 0; idle < 8; ++idle)
            for (Peer &peer : m_peers) {
                peer.isDiskFull = false;
                peer.talk->heartbeat();
                while (act(peer, false) || save(peer))
                    idle = 0;
                while (deliver(peer)) {
                }
            }
    }

    bool isOutOfStep() const { return m_peers[0].talk->state().isOutOfStep && m_peers[1].talk->state().isOutOfStep; }
    bool hasLostASave() const { return m_hasLostASave; }

    /// Empty if both tell the same story of every game, and the last is over.
    QString disagreement()
    {
        const play::ConversationState &host = m_peers[0].talk->state();
        const play::ConversationState &guest = m_peers[1].talk->state();
        if (host.isOutOfStep || guest.isOutOfStep || host.gamesPlayed != guest.gamesPlayed
            || host.chat.size() != guest.chat.size())
            return "they are at different places";
        for (Peer &peer : m_peers) {
            if (!peer.talk->match() || !peer.talk->match()->isSettled())
                return "a game is stuck";
            note(peer);
        }
        for (const auto &[game, account] : m_peers[0].accounts)
            if (const QString other = m_peers[1].accounts[game];
                game <= host.gamesPlayed && (other != account || account.contains("doubt")))
                return account + " is not " + other;
        return {};
    }

private:
    void start(int side)
    {
        Peer &peer = m_peers.at(side);
        peer.talk = std::make_unique<Conversation>(play::Occupant{{}, side == 0 ? "Robin" : "Sam", "0"}, briskTiming);
        QObject::connect(peer.talk.get(), &Conversation::needsSaving, [&peer] { peer.needsSaving = true; });
        QObject::connect(peer.talk.get(), &Conversation::changed, [&peer] { note(peer); });
        QObject::connect(peer.talk.get(), &Conversation::sending, [this, side](const net::Message &message) {
            if (m_isUp)
                m_peers.at(1 - side).inbox.push_back(net::toJson(message));
        });
    }

    static void note(Peer &peer)
    {
        const play::Match *match = peer.talk->match().get();
        if (match == nullptr || !match->isSettled())
            return;
        const play::Record &record = match->record();
        const auto *battle = dynamic_cast<const play::BattleRecord *>(&record);
        const std::size_t moves = battle != nullptr
                                      ? battle->game.volleys().size()
                                      : static_cast<const play::RoundRecord &>(record).round.moves().size();
        const bool isInDoubt = match->proof() == play::Proof::False || match->proof() == play::Proof::Withheld;
        peer.accounts[peer.talk->state().gamesPlayed] =
            QStringLiteral("%1 after %2 moves%3")
                .arg(record.winner() ? record.seats.at(*record.winner()).name : "nobody")
                .arg(moves)
                .arg(isInDoubt ? ", in doubt" : "");
    }

    void cut()
    {
        m_isUp = false;
        for (Peer &peer : m_peers) {
            peer.inbox.clear();
            peer.talk->linkClosed();
        }
    }

    void reconnect()
    {
        m_isUp = true;
        for (Peer &peer : m_peers)
            peer.talk->linkOpened();
    }

    void restart(int side)
    {
        Peer &peer = m_peers.at(side);
        cut();
        m_hasLostASave = m_hasLostASave || m_isBehind.at(side);
        peer.saving.clear();
        start(side);
        if (!peer.talk->restore(peer.disk))
            qFatal("A save could not be restored");
    }

    bool save(Peer &peer)
    {
        if (!peer.saving.empty()) {
            const Conversation::Snapshot snapshot = peer.saving.front();
            peer.saving.pop_front();
            if (!peer.isDiskFull)
                peer.disk = snapshot.json;
            m_isBehind.at(&peer - m_peers.data()) = peer.isDiskFull;
            peer.talk->noteSave(snapshot.counts, !peer.isDiskFull);
        } else if (std::exchange(peer.needsSaving, false)) {
            peer.saving.push_back(peer.talk->snapshot());
        } else {
            return false;
        }
        return true;
    }

    static bool deliver(Peer &peer)
    {
        if (peer.inbox.empty())
            return false;
        const QJsonObject message = peer.inbox.front();
        peer.inbox.pop_front();
        peer.talk->hear(net::messageFrom(message));
        return true;
    }

    static bool act(Peer &peer, bool wantsRematch)
    {
        play::Match *match = peer.talk->match().get();
        if (match == nullptr || (wantsRematch && match->isSettled())) {
            peer.talk->askToPlay();
            return false;
        }
        auto *round = qobject_cast<play::HangmanMatch *>(match);
        if (round == nullptr || !peer.talk->state().isHost || !round->rules().usesList() || round->isOpen()
            || round->isOver())
            return makeMove(*match);
        round->deal({"tin", {}, {}});
        return true;
    }

    core::Random m_random;
    std::array<Peer, 2> m_peers;
    std::array<bool, 2> m_isBehind{};
    bool m_isUp = false;
    bool m_hasLostASave = false;
};

class ConversationTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void twoPeersAlwaysAgreeOrSayThatTheyCannotGoOn()
    {
        constexpr int runs = 10'000;
        int givenUp = 0;
        for (int seed = 0; seed < runs; ++seed) {
            World world(seed);
            world.misbehave(40 + seed % 300);
            world.behave();
            const QByteArray where = "seed " + QByteArray::number(seed) + ": ";
            if (world.isOutOfStep())
                QVERIFY2(world.hasLostASave(), where + "they gave up although nothing was lost");
            else
                QVERIFY2(world.disagreement().isEmpty(), where + world.disagreement().toUtf8());
            givenUp += world.isOutOfStep() ? 1 : 0;
        }
        qInfo("%d of %d runs could not go on", givenUp, runs);
        QVERIFY(givenUp > 0);
    }

    void aGuestIsNotOfferedARuleThatItWouldIgnore()
    {
        const QJsonObject released{{"type", "sync"}, {"name", "Sam"}, {"received", 0}};
        QJsonObject later = released;
        later["knows"] = QJsonArray::fromStringList(play::BattleshipSetup().toJson().keys() << "rocks");
        for (const auto &[sync, hasRocks, answer] :
             {std::tuple(released, true, "leave"), {released, false, "offer"}, {later, true, "offer"}}) {
            Conversation host({play::SeatKind::Person, "Robin", {}}, briskTiming);
            QStringList sent;
            connect(&host, &Conversation::sending, this,
                    [&](const net::Message &message) { sent << net::toJson(message)["type"].toString(); });
            QJsonObject setup = play::BattleshipSetup{battleship::Rules::russian()}.toJson();
            setup["rocks"] = hasRocks;
            host.offer(core::GameKind::Battleship, setup);
            host.linkOpened();
            host.hear(net::messageFrom(sync));
            host.noteSave(host.snapshot().counts, true);
            QCOMPARE(sent.value(1), answer);
            QCOMPARE(sent.contains("offer"), !sent.contains("leave"));
        }
    }
};

const Suite suite("conversation", [] { return new ConversationTest; });

} // namespace tests::conversationsuite

#include "conversationtest.moc"

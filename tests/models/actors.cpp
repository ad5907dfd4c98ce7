#include "models/actors.h"

#include "support/play.h"
#include "support/suites.h"

#include <QRandomGenerator>

#include <iostream>

namespace tests {
namespace {

constexpr int patienceMs = 60'000;

void say(const QString &line)
{
    std::cout << line.toStdString() << '\n' << std::flush;
}

/// Plays both games until it is killed. It names each game whose last move is on the disk.
int playForEver(match::Playroom &room)
{
    if (room.battleship().choices().rules.size != 3)
        room.battleship().newGame({battleship::Rules::quick(3, 3)});
    if (room.hangman().choices().listId != u"en/farm")
        room.hangman().newRound({.lives = 4, .listId = "en/farm"});
    room.battleship().open();
    room.hangman().open();
    say(QStringLiteral("started"));
    for (int turn = 0;; ++turn) {
        match::Table &table = room.table(static_cast<storage::GameKind>(turn % 2));
        if (!playOut(*table.current()))
            return 1;
        room.store().later([id = table.current()->id()](storage::Files &) { say(id); });
        table.playAgain();
        room.store().now();
    }
}

int recordResults(match::Playroom &room)
{
    room.hangman().open();
    makeMove(*room.hangman().current());
    say(room.hangman().current()->id());
    std::cin.get();
    for (int count = 0; count < 300; ++count)
        room.store().now().roster.record(room.player().id, room.player().name, roundResult(1));
    return 0;
}

int playOverNetwork(match::Playroom &room, bool isHost, const QString &game, quint16 port)
{
    match::Session &session = room.session();
    const net::Invitation invitation{loopback, port, QStringLiteral("K7M2P")};
    const bool isBattleship = game == u"battleship";
    const match::HangmanSetup hangman{.mode = game == u"duel" ? match::Mode::Duel : match::Mode::Challenge,
                                      .listId = "en/animals"};
    if (!session.isActive() && isHost)
        session.host(invitation, isBattleship ? storage::GameKind::Battleship : storage::GameKind::Hangman,
                     isBattleship ? match::BattleshipSetup{{6, {3, 2, 2}}}.toJson()
                                  : room.hangman().offerFor(hangman).toJson());
    else if (!session.isActive())
        session.join(invitation);
    say(QString::number(session.link().invitation().port));
    const bool isDone = eventually(
        [&] {
            if (session.match() == nullptr)
                session.askToPlay();
            else if (makeMove(*session.match()))
                say(QStringLiteral("moved"));
            return session.match() != nullptr && session.match()->isSettled();
        },
        patienceMs);
    room.store().now();
    say(isDone ? QStringLiteral("done") : QStringLiteral("stuck"));
    // Stays for the other side's sake until it is killed.
    return QCoreApplication::exec();
}

} // namespace

int act(const QStringList &arguments)
{
    const QString part = arguments.value(0);
    match::Playroom room(arguments.value(1), QRandomGenerator::system()->generate64(), briskTiming, briskLink);
    room.join(part == u"join" ? QStringLiteral("Sam") : QStringLiteral("Robin"));
    if (part == u"play")
        return playForEver(room);
    if (part == u"record")
        return recordResults(room);
    return playOverNetwork(room, part == u"host", arguments.value(2), arguments.value(3).toUShort());
}

Actor::Actor(const QStringList &arguments)
{
    setProcessChannelMode(ForwardedErrorChannel);
    start(QCoreApplication::applicationFilePath(), QStringList(QStringLiteral("act")) + arguments);
}

Actor::~Actor()
{
    kill();
    waitForFinished();
}

QByteArray Actor::nextLine()
{
    while (!canReadLine())
        if (!waitForReadyRead(patienceMs))
            return {};
    return readLine().trimmed();
}

bool Actor::succeeds()
{
    return (state() == NotRunning || waitForFinished(patienceMs)) && exitStatus() == NormalExit && exitCode() == 0;
}

} // namespace tests

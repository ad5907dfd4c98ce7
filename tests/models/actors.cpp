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
int playForEver(app::AppModel &app)
{
    if (app.battleship.choices().rules.size != 3)
        app.battleship.newGame({battleship::Rules::quick(3, 3)});
    if (app.hangman.choices().listId != u"en/farm")
        app.hangman.newRound({.lives = 4, .listId = "en/farm"});
    app.battleship.open();
    app.hangman.open();
    app.store.waitUntilIdle();
    say(QStringLiteral("started"));
    for (int turn = 0;; ++turn) {
        play::MatchController &table = app.controller(static_cast<core::GameKind>(turn % 2));
        if (!playOut(*table.current()))
            return 1;
        app.store.enqueue([id = table.current()->id()](storage::Files &) { say(id); });
        table.playAgain();
        app.store.waitUntilIdle();
    }
}

int recordResults(app::AppModel &app)
{
    app.hangman.open();
    app.store.waitUntilIdle();
    makeMove(*app.hangman.current());
    say(app.hangman.current()->id());
    std::cin.get();
    for (int count = 0; count < 300; ++count)
        app.store.waitUntilIdle().players.record(app.players.current().id, app.players.current().name, roundResult(1));
    return 0;
}

int playOverNetwork(app::AppModel &app, bool isHost, const QString &game, quint16 port)
{
    play::Session &session = app.session;
    const net::Invitation invitation{loopback, port, QStringLiteral("K7M2P")};
    const bool isBattleship = game == u"battleship";
    const play::HangmanSetup hangman{.mode = game == u"duel" ? hangman::Mode::Duel : hangman::Mode::Challenge,
                                     .listId = "en/animals"};
    if (!session.isActive() && isHost)
        session.host(invitation, isBattleship ? core::GameKind::Battleship : core::GameKind::Hangman,
                     isBattleship ? play::BattleshipSetup{{6, {3, 2, 2}}}.toJson()
                                  : app.hangman.offerFor(hangman).toJson());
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
    app.store.waitUntilIdle();
    say(isDone ? QStringLiteral("done") : QStringLiteral("stuck"));
    // Stays for the other side's sake until it is killed.
    return QCoreApplication::exec();
}

} // namespace

int act(const QStringList &arguments)
{
    const QString part = arguments.value(0);
    app::AppModel app(arguments.value(1), QRandomGenerator::system()->generate64(), briskTiming, briskLink);
    app.players.join(part == u"join" ? QStringLiteral("Sam") : QStringLiteral("Robin"));
    app.store.waitUntilIdle();
    if (part == u"play")
        return playForEver(app);
    if (part == u"record")
        return recordResults(app);
    return playOverNetwork(app, part == u"host", arguments.value(2), arguments.value(3).toUShort());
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

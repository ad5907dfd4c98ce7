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
        app.store.waitUntilIdle().players.record(app.players.current().id, roundResult(1));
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

/// Does what each line says, and answers when that is on the disk.
int obey(app::AppModel &app)
{
    for (std::string line; std::getline(std::cin, line);) {
        const QStringList order = QString::fromStdString(line).split(u' ');
        app.store.look();
        storage::Files &files = app.store.waitUntilIdle();
        const storage::LoadedList list = files.lists.load(QStringLiteral("own/week"), {});
        bool isDone = true;
        if (order[0] == u"share") {
            isDone = static_cast<bool>(chooseClassFolder(files, order[1], false));
        } else if (order[0] == u"list") {
            words::WordList edited = *listOf(order.mid(1));
            edited.id = QStringLiteral("own/week");
            app.lists.save(std::make_shared<words::WordList>(edited),
                           list ? *list : std::make_shared<words::WordList>());
            app.lists.setAssigned({edited.id}, true);
        } else if (isDone = static_cast<bool>(list); isDone) {
            app.players.join(order[1]);
            app.store.waitUntilIdle();
            app.spelling.start({(*list)->id});
            app.store.waitUntilIdle();
            isDone = spellNext(app.spelling, order[2] == u"right");
        }
        app.store.waitUntilIdle();
        say(isDone ? QStringLiteral("done") : QStringLiteral("not done"));
    }
    return 0;
}

} // namespace

int act(const QStringList &arguments)
{
    const QString part = arguments.value(0);
    app::AppModel app(placeAt(arguments.value(1)), QRandomGenerator::system()->generate64(), briskTiming, briskLink);
    if (part == u"obey")
        return obey(app);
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

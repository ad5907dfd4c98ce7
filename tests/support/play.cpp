#include "support/play.h"

#include "net/networks.h"

#include "support/suites.h"

#include <QTcpServer>

#include <QJsonArray>

#include <QDateTime>
#include <QUuid>

namespace tests {
namespace {

bool makeBattleshipMove(play::BattleshipMatch &match)
{
    if (match.needsReady() || match.awaitedAtScreen()) {
        match.confirm();
        return true;
    }
    if (!match.checkMayFire())
        return false;
    const battleship::Game &game = match.game();
    for (const battleship::Cell cell :
         battleship::chooseTargets(battleship::Level::Mate, game.seenBy(game.turn()), game.shotsThisTurn(), 5))
        if (std::ranges::count(match.marked(), cell) == 0)
            match.aim(cell);
    if (game.rules().salvo)
        match.fireMarked();
    return true;
}

bool makeHangmanMove(play::HangmanMatch &match)
{
    if (match.needsSecret())
        return static_cast<bool>(match.setSecret(QStringLiteral("lantern"), QStringLiteral("It gives light")));
    if (!match.checkMayGuess())
        return false;
    const hangman::Observation seen = match.round().observation();
    for (const words::Letter letter : U"eatrnolsicudpmhgbfywkvxzjq" + seen.keyboard)
        if (!seen.hasTried(letter) && words::contains(seen.keyboard, letter))
            return static_cast<bool>(match.guess(words::toText({letter})));
    return false;
}

} // namespace

quint16 freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

storage::Place placeAt(const QString &folder)
{
    return {folder, folder + QStringLiteral("-local")};
}

Away::Away(QString folder, bool isBlocked) : m_folder(std::move(folder))
{
    if (!QDir().rename(m_folder, m_folder + "-away"))
        qFatal("Cannot take %s away", qPrintable(m_folder));
    if (isBlocked)
        writeFile(m_folder, {});
}

Away::~Away()
{
    QFile::remove(m_folder);
    QDir().rename(m_folder + "-away", m_folder);
}

Home::Home(const QString &player, quint64 seed, play::Timing timing) : m_seed(seed), m_timing(std::move(timing))
{
    net::confineToLoopback();
    reopen();
    if (!player.isEmpty())
        (*this)->players.join(player);
}

void Home::reopen()
{
    close();
    m_app = std::make_unique<app::AppModel>(place(), m_seed++, m_timing, briskLink);
    m_app->players.returnToLastPlayer();
}

storage::Files &Home::files()
{
    m_app->store.waitUntilIdle();
    // These are made in the background.
    if (const auto isMade = [this] { return !m_app->puzzle.isLoading() && !m_app->five.isLoading(); }; !isMade())
        eventually(isMade);
    return m_app->store.waitUntilIdle();
}

app::AppModel &Home::operator*()
{
    files();
    return *m_app;
}

classroom::Tally Home::tally(const QString &category, const QString &player)
{
    return files()
        .players.byName(player.isEmpty() ? m_app->players.current().name : player)
        .value_or(classroom::Player())
        .tallies.value(category);
}

words::SharedList listOf(const QStringList &words, const QString &language)
{
    words::WordList list{storage::ListFiles::newOwnId(), QStringLiteral("Spellings"), language, {}};
    for (const QString &line : words)
        list.entries.push_back(
            {line.section(u'\t', 0, 0), line.section(u'\t', 1, 1), words::WordLevel::Any, line.section(u'\t', 2)});
    return std::make_shared<words::WordList>(list);
}

void startRound(app::AppModel &app, const QStringList &words, play::HangmanSetup setup)
{
    const words::SharedList list = listOf(words, setup.language);
    app.lists.save(list, std::make_shared<words::WordList>());
    setup.listId = list->id;
    app.hangman.newRound(setup);
    app.store.waitUntilIdle();
}

namespace {

QString saveList(app::AppModel &app, const QStringList &words)
{
    words::WordList list = *listOf(words);
    list.id = storage::ListFiles::newOwnId();
    list.title = QStringLiteral("Week 9");
    return app.store.waitUntilIdle().lists.save(list)->list->id;
}

} // namespace

void startSitting(app::AppModel &app, const QStringList &words, spelling::Way way)
{
    app.spelling.start({saveList(app, words), way});
    app.lists.refresh();
    app.store.waitUntilIdle();
}

void passGoodDays(app::AppModel &app, int days)
{
    const play::SittingRecord &record = *app.spelling.record();
    storage::Files &files = app.store.waitUntilIdle();
    for (const spelling::Sitting::Word &word : record.sitting.words())
        for (int day = 1; day <= days; ++day)
            files.progress.learn(app.players.current().id, record.setup.listId, QString::number(day),
                                 spelling::Attempt{word.entry.word, day});
    app.spelling.startAgain();
    app.store.waitUntilIdle();
}

bool spellNext(play::SpellingController &spelling, bool isRight)
{
    using Move = spelling::Sitting::Move;
    if (spelling.record()->sitting.step() == spelling::Sitting::Step::Finished)
        return false;
    const QString word = spelling.record()->sitting.current().entry.word;
    spelling.play(Move::Cover);
    static_cast<void>(spelling.check(isRight ? word : word.chopped(1)));
    if (spelling.record()->sitting.step() == spelling::Sitting::Step::Correcting)
        static_cast<void>(spelling.check(word));
    spelling.play(Move::Next);
    return true;
}

QString fillClass(app::AppModel &app, int players, const QStringList &words)
{
    const QStringList first{"Ada", "Ben", "Chloé", "Dev", "Esme", "Femi", "Gus"};
    const QStringList second{"Ash", "Birch", "Cedar", "Elm", "Hazelwood"};
    const QString listId = saveList(app, words);
    storage::Files &files = app.store.waitUntilIdle();
    files.classes.setAssigned({listId}, true);
    files.hold();
    core::Random random(3);
    for (int pupil = 0; pupil + 1 < players; ++pupil) {
        const QString id = files.players
                               .join(first[pupil % 7] + u' ' + second[pupil / 7 % 5]
                                     + (pupil < 35 ? QString() : QString::number(pupil)))
                               .id;
        for (const QString &word : pupil % 9 == 4 ? QStringList() : words) {
            const int good = static_cast<int>(random.below(4));
            for (int day = good < 2 ? 0 : 1; day <= good; ++day)
                files.progress.learn(
                    id, listId, QString::number(day),
                    spelling::Attempt{word, 2'461'400 + day, day == 0 ? QString(word).remove(2 + good, 1) : QString()});
        }
    }
    app.lists.refresh();
    app.players.refresh();
    app.store.waitUntilIdle();
    return listId;
}

classroom::GameResult roundResult(int wrongGuesses, bool won)
{
    static qint64 time = QDateTime::currentMSecsSinceEpoch();
    return {.id = QUuid::createUuid().toString(QUuid::Id128).left(16),
            .time = ++time,
            .categories = {QStringLiteral("hangman/solo"), classroom::allRounds, classroom::hilltopRounds},
            .won = won,
            .wrongGuesses = wrongGuesses};
}

bool makeMove(play::Match &match)
{
    auto *battle = qobject_cast<play::BattleshipMatch *>(&match);
    return battle != nullptr ? makeBattleshipMove(*battle) : makeHangmanMove(static_cast<play::HangmanMatch &>(match));
}

bool playOut(play::Match &match)
{
    return eventually([&] {
        while (makeMove(match)) {
        }
        return match.isSettled();
    });
}

void sinkEverything(play::BattleshipMatch &match)
{
    eventually([&] { return !match.record().fleets[1].empty(); });
    for (const battleship::Ship &ship : battleship::Fleet(match.record().fleets[1]))
        for (int part = 0; part < ship.length && waitForTurn(match); ++part)
            match.aim(ship.cell(part));
}

bool waitForTurn(const play::BattleshipMatch &match)
{
    return eventually([&] { return match.isOver() || match.checkMayFire(); });
}

battleship::Cell cellToFire(const wordships::Game &game, bool hits)
{
    battleship::CellSet ships;
    for (const wordships::WordShip &ship : game.watersOf(game.turn()).ships)
        ships |= ship.place.cells();
    const battleship::CellSet open = game.chartOf(game.turn()).open();
    return (hits || (open - ships).count() == 0 ? open & ships : open - ships).first();
}

void takeShips(play::ShipsController &ships, int count)
{
    const wordships::Game &game = ships.record()->game;
    for (; count > 0 && !game.isOver(); --count) {
        eventually([&] { return !ships.isWaiting(); });
        if (game.chartOf(game.turn()).toName() == nullptr)
            ships.fire(cellToFire(game, true));
        ships.spell(game.wordOf(game.turn(), game.chartOf(game.turn()).taken()).spelling());
    }
}

} // namespace tests

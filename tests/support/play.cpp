#include "support/play.h"

#include "net/networks.h"

#include "support/suites.h"

#include <QTcpServer>

#include <QJsonArray>

#include <QDateTime>
#include <QUuid>

namespace tests {
namespace {

bool makeBattleshipMove(match::BattleshipMatch &match)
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

bool makeHangmanMove(match::HangmanMatch &match)
{
    if (match.needsSecret())
        return static_cast<bool>(match.setSecret(QStringLiteral("lantern"), QStringLiteral("It gives light")));
    if (!match.checkMayGuess())
        return false;
    const hangman::Observation seen = match.round().observation();
    for (const hangman::Letter letter : U"eatrnolsicudpmhgbfywkvxzjq" + seen.keyboard)
        if (!seen.hasTried(letter) && hangman::contains(seen.keyboard, letter))
            return static_cast<bool>(match.guess(hangman::toText({letter})));
    return false;
}

} // namespace

quint16 freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

Home::Home(const QString &player, quint64 seed, match::Timing timing) : m_seed(seed), m_timing(std::move(timing))
{
    net::confineToLoopback();
    reopen();
    if (!player.isEmpty())
        (*this)->players.join(player);
}

void Home::reopen()
{
    close();
    m_app = std::make_unique<match::AppModel>(m_folder.path(), m_seed++, m_timing, briskLink);
    m_app->players.returnToLastPlayer();
}

match::AppModel &Home::operator*()
{
    files();
    return *m_app;
}

storage::Tally Home::tally(const QString &category, const QString &player)
{
    return files()
        .players.byName(player.isEmpty() ? m_app->players.current().name : player)
        .value_or(storage::Player())
        .tallies.value(category);
}

hangman::SharedList listOf(const QStringList &words, const QString &language)
{
    hangman::WordList list{storage::ListFiles::newOwnId(), QStringLiteral("Spellings"), language, {}};
    for (const QString &line : words)
        list.entries.push_back({line.section(u'\t', 0, 0), line.section(u'\t', 1), hangman::WordLevel::Any});
    return std::make_shared<hangman::WordList>(list);
}

void startRound(match::AppModel &app, const QStringList &words, match::HangmanSetup setup)
{
    const hangman::SharedList list = listOf(words, setup.language);
    app.lists.save(list, std::make_shared<hangman::WordList>(), &app.lists, [](const auto &) {});
    setup.listId = list->id;
    app.hangman.newRound(setup);
    app.store.waitUntilIdle();
}

namespace {

QString saveList(match::AppModel &app, const QStringList &words)
{
    hangman::WordList list = *listOf(words);
    list.id = storage::ListFiles::newOwnId();
    list.title = QStringLiteral("Week 9");
    return app.store.waitUntilIdle().lists.save(list)->list->id;
}

} // namespace

void startSitting(match::AppModel &app, const QStringList &words, hangman::Way way)
{
    app.spelling.start({saveList(app, words), way});
    app.hangman.setPastime(match::Pastime::Spelling);
    app.lists.refresh();
    app.store.waitUntilIdle();
}

bool spellNext(match::SpellingController &spelling, bool isRight)
{
    using Move = hangman::Sitting::Move;
    if (spelling.record()->sitting.step() == hangman::Sitting::Step::Finished)
        return false;
    const QString word = spelling.record()->sitting.current().entry.word;
    spelling.play(Move::Cover);
    static_cast<void>(spelling.check(isRight ? word : word.chopped(1)));
    if (spelling.record()->sitting.step() == hangman::Sitting::Step::Correcting)
        static_cast<void>(spelling.check(word));
    spelling.play(Move::Next);
    return true;
}

QString fillClass(match::AppModel &app, int players, const QStringList &words)
{
    const QStringList first{"Ada", "Ben", "Chloé", "Dev", "Esme", "Femi", "Gus"};
    const QStringList second{"Ash", "Birch", "Cedar", "Elm", "Hazelwood"};
    const QString listId = saveList(app, words);
    storage::Files &files = app.store.waitUntilIdle();
    files.classes.setAssigned({listId}, true);
    core::Random random(3);
    for (int pupil = 0; pupil + 1 < players; ++pupil) {
        const QString id = files.players
                               .join(first[pupil % 7] + u' ' + second[pupil / 7 % 5]
                                     + (pupil < 35 ? QString() : QString::number(pupil)))
                               .id;
        QJsonObject cards;
        for (const QString &word : pupil % 9 == 4 ? QStringList() : words) {
            const int good = static_cast<int>(random.below(4));
            const QJsonArray wrote = good < 2 ? QJsonArray{QString(word).remove(2 + good, 1)} : QJsonArray();
            cards[word] = QJsonObject{
                {"spelling",
                 QJsonObject{{"tries", good + wrote.size()}, {"right", good}, {"goodDays", good}, {"wrote", wrote}}}};
        }
        files.folder.replace(storage::ProgressFiles::deckPath(id, listId), {{"list", listId}, {"cards", cards}});
    }
    app.lists.refresh();
    app.players.refresh();
    app.store.waitUntilIdle();
    return listId;
}

storage::GameResult roundResult(int wrongGuesses, bool won)
{
    static qint64 time = QDateTime::currentMSecsSinceEpoch();
    return {.id = QUuid::createUuid().toString(QUuid::Id128).left(16),
            .time = ++time,
            .categories = {QStringLiteral("hangman/solo"), storage::allRounds, storage::hilltopRounds},
            .won = won,
            .wrongGuesses = wrongGuesses};
}

bool makeMove(match::Match &match)
{
    auto *battle = qobject_cast<match::BattleshipMatch *>(&match);
    return battle != nullptr ? makeBattleshipMove(*battle) : makeHangmanMove(static_cast<match::HangmanMatch &>(match));
}

bool playOut(match::Match &match)
{
    return eventually([&] {
        while (makeMove(match)) {
        }
        return match.isSettled();
    });
}

void sinkEverything(match::BattleshipMatch &match)
{
    eventually([&] { return !match.record().fleets[1].empty(); });
    for (const battleship::Ship &ship : battleship::Fleet(match.record().fleets[1]))
        for (int part = 0; part < ship.length && waitForTurn(match); ++part)
            match.aim(ship.cell(part));
}

bool waitForTurn(const match::BattleshipMatch &match)
{
    return eventually([&] { return match.isOver() || match.checkMayFire(); });
}

} // namespace tests

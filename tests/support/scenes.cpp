#include "support/scenes.h"

#include "app/activities.h"
#include "battleship/maps.h"
#include "net/gamefinder.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabWidget>

namespace tests {
namespace {

using battleship::Rules;
using hangman::Mode;
using play::Opponent;

const QString cauldron = QStringLiteral("cauldron\tA big iron pot where a witch brews her potions");

QString secondPlayer(Rig &rig)
{
    return rig.app().store.waitUntilIdle().players.join(QStringLiteral("Sam")).id;
}

void startBattle(Rig &rig, const Rules &rules, Opponent opponent, int moves)
{
    rig.app().battleship.newGame({rules, opponent, battleship::Level::Admiral, secondPlayer(rig)});
    eventually([&] {
        while (moves > 0 && makeMove(rig.battle()))
            --moves;
        return rig.battle().isOver() || (moves == 0 && (opponent != Opponent::Computer || rig.battle().checkMayFire()));
    });
    rig.settle();
}

void winBattle(Rig &rig)
{
    rig.app().battleship.newGame({{7, {3, 2, 2}}, Opponent::Computer, battleship::Level::Cadet});
    sinkEverything(rig.battle());
    rig.settle();
}

void startHangman(Rig &rig, const play::HangmanSetup &setup, const QString &word, const QString &guesses)
{
    rig.window().showGame(core::GameKind::Hangman);
    startRound(rig.app(), word.split(u'|'), setup);
    for (const QChar letter : guesses) {
        eventually([&] { return rig.round().isOver() || rig.round().checkMayGuess(); });
        rig.round().guess(letter);
    }
    rig.settle();
}

void addRecords(Rig &rig)
{
    core::Random random(2);
    for (const QString name : {"Robin", "Sam", "Alex"}) {
        storage::PlayerFiles &roster = rig.app().store.waitUntilIdle().players;
        const QString id = roster.join(name).id;
        for (int round = 0; round < (name == u"Robin" ? 16 : 3); ++round)
            roster.record(id, roundResult(static_cast<int>(random.below(6 - round / 4))));
    }
    rig.app().players.refresh();
}

void awaitText(Rig &rig, const QString &label, const QString &part)
{
    eventually([&] { return rig.text(label).contains(part); });
}

void showTab(Rig &rig, const QString &action, int tab)
{
    rig.trigger(action);
    rig.top().findChild<QTabWidget *>()->setCurrentIndex(tab);
}

/// A second program on this computer, which lives as long as the window.
play::Session &hostingRival(Rig &rig)
{
    auto rival = std::make_shared<Home>(QStringLiteral("Sam"));
    QObject::connect(&rig.window(), &QObject::destroyed, [rival] { rival->close(); });
    play::Session &session = (*rival)->session;
    session.host({loopback, 0, QStringLiteral("K7M2P")}, core::GameKind::Battleship,
                 play::BattleshipSetup{Rules::russian(), Opponent::Remote, {}, {}}.toJson());
    return session;
}

play::Session &rivalSession(Rig &rig)
{
    play::Session &session = hostingRival(rig);
    rig.trigger("joinAction");
    rig.enter("code", session.link().invitation().code());
    eventually([&] { return rig.get("play").isEnabled(); });
    return session;
}

std::vector<Scene> battleshipScenes()
{
    return {
        {"battleship-play", [](Rig &rig) { startBattle(rig, {}, Opponent::Computer, 22); }},
        {"battleship-hint",
         [](Rig &rig) {
             startBattle(rig, {}, Opponent::Computer, 14);
             rig.click("hint");
             rig.click("hint");
             awaitText(rig, "status", "%");
         }},
        {"battleship-end", [](Rig &rig) { startBattle(rig, {}, Opponent::Computer, 100); }},
        {"battleship-quick", [](Rig &rig) { startBattle(rig, Rules::quick(3, 3), Opponent::BothHidden, 4); }},
        {"battleship-russian", [](Rig &rig) { startBattle(rig, Rules::russian(), Opponent::Computer, 25); }},
        {"battleship-salvo",
         [](Rig &rig) {
             startBattle(rig, Rules::salvoes(), Opponent::Computer, 3);
             rig.battle().aim(rig.battle().game().seenBy(0).open().first());
         }},
        {"battleship-large",
         [](Rig &rig) {
             startBattle(rig, {15, {6, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1}, true, true, true},
                         Opponent::BothHidden, 3);
         }},
        {"battleship-hand-over", [](Rig &rig) { startBattle(rig, {}, Opponent::HandOver, 5); }},
        {"battleship-moving",
         [](Rig &rig) {
             widgets::BoardView &board = rig.board("left");
             const battleship::Fleet fleet = board.picture().fleet;
             QTest::mousePress(&board, Qt::LeftButton, {}, board.board().boxOf(fleet[4].start).center().toPoint());
             QTest::mouseMove(&board, board.board().boxOf(fleet[1].cell(1)).center().toPoint());
         }},
        {"battleship-custom",
         [](Rig &rig) {
             rig.click("newGame");
             rig.click("more");
             rig.get<QSpinBox>("size").setValue(4);
         }},
        {"battleship-new-friend",
         [](Rig &rig) {
             startBattle(rig, {8, {4, 2}}, Opponent::BothHidden, 2);
             rig.click("newGame");
         }},
        {"battleship-won", [](Rig &rig) { winBattle(rig); }},
        {"battleship-aside",
         [](Rig &rig) {
             winBattle(rig);
             rig.click("aside");
         }},
        {"battleship-review",
         [](Rig &rig) {
             startBattle(rig, rulesOn(battleship::Map::GullRock), Opponent::Computer, 100);
             rig.click("review");
             awaitText(rig, "verdict", "%");
         }},
        {"battleship-review-empty", [](Rig &rig) { rig.trigger("reviewAction"); }},
        {"battleship-sofa",
         [](Rig &rig) { startBattle(rig, rulesOn(battleship::Map::Cove), Opponent::BothHidden, 9); }},
        {"battleship-sofa-end",
         [](Rig &rig) { startBattle(rig, rulesOn(battleship::Map::Narrows), Opponent::BothHidden, 200); }},
        {"network-host", [](Rig &rig) { rig.trigger("hostAction"); }},
        {"network-asked",
         [](Rig &rig) {
             rig.app().settings.setValue(QStringLiteral("network/port"), QString::number(freePort()));
             rig.trigger("hostAction");
             auto *guest = new net::GameFinder;
             guest->setParent(&rig.top());
             eventually([&] { return !guest->games().isEmpty(); });
             guest->ask(guest->games().value(0), QStringLiteral("Sam"));
             eventually([&] { return rig.get("letIn").isEnabled(); });
         }},
        {"network-asking",
         [](Rig &rig) {
             hostingRival(rig);
             rig.trigger("joinAction");
             auto &games = rig.get<QListWidget>("games");
             eventually([&] { return games.count() > 0; });
             Q_EMIT games.clicked(games.model()->index(0, 0));
             eventually([&] { return rig.get("pictures").isVisible(); });
         }},
        {"network-join", [](Rig &rig) { rivalSession(rig); }},
        {"network-game",
         [](Rig &rig) {
             play::Session &rival = rivalSession(rig);
             rig.click("play");
             rival.say(QStringLiteral("Good luck!"));
             eventually([&] { return !rig.app().session.state().chat.empty(); });
         }},
    };
}

void startSpelling(Rig &rig, spelling::Way way = spelling::Way::Look)
{
    rig.trigger("hangmanAction");
    startSitting(rig.app(), {"harbour", "castle", "because", "friend", "island", "anchor", "elephant", "Wednesday"},
                 way);
    rig.settle();
}

void startLearning(Rig &rig, int goodDays)
{
    rig.trigger("hangmanAction");
    rig.app().spelling.start({"en/spelling-year-2-week-04"});
    rig.settle();
    passGoodDays(rig.app(), goodDays);
    rig.settle();
}

void spellWords(Rig &rig, int count)
{
    for (int word = 0; word < count && spellNext(rig.app().spelling, word % 5 != 1); ++word)
        rig.settle();
}

std::vector<Scene> hangmanScenes()
{
    return {
        {"hangman-play",
         [](Rig &rig) {
             addRecords(rig);
             startHangman(rig, {.seconds = 60}, cauldron, "eatsocnrd");
             rig.click("showClue");
         }},
        {"hangman-won", [](Rig &rig) { startHangman(rig, {}, cauldron, "eatocnrdul"); }},
        {"hangman-lost", [](Rig &rig) { startHangman(rig, {.lives = 4}, cauldron, "eatsoi"); }},
        {"hangman-paused",
         [](Rig &rig) {
             startHangman(rig, {.mode = Mode::Practice, .lives = 10, .seconds = 120}, cauldron, "eat");
             rig.click("pause");
         }},
        {"hangman-balloons",
         [](Rig &rig) {
             rig.trigger("view/drawing/balloons");
             startHangman(rig, {.lives = 10, .language = "de"},
                          QStringLiteral("Übung macht den Meister, aber größer ist die Geduld"), "exyüßn");
         }},
        {"hangman-duel",
         [](Rig &rig) {
             startHangman(rig, {.mode = Mode::Duel, .secondPlayerId = secondPlayer(rig)}, cauldron, "eatsoin");
         }},
        {"hangman-secret",
         [](Rig &rig) {
             startHangman(rig, {.mode = Mode::Challenge}, cauldron, {});
             rig.type("lantern");
         }},
        {"hangman-new",
         [](Rig &rig) {
             startHangman(rig, {.mode = Mode::Duel, .secondPlayerId = secondPlayer(rig)}, cauldron, "e");
             rig.click("newGame");
         }},
        {"hangman-settings",
         [](Rig &rig) {
             rig.trigger("hangmanAction");
             rig.click("newGame");
             rig.click("more");
         }},
        {"hangman-challenge-won",
         [](Rig &rig) {
             startHangman(rig, {.mode = Mode::Challenge, .lives = 4}, cauldron, {});
             rig.round().setSecret(QStringLiteral("jazz"), {});
             eventually([&] { return rig.round().isOver(); });
         }},
        {"hangman-review",
         [](Rig &rig) {
             startHangman(rig, {.mode = Mode::Trickster}, "cat|cot|cut|hat|hot|hut|pin|pen|pan|sun", "aeiouthcnps");
             playOut(rig.round());
             rig.click("review");
             eventually([&] { return rig.get("retry").isEnabled(); });
         }},
        {"hangman-fox",
         [](Rig &rig) {
             rig.trigger("hangmanAction");
             rig.app().hangman.newRound({.mode = Mode::Trickster, .level = words::WordLevel::Hard});
             playOut(rig.round());
         }},
        {"hangman-progress",
         [](Rig &rig) {
             startSpelling(rig);
             spellWords(rig, 5);
             rig.trigger("progressAction");
         }},
        {"lists",
         [](Rig &rig) {
             startHangman(rig, {}, cauldron, {});
             rig.trigger("listsAction");
         }},
        {"lists-editor",
         [](Rig &rig) {
             QGuiApplication::clipboard()->setText(
                 "Dear parents, here are the words for this week:\n1. because - gives a reason\n2. friend - someone you like\n3. island - land in the sea\n4. friend - a pal\n");
             rig.trigger("pasteAction");
             eventually([&] { return rig.get("play").isEnabled(); });
         }},
        {"lists-example",
         [](Rig &rig) {
             QGuiApplication::clipboard()->setText(
                 "Q: lantern\nA: a light you carry\n\nQ: meadow\nA: a grassy field\n\nQ: recieve\nA: to be given\n");
             rig.trigger("pasteAction");
             auto &original = rig.get<QPlainTextEdit>("original");
             for (const auto &[text, button] : {std::pair("lantern", "word"), {"a light you carry", "meaning"}}) {
                 eventually([&] { return rig.get("play").isEnabled(); });
                 original.moveCursor(QTextCursor::Start);
                 original.find(text);
                 rig.click(button);
             }
             eventually([&] { return rig.text("question").contains(u"receive"); }, 1000);
         }},
        {"lists-doubt",
         [](Rig &rig) {
             QGuiApplication::clipboard()->setText(
                 "Week 3\nhear/here\nsea/see\nWeek 4\nbare/bear\nnight/knight\nPage 1 of 2\n");
             rig.trigger("pasteAction");
             eventually([&] { return rig.get("play").isEnabled(); });
         }},
    };
}

void addClass(Rig &rig, int pupils = 27)
{
    fillClass(rig.app(), pupils,
              {"because", "friend", "island", "Wednesday", "separate", "necessary", "rhythm", "beautiful", "people",
               "enough", "caught", "library"});
    rig.settle();
}

std::vector<Scene> spellingScenes()
{
    return {
        {"spell-look", [](Rig &rig) { startSpelling(rig); }},
        {"learn-meet",
         [](Rig &rig) {
             startLearning(rig, 0);
             spellWords(rig, 3);
         }},
        {"learn-build",
         [](Rig &rig) {
             startLearning(rig, 1);
             spellWords(rig, 6);
             rig.type(rig.app().spelling.record()->sitting.current().entry.word.left(3));
         }},
        {"learn-write",
         [](Rig &rig) {
             startLearning(rig, 2);
             spellWords(rig, 1);
         }},
        {"learn-why",
         [](Rig &rig) {
             startLearning(rig, 2);
             rig.enter("field", rig.app().spelling.record()->sitting.current().entry.word.mid(1));
         }},
        {"learn-end",
         [](Rig &rig) {
             startLearning(rig, 0);
             rig.app().lists.setAssigned({"en/farm"}, true);
             rig.click("skip");
             spellWords(rig, 30);
         }},
        {"learn-new",
         [](Rig &rig) {
             startLearning(rig, 0);
             rig.click("newGame");
         }},
        {"teacher-recording",
         [](Rig &rig) {
             startSpelling(rig);
             rig.trigger("listsAction");
             rig.click("record");
         }},
        {"spell-study",
         [](Rig &rig) {
             startSpelling(rig);
             rig.click("study");
         }},
        {"spell-beginner",
         [](Rig &rig) {
             rig.app().players.edit(rig.app().players.current().id,
                                    [](classroom::Player &player) { player.isBeginner = true; });
             startSpelling(rig);
             spellWords(rig, 2);
             rig.type("ca");
         }},
        {"spell-mistake",
         [](Rig &rig) {
             startSpelling(rig);
             spellWords(rig, 4);
             rig.click("cover");
             rig.enter("field", rig.app().spelling.record()->sitting.current().entry.word.chopped(3) + "er");
         }},
        {"spell-end",
         [](Rig &rig) {
             addRecords(rig);
             startSpelling(rig);
             spellWords(rig, 30);
         }},
        {"spell-new",
         [](Rig &rig) {
             startHangman(rig, {}, cauldron, "e");
             startSpelling(rig);
             rig.click("newGame");
         }},
        {"hangman-beginner",
         [](Rig &rig) {
             rig.app().players.edit(rig.app().players.current().id,
                                    [](classroom::Player &player) { player.isBeginner = true; });
             startHangman(rig, {}, "rabbit", "aeb");
             rig.click("showClue");
         }},
        {"who-family",
         [](Rig &rig) {
             addRecords(rig);
             rig.trigger("whoAction");
         }},
        {"who-class",
         [](Rig &rig) {
             addClass(rig, 35);
             rig.trigger("whoAction");
         }},
        {"my-card", [](Rig &rig) { rig.trigger("myCardAction"); }},
        {"teacher-sittings",
         [](Rig &rig) {
             for (int day = 0; day < 2; ++day) {
                 day == 0 ? startSpelling(rig) : rig.app().spelling.startAgain();
                 rig.settle();
                 spellWords(rig, 7);
             }
             rig.trigger("progressAction");
             rig.click("sittings");
             rig.click("strike");
         }},
        {"teacher-removed",
         [](Rig &rig) {
             addClass(rig, 6);
             rig.app().players.remove({rig.app().players.all().at(0).id, rig.app().players.all().at(1).id});
             rig.trigger("managePlayersAction");
         }},

        {"teacher-locked",
         [](Rig &rig) {
             rig.app().pin.set("2468");
             rig.trigger("teacherAction");
         }},
    };
}

void startPuzzle(Rig &rig, const play::PuzzleChoice &choice, int hints)
{
    rig.app().puzzle.start(choice);
    rig.settle();
    for (int hint = 0; hint < hints; ++hint)
        rig.app().puzzle.takeHint();
    rig.settle();
}

void passStages(Rig &rig, int count)
{
    for (int stage = 1; stage <= count; ++stage)
        rig.app().feats.recordStage(rig.app().players.current().id, stage, {true, stage % 3});
}

std::vector<Scene> puzzleScenes()
{
    using battleship::puzzle::Grade;
    const auto solveDays = [](Rig &rig) {
        for (const int back : {1, 2, 3, 6, 7})
            rig.app().feats.recordPuzzle(rig.app().puzzle.today().addDays(-back));
    };
    return {
        {"puzzle-lesson", [](Rig &rig) { startPuzzle(rig, {}, 2); }},
        {"puzzle-hard", [](Rig &rig) { startPuzzle(rig, {10, Grade::Hard}, 31); }},
        {"puzzle-clash",
         [](Rig &rig) {
             startPuzzle(rig, {8, Grade::Medium}, 0);
             rig.app().puzzle.edit([](battleship::puzzle::Worksheet &sheet) {
                 sheet.mark(battleship::puzzle::boardOf(2), battleship::puzzle::Mark::Ship);
             });
         }},
        {"puzzle-daily",
         [=](Rig &rig) {
             solveDays(rig);
             startPuzzle(rig, play::PuzzleChoice::ofDay(rig.app().puzzle.today()), 13);
         }},
        {"puzzle-solved",
         [=](Rig &rig) {
             solveDays(rig);
             startPuzzle(rig, play::PuzzleChoice::ofDay(rig.app().puzzle.today()), 300);
         }},
        {"voyage-map",
         [](Rig &rig) {
             passStages(rig, 7);
             rig.app().get<play::VoyageController>().show();
         }},
        {"voyage-end",
         [](Rig &rig) {
             passStages(rig, battleship::stageCount);
             rig.app().get<play::VoyageController>().show();
         }},
        {"voyage-ice", [](Rig &rig) { rig.app().battleship.sailTo(9); }},
        {"voyage-kraken",
         [](Rig &rig) {
             rig.app().battleship.sailTo(10);
             for (int move = 0; move < 14 && waitForTurn(rig.battle()); ++move)
                 makeMove(rig.battle());
         }},
        {"puzzle-chain",
         [](Rig &rig) {
             startPuzzle(rig, play::PuzzleChoice::ofStage(11), 0);
             rig.app().puzzle.edit([](battleship::puzzle::Worksheet &sheet) {
                 sheet.apply(deduce(sheet.clues(), sheet.marks(), Grade::Medium));
             });
             rig.click("hint");
         }},
        {"puzzle-supposing",
         [](Rig &rig) {
             startPuzzle(rig, {8, Grade::Hard}, 8);
             rig.click("suppose");
             for (int hint = 0; hint < 8; ++hint)
                 rig.app().puzzle.takeHint();
         }},
        {"voyage-won",
         [](Rig &rig) {
             rig.app().battleship.sailTo(2);
             rig.settle();
             sinkEverything(rig.battle());
         }},
        {"battleship-habits",
         [](Rig &rig) {
             winBattle(rig);
             rig.click("review");
             rig.choose("subject", 2);
             awaitText(rig, "verdict", "1");
         }},
    };
}

void startShips(Rig &rig, const play::ShipsSetup &setup, int taken)
{
    play::ShipsController &ships = rig.app().ships;
    ships.start(setup);
    rig.settle();
    for (int turn = 0; turn < 3 && !ships.record()->game.winner(); ++turn) {
        ships.fire(cellToFire(ships.record()->game, false));
        eventually([&] { return !ships.isWaiting(); });
    }
    takeShips(ships, taken);
    if (!ships.record()->game.winner())
        ships.fire(cellToFire(ships.record()->game, true));
    rig.settle();
}

std::vector<Scene> wordShipScenes()
{
    return {
        {"ships-play",
         [](Rig &rig) {
             const words::SharedList list =
                 listOf({"harbour\t\tThe boats came home to the harbour.", "castle", "rainbow", "whale", "island",
                         "anchor", "heart", "library", "dolphin\t\tA dolphin leapt over the waves.", "bridge"});
             rig.app().lists.save(list, std::make_shared<words::WordList>());
             startShips(rig, {{list->id}}, 2);
             rig.type(rig.app().ships.record()->game.wordOf(0, 2).spelling().left(3));
         }},
        {"ships-won", [](Rig &rig) { startShips(rig, {{"en/spelling-age-09"}, battleship::Level::Cadet}, 5); }},
        {"ships-together",
         [](Rig &rig) { startShips(rig, {{"en/spelling-age-05", "en/spelling-age-11"}, {}, secondPlayer(rig)}, 1); }},
        {"ships-long", [](Rig &rig) {
             const words::SharedList list = listOf({"Donaudampfschifffahrt", "Übung macht den Meister", "שלום"}, "de");
             rig.app().lists.save(list, std::make_shared<words::WordList>());
             startShips(rig, {{list->id}, battleship::Level::Cadet}, 2);
         }}};
}

void playFive(Rig &rig, int words, const QString &letters)
{
    rig.app().five.start();
    rig.window().showGame(core::GameKind::Hangman);
    for (int word = 0; word < words; ++word) {
        rig.app().five.guess(QStringLiteral("x"));
        rig.app().five.guess(rig.app().five.record()->game.entry().word);
        if (word + 1 < words || !letters.isEmpty())
            rig.app().five.goOn();
    }
    for (const QChar letter : letters)
        rig.app().five.guess(letter);
    rig.settle();
}

std::vector<Scene> fiveScenes()
{
    return {{"five-play",
             [](Rig &rig) {
                 playFive(rig, 2, "eaz");
                 rig.click("showClue");
             }},
            {"five-between", [](Rig &rig) { playFive(rig, 1, {}); }},
            {"five-won", [](Rig &rig) { playFive(rig, 5, {}); }},
            {"five-lost", [](Rig &rig) { playFive(rig, 3, "zqjkwvyfbgpmhdcul"); }}};
}

/// Each card of New game with its panel, and what starting it leads to.
std::vector<Scene> activityScenes()
{
    std::vector<Scene> scenes;
    for (const app::ActivityRow &row : app::activityRows()) {
        if (!row.face)
            continue;
        const auto choose = [&row](Rig &rig) {
            rig.window().showGame(row.page);
            rig.click("newGame");
            rig.click(row.name);
        };
        const QString name = QString::fromLatin1(nameOf(row.page)) + u'-' + row.name;
        scenes.push_back({"new-" + name, choose});
        // Hosting has scenes of its own, on a free port.
        if (row.name != u"network")
            scenes.push_back({"start-" + name, [choose](Rig &rig) {
                                  choose(rig);
                                  rig.click("start");
                              }});
    }
    return scenes;
}

std::vector<Scene> sharedScenes()
{
    std::vector<Scene> scenes{
        {"cover",
         [](Rig &rig) {
             rig.trigger("addPlayerAction");
             rig.type("Alex");
             rig.click("face2");
             rig.click("child");
         }},
        {"my-page-new", [](Rig &rig) { rig.click("player"); }},
        {"my-page-earned",
         [](Rig &rig) {
             addRecords(rig);
             winBattle(rig);
             passStages(rig, 4);
             startPuzzle(rig, {8, battleship::puzzle::Grade::Medium}, 4);
             startBattle(rig, {}, Opponent::Computer, 22);
             startSpelling(rig);
             passGoodDays(rig.app(), 3);
             startLearning(rig, 1);
             spellWords(rig, 4);
             startSpelling(rig);
             rig.click("player");
         }},
        {"players",
         [](Rig &rig) {
             addRecords(rig);
             rig.trigger("managePlayersAction");
         }},
        {"rename",
         [](Rig &rig) {
             rig.trigger("managePlayersAction");
             rig.click("rename");
         }},
        {"question",
         [](Rig &rig) {
             rig.trigger("managePlayersAction");
             rig.click("remove");
         }},
        {"notice",
         [](Rig &rig) {
             rig.app().players.join(QStringLiteral("<b>A&B</b> with a very long name"));
             rig.trigger("hangmanAction");
             const auto away = std::make_shared<Away>(rig.home().path());
             QObject::connect(&rig.window(), &QObject::destroyed, [away] {});
             rig.app().hangman.playAgain();
         }},
        {"about", [](Rig &rig) { rig.trigger("aboutAction"); }},
        {"statistics-empty", [](Rig &rig) { rig.click("statistics"); }},
    };
    for (int tab = 0; tab < 4; ++tab) {
        scenes.push_back(
            {QStringLiteral("help-%1").arg(tab + 1), [tab](Rig &rig) { showTab(rig, "helpAction", tab); }});
        scenes.push_back({QStringLiteral("statistics-%1").arg(tab + 1), [tab](Rig &rig) {
                              startBattle(rig, Rules::quick(3, 3), Opponent::Computer, 100);
                              addRecords(rig);
                              rig.trigger("hangmanAction");
                              showTab(rig, "statisticsAction", tab);
                          }});
    }
    return scenes;
}

} // namespace

std::vector<Scene> allScenes()
{
    std::vector<Scene> scenes;
    for (const auto &group : {battleshipScenes(), hangmanScenes(), spellingScenes(), teacherScenes(), puzzleScenes(),
                              wordShipScenes(), fiveScenes(), activityScenes(), sharedScenes()})
        scenes.insert(scenes.end(), group.begin(), group.end());
    return scenes;
}

} // namespace tests

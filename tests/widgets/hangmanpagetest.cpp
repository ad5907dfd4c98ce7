#include "support/rig.h"
#include "widgets/hangman/drawing.h"
#include "widgets/look/motion.h"

#include <QClipboard>
#include <QInputMethodEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableView>

namespace tests::hangmanpagesuite {

void start(Rig &rig, const QStringList &words, const play::HangmanSetup &setup = {})
{
    rig.trigger("hangmanAction");
    startRound(rig.app(), words, setup);
    rig.settle();
}

QStringList keyNames(Rig &rig)
{
    return Rig::namesIn(rig.get<widgets::ButtonGrid>("keys"));
}

void awaitReading(Rig &rig)
{
    QVERIFY(eventually([&] { return !rig.hasDialog() || rig.get("play").isEnabled(); }));
    rig.settle();
}

class HangmanPageTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aRoundIsWonAndAnotherLost()
    {
        Rig rig;
        start(rig, {"cart\tA wagon"});
        rig.clickLetter("C");
        rig.type("Ae");
        QCOMPARE(rig.text("wordView"), "Word: C, A, blank, blank");
        QCOMPARE(rig.status(), "No, there is no E. 5 lives left.");
        QCOMPARE(keyNames(rig).mid(0, 5),
                 QStringList({"A, in the word", "B", "C, in the word", "D", "E, not in the word"}));
        QVERIFY(!rig.text("clue").contains("wagon"));
        rig.click("showClue");
        QVERIFY(rig.text("clue").contains("wagon"));
        rig.enter("word", "card");
        rig.enter("word", " CART ");
        rig.settle();
        QCOMPARE(rig.status(), "Yes, that is it!");
        QCOMPARE(rig.text("sentence"), "Robin wins! The word was “cart”.");
        QCOMPARE(rig.text("figures"), "Wrong guesses: 2. Wrong in all: 2. Rounds won: 1/1");
        rig.press(Qt::Key_Return);
        QVERIFY(!rig.round().hasBegun());
        rig.type("bdefghi");
        QCOMPARE(rig.text("wordView"), "Word: C, A, R, T");
        QCOMPARE(rig.text("figures"), "Wrong guesses: 6. Wrong in all: 8. Rounds won: 1/2");
        QVERIFY(rig.text("clue").contains("wagon"));
    }

    void aRefusedGuessIsExplainedAndChangesNothing()
    {
        Rig rig;
        start(rig, {"cart"});
        rig.enter("word", "barn");
        rig.clickLetter("Z");
        const QJsonObject before = rig.round().toJson();
        for (const auto &[typed, explanation] : QList<std::pair<QString, QString>>{{"", "Type a letter"},
                                                                                   {"4", "letters only"},
                                                                                   {"z", "already"},
                                                                                   {"Barn", "already"},
                                                                                   {"cat", "has 4 letters"}}) {
            rig.enter("word", typed);
            QVERIFY2(rig.status().contains(explanation), qPrintable(rig.status()));
        }
        rig.trigger("battleshipAction");
        rig.trigger("hangmanAction");
        QCOMPARE(rig.round().toJson(), before);
    }

    void theDrawingIsCompleteExactlyOnTheLastLife()
    {
        for (const int lives : {4, 6, 10}) {
            QCOMPARE(widgets::gallowsStrokes(lives, lives), 10);
            for (int lost = 0; lost < lives; ++lost)
                QVERIFY(widgets::gallowsStrokes(lives, lost) < widgets::gallowsStrokes(lives, lost + 1));
        }
    }

    void showALetterCostsALifeButNotTheLast()
    {
        Rig rig;
        start(rig, {"lantern"}, {.lives = 4});
        for (int shown = 0; shown < 4; ++shown)
            rig.click("showLetter");
        QCOMPARE(rig.round().round().livesLeft(0), 1);
        QVERIFY(!rig.get("showLetter").isEnabled());
    }

    void composedLettersAreGuessed()
    {
        Rig rig;
        start(rig, {"niño"}, {.language = "es"});
        QVERIFY(rig.window().focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
        QInputMethodEvent composed;
        composed.setCommitString("n\u0303");
        QApplication::sendEvent(rig.window().focusWidget(), &composed);
        rig.type("ó");
        QCOMPARE(rig.text("wordView"), "Word: blank, blank, Ñ, O");
    }

    void theClockStopsWheneverThePageIsNotInFront()
    {
        Rig rig;
        start(rig, {"owl"}, {.seconds = 120});
        const auto isRunning = [&] { return rig.round().countdown().isRunning(); };
        QVERIFY(isRunning());
        rig.click("statistics");
        QVERIFY(!isRunning());
        rig.click("close");
        QVERIFY(isRunning());
        rig.click("newGame");
        QVERIFY(!isRunning());
        rig.press(Qt::Key_Escape);
        QVERIFY(isRunning());
        rig.trigger("battleshipAction");
        QVERIFY(!isRunning());
        rig.trigger("hangmanAction");
        rig.window().showMinimized();
        QVERIFY(!isRunning());
        rig.window().showNormal();
        rig.settle();
        QVERIFY(isRunning());
        rig.click("pause");
        QVERIFY(!isRunning());
        QCOMPARE(rig.text("wordView"), "Paused");
    }

    void aChallengeIsSetUpAndPlayedByTwo()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        rig.click("newGame");
        rig.click("challenge");
        rig.click("friend");
        rig.click("start");
        QCOMPARE(rig.get<QLineEdit>("secret").echoMode(), QLineEdit::Password);
        rig.enter("secret", "r2d2");
        QVERIFY(rig.status().contains("letters only") && !rig.status().contains("r2d2"));
        rig.enter("secret", "Owl");
        rig.type("low");
        QVERIFY(rig.text("sentence").startsWith("Player 2 wins!"));
        rig.click("playAgain");
        QVERIFY(rig.status().startsWith("Player 2, think of a word."));
        QCOMPARE(rig.text("secret"), "");
    }

    void aPastedListIsPreviewedAndPlayed()
    {
        Rig rig;
        QGuiApplication::clipboard()->setText("Spellings:\n1. island - land in the sea\n2. Island - again\n");
        rig.trigger("pasteAction");
        awaitReading(rig);
        QVERIFY(rig.text("summary").startsWith("1 word. 2 lines skipped."));
        const QAbstractItemModel &entries = *rig.get<QTableView>("entries").model();
        rig.click("swap");
        awaitReading(rig);
        QCOMPARE(entries.index(1, 0).data(), "again");
        rig.click("swap");
        awaitReading(rig);
        rig.click("play");
        awaitReading(rig);
        QCOMPARE(rig.window().game(), core::GameKind::Hangman);
        QCOMPARE(rig.round().hiddenWord(), "island");
    }

    void thePreviewLearnsFromExamplesByMouseAndKeys()
    {
        Rig rig;
        QGuiApplication::clipboard()->setText("Week 1\nbig,large\nwet,damp\nWeek 2\nhot,warm\n");
        rig.trigger("pasteAction");
        awaitReading(rig);
        const auto words = [&] {
            awaitReading(rig);
            const QAbstractItemModel &entries = *rig.get<QTableView>("entries").model();
            QStringList found;
            for (int row = 0; row + 1 < entries.rowCount(); ++row)
                found << entries.index(row, 0).data().toString();
            return found.join(u' ');
        };
        QVERIFY(rig.text("question").startsWith("Show me a word: “big”"));
        auto &original = rig.get<QPlainTextEdit>("original");
        const auto doubleClick = [&](const QString &word) {
            QTextCursor cursor(original.document());
            cursor.setPosition(static_cast<int>(original.toPlainText().indexOf(word)) + 1);
            QTest::mouseDClick(original.viewport(), Qt::LeftButton, {}, original.cursorRect(cursor).center());
        };
        doubleClick("large");
        rig.click("word");
        QCOMPARE(words(), "large damp warm");
        doubleClick("wet");
        rig.click("word");
        QCOMPARE(words(), "big large wet damp hot warm");
        rig.click("again");
        QCOMPARE(words(), "big wet hot");
        rig.press(Qt::Key_End);
        rig.press(Qt::Key_Left);
        rig.press(Qt::Key_Return);
        QCOMPARE(words(), "large damp warm");
        rig.press(Qt::Key_Home);
        rig.click("meaning");
        awaitReading(rig);
        QCOMPARE(rig.text("here"), "Clue: big · Word: large");
        rig.click("line");
        QCOMPARE(words(), "damp warm");
        rig.click("line");
        QCOMPARE(words(), "large damp warm");
        rig.click("separate");
        rig.click("save");
        QVERIFY(eventually([&] { return !rig.hasDialog(); }));
        QCOMPARE(rig.app().lists.own().size(), 2U);
        QCOMPARE(rig.app().lists.own()[0].title, "Week 1");
        QCOMPARE(rig.app().lists.own()[0].count, 2);
    }

    void aTypoThatWasSavedIsStillPointedOut()
    {
        Rig rig;
        QGuiApplication::clipboard()->setText("becuase\nbecause\nlibary\nisland\n");
        rig.trigger("pasteAction");
        QVERIFY(eventually([&] { return rig.text("question").contains("“because”"); }));
        rig.click("yes");
        QVERIFY(
            eventually([&] { return rig.text("summary") == u"3 words. Check the spelling of libary (library?)."; }));
        rig.click("save");
        QVERIFY(eventually([&] { return !rig.hasDialog(); }));
        rig.trigger("listsAction");
        rig.click("edit");
        QVERIFY(eventually([&] { return rig.text("summary").contains("libary (library?)"); }));
    }

    void aPastedListIsPractisedInOneClick()
    {
        Rig rig;
        QGuiApplication::clipboard()->setText("island\nknight\n");
        rig.trigger("pasteAction");
        awaitReading(rig);
        rig.click("play");
        awaitReading(rig);
        rig.type("i");
        const QString waiting = rig.round().id();
        rig.trigger("listsAction");
        rig.click("practise");
        QVERIFY(eventually([&] { return !rig.hasDialog(); }));
        QCOMPARE(rig.app().spelling.record()->sitting.words().size(), 2U);
        QVERIFY(rig.get("cover").isVisible());
        QCOMPARE(rig.round().id(), waiting);
        QCOMPARE(rig.home().tally(classroom::allRounds).played, 0);
    }

    void progressShowsEveryWordOfAShortList()
    {
        Rig rig;
        start(rig, {"jazz", "quiz", "fuzz"});
        const QString lost = rig.round().hiddenWord();
        QVERIFY(playOut(rig.round()));
        rig.trigger("progressAction");
        const QAbstractItemModel &words = *rig.get<QTableView>("words").model();
        QCOMPARE(words.rowCount(), 3);
        QCOMPARE(words.index(0, 0).data(), lost);
        QCOMPARE(words.index(0, 1).data(), "Learning");
        QCOMPARE(words.index(2, 1).data(), "Not tried yet");
    }

    void aListIsTypedRenamedAndDeleted()
    {
        Rig rig;
        rig.trigger("listsAction");
        rig.click("create");
        rig.type("owl");
        rig.press(Qt::Key_Tab);
        for (const QString typed : {"a bird", "cat", "dog, fish"}) {
            rig.type(typed);
            rig.press(Qt::Key_Return);
        }
        awaitReading(rig);
        QCOMPARE(rig.get<QTableView>("entries").model()->index(0, 1).data(), "a bird");
        rig.click("save");
        QVERIFY(eventually([&] { return rig.top().objectName() == u"ListsDialog"; }));
        QCOMPARE(rig.app().store.waitUntilIdle().lists.own().at(0).count, 4);
        rig.click("edit");
        QVERIFY(eventually([&] { return rig.top().objectName() == u"ListEditorDialog"; }));
        rig.enter("title", "Pets");
        QVERIFY(eventually([&] { return rig.top().objectName() == u"ListsDialog"; }));
        rig.click("play");
        QVERIFY(eventually([&] { return !rig.hasDialog(); }));
        QVERIFY(rig.text("caption").contains("Pets"));
        rig.trigger("listsAction");
        rig.click("remove");
        rig.confirm();
        QVERIFY(rig.app().store.waitUntilIdle().lists.own().empty());
        QCOMPARE(rig.round().setup().listId, words::dictionaryId);
    }

    void theEditorAsksBeforeThrowingAwayAnyChange()
    {
        Rig rig;
        start(rig, {"owl\tA bird", "cat\tA pet"});
        QGuiApplication::clipboard()->setText("fox\n");
        rig.trigger("listsAction");
        for (const QString change : {"", "paste", "swap", "removeRows"}) {
            rig.click("edit");
            rig.get<QTableView>("entries").selectRow(0);
            if (!change.isEmpty())
                rig.click(change);
            awaitReading(rig);
            rig.press(Qt::Key_Escape);
            QCOMPARE(rig.top().inherits("QMessageBox"), !change.isEmpty());
            if (!change.isEmpty())
                rig.confirm();
        }
    }

    void deletingAListSaysWhoseProgressGoesWithIt()
    {
        Rig rig;
        start(rig, {"ate"});
        QVERIFY(playOut(rig.round()));
        rig.trigger("listsAction");
        rig.click("remove");
        QVERIFY(rig.top().property("text").toString().contains("progress of 1 player"));
    }

    void aDroppedPdfSaysHowToPaste()
    {
        Rig rig;
        writeFile(rig.home().path("week.pdf"), "%PDF-1.7");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(rig.home().path("week.pdf"))});
        QDragEnterEvent enter(QPoint(), Qt::CopyAction, &data, {}, {});
        QDropEvent drop({}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&rig.window(), &enter);
        QApplication::sendEvent(&rig.window(), &drop);
        awaitReading(rig);
        QVERIFY(eventually([&] { return rig.text("summary").startsWith("week.pdf: This is a PDF file."); }));
    }

    void aPictureThatGrowsIsPaintedWhole()
    {
        struct Canvas : QWidget {
            QRegion painted;
            void paintEvent(QPaintEvent *event) override { painted += event->region(); }
        } canvas;
        widgets::Motion motion(&canvas, 10);
        canvas.resize(100, 100);
        canvas.show();
        motion.start();
        canvas.resize(200, 100);
        QVERIFY(eventually([&] { return canvas.painted.contains(QPoint(150, 50)); }));
        canvas.painted = {};
        motion.finish();
        QVERIFY(eventually([&] { return !canvas.painted.isEmpty(); }));
        QCOMPARE(canvas.painted, QRegion(canvas.rect()));
    }

    void aViewInTheOldLanguageLeavesTheClockAlone()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        startRound(rig.app(), {"owl"}, {.seconds = 60});
        rig.settle();
        QEvent change(QEvent::LanguageChange);
        QCoreApplication::sendEvent(rig.window().page(), &change);
        rig.window().page()->setAttended(false);
        QVERIFY(!rig.round().countdown().isRunning());
    }
};

const Suite suite("hangmanpage", [] { return new HangmanPageTest; });

} // namespace tests::hangmanpagesuite

#include "hangmanpagetest.moc"

#include "storage/listformat.h"
#include "support/rig.h"
#include "support/school.h"
#include "support/suites.h"
#include "tool/report.h"
#include "widgets/hangman/drawingchoice.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QTableView>
#include <QTest>

namespace tests::teachersuite {

void paste(Rig &rig, const QString &text, const QString &button, const QString &answer)
{
    QGuiApplication::clipboard()->setText(text);
    QWidget *before = &rig.top();
    rig.click(button);
    eventually([&] { return rig.get(answer).isEnabled(); });
    rig.click(answer);
    eventually([&] { return &rig.top() == before; });
    rig.settle();
}

void sitDown(Rig &rig, const QString &name)
{
    rig.window().askWhoIsPlaying();
    rig.settle();
    auto &cards = rig.get<widgets::ButtonGrid>("cards");
    cards.button(int(Rig::namesIn(cards).indexOf(name)))->click();
    rig.settle();
}

void openSpread(Rig &rig)
{
    rig.window().askWhoIsPlaying();
    rig.click("teacher");
}

QString cellOf(Rig &rig, const QString &table, int row, int column)
{
    return rig.get<QTableView>(table).model()->index(row, column).data().toString();
}

void choose(Rig &rig, const QString &table, int row, int column)
{
    auto &view = rig.get<QTableView>(table);
    view.setFocus();
    view.setCurrentIndex(view.model()->index(row, column));
    rig.settle();
}

QString currentWord(Rig &rig)
{
    return rig.app().spelling.record()->sitting.current().entry.word;
}

/// Any text in sight that has one of the words.
QString leakIn(Rig &rig, const QString &words)
{
    QStringList texts;
    for (const QWidget *widget : rig.window().findChildren<QWidget *>()) {
        if (!widget->isVisible())
            continue;
        texts << widget->property("text").toString() << widget->toolTip()
              << (widget->inherits("QPushButton") ? QString() : widget->accessibleName());
        if (const auto *view = qobject_cast<const QAbstractItemView *>(widget))
            for (int row = 0; row < view->model()->rowCount(); ++row)
                texts << view->model()->index(row, 0).data().toString();
    }
    return texts.filter(QRegularExpression("\\b(" + words + ")\\b", QRegularExpression::CaseInsensitiveOption))
        .join(u'|');
}

class TeacherTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fromAnEmptyFolderToMarksOnFriday()
    {
        QDate today(2027, 1, 11);
        Rig rig({}, "en", {.computerPauseMs = 0, .today = [&] { return today; }});
        rig.window().askWhoIsPlaying();
        rig.click("teacher");
        paste(rig, registerOf(6), "paste", "add");
        rig.click("term");
        paste(rig, "Week 1\nknee\nknife\nWeek 2\nrunning\nhopping\nWeek 3\nsea\nsee\n", "paste0", "save");
        rig.click("plan");
        QCOMPARE(cellOf(rig, "plan", 1, 0), "Foxes, this week, Week 1, 0 of 2 practising");
        QVERIFY(cellOf(rig, "plan", 12, 2).endsWith("words") && cellOf(rig, "plan", 13, 2).endsWith("no list"));
        choose(rig, "plan", 2, 0);
        rig.click("holiday");
        QCOMPARE(cellOf(rig, "plan", 3, 0), "Foxes, week of 25 Jan, Week 2, 2 words");
        rig.click("close");

        for (const char *name : {"Chloé Ash", "Femi Ash"}) {
            sitDown(rig, name);
            QCOMPARE(rig.text("wordsTitle"), "Your words: Week 1");

            rig.click("spell");
            spellNext(rig.app().spelling, true);
        }

        rig.click("newGame");
        auto &lists = rig.get<QComboBox>("list");
        QVERIFY(lists.findText("Week 1", Qt::MatchStartsWith) >= 0
                && lists.findText("Week 2", Qt::MatchStartsWith) < 0);
        rig.choose("list", lists.findText("Year 2, by weeks"));
        QVERIFY2(rig.get<QComboBox>("week").itemText(1).startsWith("13. "),
                 qPrintable(rig.get<QComboBox>("week").itemText(1)));

        today = today.addDays(4);
        openSpread(rig);
        rig.click("main");
        rig.click("open");
        QCOMPARE(leakIn(rig, "kn(ee|ife)"), "");
        sitDown(rig, "Chloé Ash");
        rig.enter("field", currentWord(rig));
        // As after a kill: only what is on the disk goes on.
        sitDown(rig, "Femi Ash");
        sitDown(rig, "Chloé Ash");
        QCOMPARE(rig.text("count"), "2 of 2");
        rig.enter("field", currentWord(rig).mid(1));
        QVERIFY(rig.get("result").accessibleName().contains("1 of 2"));
        sitDown(rig, "Femi Ash");
        for (int word = 0; word < 2; ++word)
            rig.enter("field", currentWord(rig).mid(1));
        sitDown(rig, "Chloé Ash");
        QCOMPARE(rig.window().place(), app::Place::MyPage);

        openSpread(rig);
        QCOMPARE(cellOf(rig, "plan", 1, 0), "Foxes, this week, Week 1, mean mark 25%");
        QCOMPARE(cellOf(rig, "marks", 0, 4), "Monday");
        QVERIFY2(rig.text("lessons").startsWith("Silent letter") && rig.text("lessons").endsWith("2 pupils"),
                 qPrintable(rig.text("lessons")));
        choose(rig, "marks", 2, 5);
        for (const char *typed : {"77", "7", "a"}) {
            rig.type(typed);
            rig.press(Qt::Key_Return);
        }
        QCOMPARE(QStringList({cellOf(rig, "marks", 2, 5), cellOf(rig, "marks", 3, 5)}), QStringList({"7/10", "away"}));
        choose(rig, "marks", 1, 5);
        rig.click("reopen");
        sitDown(rig, "Femi Ash");
        for (int word = 0; word < 2; ++word)
            rig.enter("field", currentWord(rig));
        rig.home().files();
        QCOMPARE(tool::markLines(rig.home().path()).mid(1),
                 QStringList({"Chloé Ash\tWeek 1\t2027-01-15\t1\t2", "Femi Ash\tWeek 1\t2027-01-15\t2\t2"}));
        QVERIFY(tool::markLines(rig.home().path()).at(0).endsWith("\t2027-01-15\t7\t10"));

        today = today.addDays(10);
        sitDown(rig, "Chloé Ash");
        QCOMPARE(rig.text("wordsTitle"), "Your words: Week 2");
    }

    void nothingShowsTheWordsOfARunningTest()
    {
        const QString tested = "zorp|write|blick";
        Rig rig("Ada");
        const words::SharedList list =
            rig.home()
                .files()
                .lists
                .save({"own/1",
                       "Zorp words",
                       "en",
                       {{"zorp", {}, {}, "Write zorp for blick."}, {"write", {}}, {"blick", {}}}})
                ->list;
        rig.app().players.enrol({{"Ada", "Owls"}, {"Ben", "Bees"}});
        rig.app().lists.setAssigned({list->id}, true);
        sitDown(rig, "Ben");
        rig.click("spell");
        passGoodDays(rig.app(), 1);
        rig.app().spelling.play(spelling::Sitting::Move::Skip);
        rig.app().ships.start(list);
        rig.app().hangman.chooseList(list);
        rig.settle();
        rig.round().guess("q");
        const QString round = rig.round().id();
        openTestFor(rig.app(), "Ada");
        rig.app().lists.save(
            std::make_shared<words::WordList>(words::WordList{list->id, "Week 9", "en", list->entries}), list);
        rig.settle();
        QVERIFY(rig.round().id() != round && !rig.round().hiddenWord().contains(QRegularExpression(tested)));
        for (const char *action : {"myPageAction", "progressAction", "listsAction", "teacherAction"}) {
            rig.trigger(action);
            QCOMPARE(leakIn(rig, tested), "");
            if (rig.hasDialog())
                rig.top().close();
        }
        for (const char *button : {"byWord", "print", "lists"}) {
            rig.click(button);
            QVERIFY2(rig.top().inherits("QMessageBox"), button);
            rig.top().close();
        }
        rig.app().spelling.start(list);
        rig.app().ships.start(list);
        rig.settle();
        QCOMPARE((rig.app().spelling.record()->words() + rig.app().ships.record()->words())
                     .filter(QRegularExpression(tested)),
                 QStringList());

        sitDown(rig, "Ada");
        for (int word = 0; word < 3; ++word) {
            for (const char *action :
                 {"myPageAction", "battleshipAction", "progressAction", "newGameAction", "restartAction"})
                rig.trigger(action);
            QVERIFY(rig.get("field").isVisible() && !rig.hasDialog());
            QCOMPARE(leakIn(rig, tested), "");
            rig.enter("field", "x");
        }
        sitDown(rig, "Ben");
        rig.app().hangman.chooseList(list);
        rig.settle();
        QCOMPARE(rig.round().id(), round);
    }

    void aTestThatAClassmateBeganStartsAfresh()
    {
        Rig rig;
        fillSchool(rig.app(), 1, 0);
        openTestFor(rig.app(), "Ada Ash");
        sitDown(rig, "Ada Ash");
        rig.enter("field", "rubbish");
        openSpread(rig);
        QCOMPARE(cellOf(rig, "marks", 0, 5), "begun");
        rig.click("reopen");
        sitDown(rig, "Ada Ash");
        QCOMPARE(rig.text("count"), "1 of 10");
    }

    void aPastedTermNamesALineThatIsInNoWeek()
    {
        Rig rig;
        fillSchool(rig.app(), 1, 0);
        openSpread(rig);
        QGuiApplication::clipboard()->setText(
            "Week 1\nknee, knife, knot\nWeek 2\nmyth gym Egypt pyramid\nWeek 3\nsea, see, sun\n");
        rig.trigger("pasteAction");
        QVERIFY2(eventually([&] { return rig.text("summary").contains("“myth gym Egypt pyramid”"); }, 3000),
                 qPrintable(rig.text("summary")));
    }

    void aTestThatIsReadOutHasOneOrder()
    {
        Rig rig;
        fillSchool(rig.app(), 4, 0);
        openTestFor(rig.app(), "Ada Ash", true);
        for (const char *name : {"Ada Ash", "Dev Ash"}) {
            sitDown(rig, name);
            rig.enter("field", "badge");
            QCOMPARE(QStringList({currentWord(rig), rig.status(), rig.text("clue")}),
                     QStringList({"edge", "Write word 2. Listen to your teacher.", ""}));
        }
        rig.app().book.edit([](storage::SchoolFiles &school) { school.close(school.runningTests().at(0).id); });
        rig.settle();
        QCOMPARE(rig.window().place(), app::Place::MyPage);
    }

    void aChildsOwnTestLeavesOutWhatItCannotAsk()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        startSitting(rig.app(), {"zorp", "blick\ta made-up word"}, spelling::Way::Test);
        rig.settle();
        rig.trigger("progressAction");
        QCOMPARE(leakIn(rig, "zorp|blick"), "");
        rig.enter("field", "blick");
        QVERIFY2(rig.get("result").accessibleName().contains(
                     "1 of 1 right at the first try. This computer could not say 1 word"),
                 qPrintable(rig.get("result").accessibleName()));
        rig.click("playAgain");
        rig.click("leave");
        rig.confirm();
        rig.trigger("hangmanAction");
        QVERIFY(!rig.app().spelling.isPressing());
    }

    void aSecondRegisterChangesOnlyWhatItShows()
    {
        Rig rig;
        fillSchool(rig.app(), 4, 1);
        const QStringList marks = tool::markLines(rig.home().path());
        rig.trigger("managePlayersAction");
        QGuiApplication::clipboard()->setText(
            "Name\tClass\nAda Ash\t3B\nBen Ash\t3B\nChloé Ash\t3B\nIvy Oak\t3B\nAda Ash\t3C\nDev Ash\t3C\nKit Yew\t3C\n");
        rig.click("paste");
        QVERIFY(eventually([&] { return rig.text("summary").contains("already a player called Dev Ash"); }));
        QVERIFY(!rig.get("add").isEnabled());
        rig.choose("namesake6", 0);
        QCOMPARE(rig.text("summary"), "Joining: 4. Not on this register: Dev Ash, at the end of the table.");
        rig.click("add");
        QStringList roll;
        for (const classroom::Player &pupil : rig.app().players.all())
            roll << (pupil.name + u' ' + pupil.group).trimmed();
        QCOMPARE(
            roll.join(u'|'),
            "Ada Ash Robins|Ada Ash (3C)|Ben Ash Owls|Chloé Ash Foxes|Dev Ash Robins|Dev Ash (3C)|Ivy Oak|Kit Yew|Robin");
        QCOMPARE(tool::markLines(rig.home().path()), marks);
        rig.click("close");
        rig.trigger("whoAction");
        QCOMPARE(rig.get<widgets::ButtonGrid>("cards").count(), 5);
    }

    void aClassMovesUpAndIsPutAway()
    {
        Rig rig;
        const QString id = fillSchool(rig.app(), 4, 1);
        openSpread(rig);
        rig.click("settings");
        rig.click("moveUp");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.app().players.school().classes[id].name, "4B");
        rig.click("putAway");
        rig.confirm();
        rig.click("close");
        rig.click("close");
        QCOMPARE(Rig::namesIn(rig.get<widgets::ButtonGrid>("cards")), QStringList{"Robin"});
        QVERIFY(!tool::markLines(rig.home().path()).isEmpty());
    }

    void aPupilKeepsToTheirOwnPage()
    {
        Rig rig;
        const QString id = fillSchool(rig.app(), 4, 0);
        openSpread(rig);
        for (const char *control : {"settings", "gallows", "network", "signIn", "close", "close"})
            rig.click(control);
        rig.app().pin.set("2468");
        const classroom::Player ada = *rig.home().files().players.byName("Ada Ash");
        const auto [first, second] = signInOf(ada, rig.app().players.school().classes[id]);
        rig.get<widgets::ButtonGrid>("cards").button(0)->click();
        for (const int picture : {second, first, first})
            rig.click(QStringLiteral("picture%1").arg(picture));
        QCOMPARE(rig.app().players.current().name, "Robin");
        rig.click(QStringLiteral("picture%1").arg(second));
        QCOMPARE(rig.app().players.current().name, "Ada Ash");

        const widgets::DrawingChoice drawing(rig.app().settings, rig.app().players);
        drawing.set(widgets::Drawing::Gallows);
        QCOMPARE(drawing.get(), widgets::Drawing::Balloons);
        QVERIFY(!rig.window().findChild<QAction *>("hostAction")->isEnabled());
        for (const char *action : {"addPlayerAction", "view/language/de"}) {
            rig.trigger(action);
            QCOMPARE(rig.top().objectName(), "PinDialog");
            rig.top().close();
        }
        for (const auto &[rival, dialog] : {std::pair("Ben Ash", "SignInDialog"), {"Rude", "MainWindow"}}) {
            rig.trigger("newGameAction");
            rig.click("friend");
            rig.get<QComboBox>("rival").setEditText(rival);
            rig.click("start");
            QCOMPARE(rig.top().objectName(), dialog);
            if (rig.hasDialog())
                rig.top().close();
        }
        QVERIFY(rig.text("problem").startsWith("Nobody in your class") && !rig.home().files().players.byName("Rude"));
        rig.trigger("whoAction");
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.window().isAskingWho() && rig.app().players.current().id.isEmpty());
    }

    void aListFromSchoolWaitsForItsChildAndItsResultsComeBack()
    {
        const QTemporaryDir post;
        {
            Rig home{QString()};
            writeFile(post.filePath("week.pencillist"),
                      storage::portableList(*words::loadBuiltInList("en/spelling-year-3-week-01")));
            home.window().askWhoIsPlaying();
            home.window().commands().openFiles({post.filePath("week.pencillist")});
            home.enter("name", "Ivy");
            QVERIFY(home.get("results").isVisible());
            home.click("spell");
            spellNext(home.app().spelling, true);
            writeFile(post.filePath("ivy.pencilresults"),
                      storage::resultsForSchool(home.home().files(), home.app().players.current().id));
        }
        Rig school;
        fillSchool(school.app(), 3, 0);
        school.app().players.enrol({{"Ivy Oak", "Owls", "3B"}});
        openSpread(school);
        for (const char *outcome : {"1 try was added.", "There were no new tries."}) {
            school.window().commands().openFiles(
                {post.filePath("ivy.pencilresults"), post.filePath("ivy.pencilresults")});
            school.settle();
            school.click("add");
            QCOMPARE(school.text("summary"), outcome);
            school.click("close");
        }
        QCOMPARE(cellOf(school, "marks", 2, 4), QLocale().standaloneDayName(QDate::currentDate().dayOfWeek()));
    }
};

const Suite suite("teacher", [] { return new TeacherTest; });

} // namespace tests::teachersuite

#include "teachertest.moc"

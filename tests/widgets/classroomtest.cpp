#include "support/rig.h"
#include "widgets/print/reportsheets.h"
#include "widgets/teacher/reportwording.h"
#include "widgets/window/matchview.h"

#include <QClipboard>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>

namespace tests::classroomsuite {

void paste(Rig &rig, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    rig.trigger("pasteAction");
    eventually([&] { return rig.get("play").isEnabled(); });
}

class ClassroomTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aWordIsCoveredWrittenCorrectedAndFinished()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        startSitting(rig.app(), {"O'Neil"});
        rig.settle();
        QCOMPARE(rig.text("words"), "Word: O, ', N, e, i, l");
        rig.type("o'neil");
        QCOMPARE(rig.text("words"), "The word is covered.");
        rig.press(Qt::Key_Return);
        QVERIFY(rig.text("words").startsWith("You wrote: o, ', n"));
        for (const char *key : {"Capital letter", "O", "'", "Capital letter", "N", "E", "X", "Rub out", "I", "L"})
            rig.clickLetter(key);
        QCOMPARE(rig.text("field"), "O'Neil");
        rig.click("check");
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Return);
        rig.enter("field", "O'NEIL");
        rig.click("next");
        QVERIFY(rig.get("result").accessibleName().contains("You put 1 word right."));
        QCOMPARE(rig.home().tally(classroom::allRounds).played, 0);
    }

    void noWayToAGuardedActionGoesRoundThePin()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        rig.app().pin.set("2468");
        const auto isAsked = [&] {
            rig.settle();
            const bool isPinAsked = rig.top().objectName() == u"PinDialog";
            rig.top().close();
            rig.settle();
            return isPinAsked;
        };
        for (const char *action : {"pasteAction", "listsAction", "managePlayersAction", "teacherAction", "banAction",
                                   "hostAction", "joinAction"}) {
            rig.trigger(action);
            QVERIFY2(isAsked(), action);
        }
        QMimeData data;
        data.setText("owl");
        QDragEnterEvent enter(QPoint(), Qt::CopyAction, &data, {}, {});
        QDropEvent drop({}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&rig.window(), &enter);
        QApplication::sendEvent(&rig.window(), &drop);
        QVERIFY(isAsked());
        for (const char *control : {"newGame", "network", "start"})
            rig.click(control);
        QVERIFY(isAsked());
        rig.trigger("progressAction");
        QVERIFY(!rig.get("player").isEnabled());
        rig.click("close");
        rig.click("statistics");
        rig.get<QPushButton>("reset").menu()->actions().first()->trigger();
        QVERIFY(isAsked());
        rig.click("close");
        rig.trigger("listsAction");
        rig.enter("pin", "1111");
        QCOMPARE(rig.text("problem"), "That is not the PIN.");
        rig.enter("pin", "2468");
        QCOMPARE(rig.top().objectName(), "ListsDialog");
    }

    void namesStayTextInTheReportsFiles()
    {
        const classroom::ClassReport report{
            {"own/1", "<b>Week</b>", "en", 1}, {"@owl"}, {{"1", "=1+1", {{"@owl", {}}}}}, {}, {}};
        QVERIFY(widgets::ReportWording::csv(report).contains("\"'@owl\"\r\n'=1+1,0,"));
        const auto pdfOn = [&](QPageSize::PageSizeId paper) {
            return widgets::Sheet::pdfOf(paper, [&](widgets::Sheet &sheet) { printClassReport(sheet, report); });
        };
        QVERIFY(pdfOn(QPageSize::A4).contains("/MediaBox [0 0 595"));
        QVERIFY(pdfOn(QPageSize::Letter).contains("/MediaBox [0 0 612"));
    }

    void nothingOnThePageShowsACoveredWord()
    {
        Rig rig;
        const auto leak = [&] {
            for (const QWidget *widget : rig.window().findChildren<QWidget *>())
                if (const QString said =
                        widget->property("text").toString() + widget->accessibleName() + widget->toolTip();
                    widget->isVisible() && said.contains("kite", Qt::CaseInsensitive))
                    return said;
            return rig.window().findChild<QListWidget *>("sheet")->findItems("kite", Qt::MatchContains).isEmpty()
                       ? QString()
                       : "the sheet";
        };
        const words::SharedList list =
            rig.home().files().lists.save({"own/1", "Kites", "en", {{"kite", "My kite flew over the hill."}}})->list;
        rig.trigger("hangmanAction");
        rig.app().spelling.start(list);
        rig.settle();
        for (const char *button : {"study", "ready", "cover"})
            rig.click(button);
        QCOMPARE(rig.text("clue"), "My ___ flew over the hill.");
        QCOMPARE(leak(), "");
        rig.app().hangman.chooseList(list);
        rig.settle();
        rig.click("showClue");
        QCOMPARE(leak(), "");
    }

    void thePreviewAsksAboutCapitalsThatItCannotJudge()
    {
        for (const auto &[answer, saved] : {std::pair("yes", "because Zorp Monday"), {"no", "because zorp Monday"}}) {
            Rig rig;
            paste(rig, "Because, Zorp, Monday");
            QVERIFY(eventually([&] { return rig.text("question").contains("“Zorp”"); }, 3000));
            rig.click(answer);
            QVERIFY(eventually([&] { return rig.get("save").isEnabled(); }));
            rig.click("save");
            QVERIFY(eventually([&] { return !rig.hasDialog() && !rig.app().lists.own().empty(); }));
            QStringList found;
            const words::SharedList list = *rig.home().files().lists.load(rig.app().lists.own().at(0).id, {});
            for (const words::Entry &entry : list->entries)
                found << entry.word;
            QCOMPARE(found.join(u' '), saved);
        }
    }

    void aTypoIsQueriedAndTheListIsSpeltWithItsSentencesAndAlternatives()
    {
        Rig rig;
        paste(
            rig,
            "word\tclue\tsentence\nseperate\tnot together\tKeep them separate.\ngrey, gray\ta colour\tA gray sky, a grey sea.\n");
        QVERIFY(eventually([&] { return rig.text("question") == u"Should “seperate” be “separate”?"; }, 3000));
        rig.click("yes");
        QVERIFY(eventually([&] { return rig.get("practise").isEnabled(); }));
        rig.click("practise");
        QVERIFY(eventually([&] { return !rig.hasDialog() && rig.app().spelling.record() != nullptr; }));
        for (int word = 0; word < 2; ++word) {
            const bool isFirst = rig.app().spelling.record()->sitting.current().entry.word == u"separate";
            rig.click("cover");
            QCOMPARE(rig.text("clue").simplified(),
                     isFirst ? "not together Keep them ___." : "a colour A ___ sky, a ___ sea.");
            rig.enter("field", isFirst ? "separate" : "gray");
            rig.click("next");
        }
        QCOMPARE(rig.app().spelling.record()->sitting.starsEarned(), 2);
    }

    void thePreviewSpellsAsPlayDoes()
    {
        Rig rig;
        rig.app().settings.setValue(words::dialectKey, "british");
        const QString played = rig.home().files().lists.clueFor({"knight", {}}, "en");
        QVERIFY2(played.contains("armour"), qPrintable(played));
        paste(rig, "knight\nowl\n");
        const QAbstractItemModel &cells = *rig.get<QAbstractItemView>("entries").model();
        QVERIFY(eventually([&] { return !cells.index(0, 1).data().toString().isEmpty(); }));
        QCOMPARE(cells.index(0, 1).data().toString(), "Borrowed: " + played);
    }

    void separateListsAreAllSaved()
    {
        Rig rig;
        paste(rig, "Week 3\nfox\nran\nWeek 4\nsea\nsun\n");
        rig.click("separate");
        rig.click("play");
        QVERIFY(eventually([&] { return !rig.hasDialog(); }));
        rig.settle();
        QCOMPARE(rig.round().setup().listTitle, "Week 3");
        QCOMPARE(rig.app().lists.own().at(1).title, "Week 4");
    }

    void aTeacherSharesTheClassStrikesOutNonsenseAndRemovesAPupil()
    {
        Rig rig;
        fillClass(rig.app(), 3, {"owl"});
        rig.trigger("hangmanAction");
        startSitting(rig.app(), {"island", "because"});
        rig.settle();
        rig.click("cover");
        rig.enter("field", "qwerty");
        rig.trigger("progressAction");
        const auto firstRow = [&] {
            return rig.get<QAbstractItemView>("words").model()->index(0, 4).data().toString();
        };
        QCOMPARE(firstRow(), "qwerty");
        rig.click("sittings");
        QVERIFY(rig.get<QListWidget>("sittings").item(0)->text().endsWith("Tries right: 0 of 1 · qwerty"));
        rig.click("strike");
        QCOMPARE(rig.text("strike"), "Bring back");
        rig.click("close");
        QCOMPARE(firstRow(), "");
        QVERIFY(!rig.app().spelling.record()->hasBegun());
        rig.click("close");

        rig.trigger("managePlayersAction");
        rig.click("remove");
        rig.confirm();
        QCOMPARE(rig.text("note"), "Removed: Robin");
        rig.click("close");
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.get("cards").isVisible() && rig.app().players.current().id.isEmpty());
        rig.trigger("managePlayersAction");
        rig.click("undo");

        rig.click("close");
        const QTemporaryDir shared;
        for (const char *button : {"teacher", "settings", "classFolder"})
            rig.click(button);
        rig.enter("path", shared.filePath("none"));
        QVERIFY(rig.text("state").startsWith("There is no such folder."));
        rig.enter("path", shared.path());
        QCOMPARE(storage::Files(rig.home().place()).folder.place().folder, shared.path());
        QCOMPARE(storage::Files(placeAt(shared.path())).players.ids().size(), 3);
        QDir(shared.path() + "-local").removeRecursively();
    }

    void aFolderThatIsAwayIsToldOfCalmly()
    {
        Rig rig;
        auto away = std::make_unique<Away>(rig.home().path());
        QVERIFY(playOut(rig.battle()));
        QCOMPARE(
            rig.text("noticeText"),
            "The class folder is not there just now. Play on: your work is kept on this computer, and will follow.");
        away.reset();
        QVERIFY(eventually([&] { return !rig.get("noticeText").isVisible(); }));
        QCOMPARE(storage::Files(rig.home().place()).players.history(rig.app().players.current().id).size(), 1U);
    }

    void anEditSaysThatItJoinsSeparateLists()
    {
        Rig rig;
        paste(rig, "Week 3\nfox\nran\nWeek 4\nsea\nsun\n");
        rig.click("separate");
        QAbstractItemModel &entries = *rig.get<QAbstractItemView>("entries").model();
        entries.setData(entries.index(0, 0), "box");
        QVERIFY2(rig.text("summary").contains("saved as one list"), qPrintable(rig.text("summary")));
    }
};

const Suite suite("classroom", [] { return new ClassroomTest; });

} // namespace tests::classroomsuite

#include "classroomtest.moc"

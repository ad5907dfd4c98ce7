#include "support/rig.h"
#include "widgets/print/spellingsheets.h"
#include "widgets/teacher/reportwording.h"
#include "widgets/window/matchview.h"

#include <QClipboard>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>

namespace tests::classroomsuite {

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
        QVERIFY(rig.get("result").accessibleName().contains("0 of 1"));
        QCOMPARE(rig.home().tally(classroom::allRounds).played, 0);
    }

    void withoutSoundAHeardWordIsShownOnce()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        startSitting(rig.app(), {"owl"}, spelling::Way::Test);
        rig.settle();
        QCOMPARE(rig.text("words"), "Word: o, w, l");
        rig.click("cover");
        QVERIFY(!rig.get("look").isVisible());
        rig.enter("field", "owl");
        QVERIFY(rig.get("result").accessibleName().contains("3 stars"));
    }

    void aClassIsPractisingAfterSevenClicks()
    {
        Rig rig;
        QGuiApplication::clipboard()->setText("1. Ash, Ada\n2. Birch, Ben\n3. Cedar, Cy\n4. Elm, Dev\n5. Elm, Dev\n");
        rig.click("player");
        rig.click("teacher");
        rig.click("paste");
        QVERIFY(eventually([&] { return rig.get("add").isEnabled(); }));
        rig.click("add");
        QGuiApplication::clipboard()->setText("Dear all,\nWeek 3 spellings:\nbecause\nfriend\n\nMany thanks");
        rig.click("paste");
        QVERIFY(eventually([&] { return rig.get("setForAll").isEnabled(); }));
        rig.click("setForAll");
        QVERIFY(eventually([&] { return rig.top().objectName() == u"TeacherDialog"; }));
        rig.click("close");
        auto &cards = rig.get<widgets::ButtonGrid>("cards");
        QCOMPARE(Rig::namesIn(cards),
                 QStringList({"Ada Ash", "Ben Birch", "Cy Cedar", "Dev Elm", "Dev Elm 2", "Robin"}));
        rig.type("cy");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.app().players.current().name, "Cy Cedar");
        QCOMPARE(rig.text("standing"), "Set for you. Mastered: 0 of 2.");
        QVERIFY(rig.get("cover").hasFocus());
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
        QCOMPARE(rig.top().objectName(), "TeacherDialog");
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
};

const Suite suite("classroom", [] { return new ClassroomTest; });

} // namespace tests::classroomsuite

#include "classroomtest.moc"

#include "storage/listformat.h"
#include "support/rig.h"
#include "support/scenes.h"
#include "support/school.h"
#include "support/suites.h"
#include "widgets/print/sheetpreview.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTableView>

namespace tests {
namespace {

using Stage = std::function<void(Rig &)>;

void openSpread(Rig &rig)
{
    fillSchool(rig.app(), 20, 3);
    rig.trigger("teacherAction");
}

Stage pressing(const QStringList &buttons)
{
    return [buttons](Rig &rig) {
        openSpread(rig);
        for (const QString &button : buttons)
            rig.click(button);
        if (const auto *preview = rig.top().findChild<widgets::SheetPreview *>())
            eventually([&] { return preview->pageCount() > 0; });
    };
}

Stage sitting(bool isReadAloud, int words)
{
    return [=](Rig &rig) {
        fillSchool(rig.app(), 6, 0);
        openTestFor(rig.app(), "Ada Ash", isReadAloud);
        rig.app().players.join("Ada Ash");
        rig.settle();
        for (int word = 0; word < words; ++word)
            rig.enter("field", word == 2 ? "oops" : rig.app().spelling.record()->sitting.current().entry.word);
    };
}

void pasteRegister(Rig &rig, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    rig.trigger("managePlayersAction");
    rig.click("paste");
    eventually([&] { return rig.get<QTableView>("pupils").model()->rowCount() > 0; });
}

QString sendHome(Rig &rig)
{
    QString path = rig.home().path("../Week 9.pencillist");
    writeFile(path, storage::portableList(**rig.home().files().lists.load("en/spelling-year-2-week-04", {})));
    return path;
}

} // namespace

std::vector<Scene> teacherScenes()
{
    return {
        {"teacher-empty",
         [](Rig &rig) {
             rig.trigger("teacherAction");
             rig.app().players.remove({rig.app().players.current().id});
         }},
        {"teacher-family",
         [](Rig &rig) {
             rig.app().players.enrol({{"Sam"}});
             rig.trigger("teacherAction");
             rig.click("main");
             rig.click("plan");
         }},
        {"teacher-spread", openSpread},
        {"teacher-testing", pressing({"main", "open"})},
        {"teacher-open-test", pressing({"main"})},
        {"teacher-week", pressing({"change"})},
        {"teacher-term", pressing({"term"})},
        {"teacher-print", pressing({"print"})},
        {"teacher-print-without-a-list",
         [](Rig &rig) {
             rig.trigger("listsAction");
             rig.click("print");
         }},
        {"teacher-send-home", pressing({"sendHome"})},
        {"teacher-export", pressing({"exportMarks"})},
        {"teacher-report", pressing({"byWord"})},
        {"teacher-pupils", pressing({"pupils"})},
        {"teacher-lists", pressing({"lists"})},
        {"teacher-settings", pressing({"settings", "signIn"})},
        {"teacher-class-folder", pressing({"settings", "classFolder"})},
        {"teacher-editor",
         [](Rig &rig) {
             openSpread(rig);
             QGuiApplication::clipboard()->setText("Week 3\nfoxes\nran\nWeek 4\nharbour\n");
             rig.trigger("pasteAction");
             eventually([&] { return rig.get("save").isEnabled(); });
         }},
        {"teacher-register",
         [](Rig &rig) { pasteRegister(rig, "Class 4B\n1. Ash, Robin\n2. Birch, Sam\n3. Birch, Sam\n4. Elm, Alex\n"); }},
        {"teacher-register-again",
         [](Rig &rig) {
             fillSchool(rig.app(), 6, 0);
             pasteRegister(rig, registerOf(5)
                                    + "Ivy Oak\t3B\tOwls\nFemi Ash\t3C\tOwls\nKit Yew\t3C\tOwls\nLou Yew\t3C\tOwls\n");
         }},
        {"teacher-results",
         [](Rig &rig) {
             fillSchool(rig.app(), 6, 0);
             storage::Files &files = rig.home().files();
             const QString id = rig.app().players.current().id;
             if (storage::takeHomework(files, id, sendHome(rig), "en"))
                 writeFile(rig.home().path("../Robin.pencilresults"), storage::resultsForSchool(files, id));
             rig.window().commands().openFiles(
                 {rig.home().path("../Robin.pencilresults"), rig.home().path("../Week 9.pencillist")});
         }},
        {"home-whose",
         [](Rig &rig) {
             rig.trigger("whoAction");
             rig.window().commands().openFiles({sendHome(rig)});
         }},
        {"home-page",
         [](Rig &rig) {
             rig.window().commands().openFiles({sendHome(rig)});
             rig.settle();
         }},
        {"test-asked", sitting(false, 3)},
        {"test-read-aloud", sitting(true, 3)},
        {"test-handed-in", sitting(false, 10)},
        {"sign-in",
         [](Rig &rig) {
             pressing({"settings", "signIn", "close", "close"})(rig);
             rig.get<widgets::ButtonGrid>("cards").button(0)->click();
             rig.click("picture5");
         }},
    };
}

} // namespace tests

#include "storage/markbook.h"
#include "support/scenes.h"
#include "support/school.h"
#include "widgets/look/theme.h"
#include "widgets/print/classsheets.h"
#include "widgets/print/gridsheets.h"
#include "widgets/print/listsheets.h"
#include "widgets/print/reportsheets.h"
#include "widgets/print/wordgridsheets.h"

#include <QCommandLineParser>
#include <QDir>

#include <iostream>

namespace {

void printSheets(const QDir &folder, const QString &language)
{
    using widgets::Sheet;
    tests::Rig rig(QStringLiteral("Robin"), language);
    const QString id = tests::fillClass(
        rig.app(), 27,
        QString("because friend island Wednesday separate necessary rhythm beautiful people enough caught library")
            .split(u' '));
    storage::Files &files = rig.home().files();
    const words::WordList week = **files.lists.load("en/spelling-year-3-week-05", {});
    const classroom::Player pupil = rig.app().players.all().front();
    const QString classId = tests::fillSchool(rig.app(), 28, 8);
    const classroom::SchoolClass schoolClass = files.school.stored().classes[classId];
    const std::vector<classroom::Player> pupils = rig.app().players.pupilsOf(classId);
    const classroom::Week now = classroom::weekOf(files.school.today());
    std::map<QString, Sheet::Print> sheets{
        {"take-home", [&](Sheet &sheet) { printTakeHome(sheet, week, pupil.name); }},
        {"for-parents", [&](Sheet &sheet) { printForParents(sheet, week); }},
        {"read-out", [&](Sheet &sheet) { printReadOut(sheet, week); }},
        {"word-ships", [&](Sheet &sheet) { printWordShips(sheet, week); }},
        {"cards", [&](Sheet &sheet) { printSignInCards(sheet, schoolClass, pupils); }},
        {"marks",
         [&](Sheet &sheet) {
             printMarkBook(sheet, schoolClass.name,
                           markBookOf(files, groupsOf(schoolClass.plan, pupils), now - 56, now));
         }},
        {"look-cover-write-check", [&](Sheet &sheet) { printLookCoverWriteCheck(sheet, week); }},
        {"blank-test", [&](Sheet &sheet) { printBlankTest(sheet, week); }},
        {"progress", [&](Sheet &sheet) { printProgress(sheet, pupil.name, files.progressOf(pupil).front()); }},
        {"report",
         [&](Sheet &sheet) {
             printClassReport(sheet, files.reportOn(*rig.app().lists.summaryOf(id), rig.app().players.all()));
         }},
        {"puzzles",
         [](Sheet &sheet) { widgets::printPuzzles(sheet, {8, battleship::puzzle::Grade::Medium, 1}, false); }},
        {"grids", widgets::printBattleshipGrids}};
    for (const auto &[name, print] : {std::pair("word-search", &widgets::printWordSearch),
                                      {"crossword", &widgets::printCrossword},
                                      {"gaps", &widgets::printGappedSentences}})
        for (const bool isAnswers : {false, true})
            sheets[name + QString(isAnswers ? "-answers" : "")] = [&week, print = print, isAnswers](Sheet &sheet) {
                print(sheet, week, {1, isAnswers});
            };
    for (const auto &[name, print] : sheets)
        for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter})
            if (!storage::writeWhole(folder.filePath("sheet-" + name + u'-' + QPageSize::key(paper) + ".pdf"),
                                     Sheet::pdfOf(paper, print)))
                qFatal("Cannot write the sheet %s", qPrintable(name));
}

} // namespace

int main(int argc, char **argv)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(QStringLiteral(
        "Draws every page, dialog and end state in each theme to PNG, and every sheet to PDF. QT_SCALE_FACTOR scales them."));
    parser.addHelpOption();
    parser.addOptions({{"out", "The folder for the pictures.", "DIR", "render"},
                       {"size", "The window's size.", "WxH", "1100x720"},
                       {"language", "The interface's language.", "CODE", "en"},
                       {"font", "The system font's size in points.", "POINTS", "10"},
                       {"only", "Only the scenes whose name contains this.", "TEXT"}});
    parser.parse(QStringList(argv, argv + argc));
    const QSize size(parser.value("size").section(u'x', 0, 0).toInt(), parser.value("size").section(u'x', 1).toInt());
    tests::useOffscreen(size * std::max(1.0, qEnvironmentVariable("QT_SCALE_FACTOR").toDouble()));
    const QApplication application(argc, argv);
    parser.process(application);
    QApplication::setFont(QFont(QApplication::font().family(), parser.value("font").toInt()));

    const QDir folder(parser.value("out"));
    folder.mkpath(QStringLiteral("."));
    for (const tests::Scene &scene : tests::allScenes()) {
        if (!scene.name.contains(parser.value("only")))
            continue;
        tests::Rig rig(QStringLiteral("Robin"), parser.value("language"));
        rig.window().resize(size);
        rig.settle();
        scene.stage(rig);
        for (const widgets::Theme &theme : widgets::allThemes()) {
            widgets::applyTheme(theme.id);
            rig.app().store.waitUntilIdle();
            rig.settle();
            if (!rig.top().grab().save(folder.filePath(scene.name + u'-' + theme.id + ".png"))) {
                std::cerr << "Cannot write to " << folder.path().toStdString() << '\n';
                return 1;
            }
        }
    }
    if (QStringLiteral("sheet").contains(parser.value("only")))
        printSheets(folder, parser.value("language"));
    std::cout << "The pictures are in " << folder.path().toStdString() << '\n';
    return 0;
}

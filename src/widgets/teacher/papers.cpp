#include "widgets/teacher/papers.h"

#include "core/count.h"
#include "lists/wording.h"
#include "storage/listformat.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/saving.h"
#include "widgets/print/classsheets.h"
#include "widgets/print/gridsheets.h"
#include "widgets/print/listsheets.h"
#include "widgets/print/wordgridsheets.h"
#include "widgets/teacher/weekwording.h"

#include <QWidget>

namespace widgets {
namespace {

class Papers {
    Q_DECLARE_TR_FUNCTIONS(Papers)
    using Lists = QHash<QString, words::SharedList>;

public:
    static void list(storage::ListLibrary &lists, const QString &listId, QWidget *parent)
    {
        lists.loadCompleted({listId}).then(parent, [&lists, listId, parent](const Lists &loaded) {
            std::vector<PrintJob> jobs =
                loaded.contains(listId) ? sheetsOf(lists, loaded[listId]) : std::vector<PrintJob>();
            jobs.push_back({tr("Battleship grids"), [](Sheet &sheet, SheetChoice) { printBattleshipGrids(sheet); }});
            showPrinting(parent, loaded.contains(listId) ? loaded[listId]->title : jobs.front().name, jobs);
        });
    }

    static void week(const TeachersDesk &desk, const ClassView &view, QWidget *parent, FirstSheet first)
    {
        QStringList ids;
        for (const classroom::Group &group : view.groups)
            ids << view.cellAt(group, view.week).list.value_or(words::ListSummary()).id;
        desk.lists.loadCompleted(ids).then(parent, [&lists = desk.lists, ids, groups = view.groups,
                                                    chosen = ids.at(view.groupIndex), parent,
                                                    first](const Lists &loaded) {
            if (!loaded.contains(chosen))
                return;
            std::vector<PrintJob> jobs = sheetsOf(lists, loaded[chosen]);
            const auto takeHome = [ids, groups, loaded](Sheet &sheet, SheetChoice) {
                for (int index = 0; index < core::countOf(groups); ++index)
                    for (const classroom::Player &pupil :
                         loaded.contains(ids[index]) ? groups[index].pupils : std::vector<classroom::Player>())
                        printTakeHome(sheet, *loaded[ids[index]], pupil.name);
            };
            jobs.insert(jobs.begin() + 1,
                        {tr("Take-home sheets for everyone"), takeHome, false,
                         tr("One for each pupil, with their name and their group's words for that week.")});
            const QString wanted = first == FirstSheet::ReadOut      ? readOut()
                                   : first == FirstSheet::ForParents ? forParents()
                                                                     : jobs.front().name;
            showPrinting(parent, loaded[chosen]->title, jobs,
                         static_cast<int>(std::ranges::find(jobs, wanted, &PrintJob::name) - jobs.begin()));
        });
    }

    static void marks(const TeachersDesk &desk, const ClassView &view, QWidget *parent)
    {
        const QString name = view.schoolClass.name;
        const QString detail =
            (name.isEmpty() ? QString() : name + " · ") + QLocale().toString(desk.today(), QLocale::LongFormat);
        desk.book.fetchMarks(view.groups, view.firstWeek(), view.thisWeek)
            .then(parent, [parent, detail,
                           title = (tr("Mark book") + u' ' + name).trimmed()](const classroom::MarkBook &book) {
                showPrinting(parent, title,
                             {{title, [detail, book](Sheet &sheet, SheetChoice) { printMarkBook(sheet, detail, book); },
                               false, tr("Every week's marks and days of practice. A CSV file opens in a spreadsheet."),
                               tr("Save as CSV…"),
                               [title, book](QWidget *dialog) { exportCsv(dialog, title, markBookCsv(book)); }}});
            });
    }

private:
    static QString readOut() { return tr("Words to read out"); }
    static QString forParents() { return tr("A note for parents"); }

    static void saveForHome(storage::ListLibrary &lists, const words::ListSummary &summary, QWidget *parent)
    {
        lists.loadWithRecordings(summary).then(parent, [parent](const storage::LoadedList &list) {
            const QByteArray file = list ? storage::portableList(**list) : QByteArray();
            if (list && file.size() <= lists::maxListBytes)
                saveFile(parent, tr("Send a list home"), (*list)->title, storage::homeListSuffix, file);
            else
                tell(parent,
                     lists::ListWording::of(list ? lists::ListRefusal{lists::ListProblem::TooLarge} : list.error()));
        });
    }

    static std::vector<PrintJob> sheetsOf(storage::ListLibrary &lists, const words::SharedList &list)
    {
        const auto plain = [list](void (*print)(Sheet &, const words::WordList &)) {
            return [list, print](Sheet &sheet, SheetChoice) { print(sheet, *list); };
        };
        const auto varied = [list](void (*print)(Sheet &, const words::WordList &, SheetChoice)) {
            return [list, print](Sheet &sheet, SheetChoice choice) { print(sheet, *list, choice); };
        };
        const QString answers = tr("The answers are a job of their own. They match the sheet of the same version.");
        return {{tr("Look, cover, write, check"),
                 [list](Sheet &sheet, SheetChoice) { printLookCoverWriteCheck(sheet, *list); }},
                {tr("Word search"), varied(printWordSearch), true, answers},
                {tr("Crossword"), varied(printCrossword), true, answers},
                {tr("Fill the gaps"), varied(printGappedSentences), true, answers},
                {tr("Word ships for two"), plain(printWordShips), false,
                 tr("A sheet for each player. Print on one side only.")},
                {tr("Blank test"), plain(printBlankTest)},
                {readOut(), plain(printReadOut), false,
                 tr("For you alone: the test's words in order, with their sentences.")},
                {forParents(), plain(printForParents), false,
                 tr("Send parents the list's file with this note. The file has your recordings, and no pupil's name."),
                 tr("Save the list's file…"),
                 [&lists, list](QWidget *parent) { saveForHome(lists, words::summaryOf(*list), parent); }}};
    }
};

} // namespace

void printList(storage::ListLibrary &lists, const QString &listId, QWidget *parent)
{
    Papers::list(lists, listId, parent);
}

void printWeek(const TeachersDesk &desk, const ClassView &view, QWidget *parent, FirstSheet first)
{
    Papers::week(desk, view, parent, first);
}

void showSignInCards(QWidget *parent, const classroom::SchoolClass &schoolClass,
                     const std::vector<classroom::Player> &pupils)
{
    const QString title = Papers::tr("Sign-in cards");
    showPrinting(
        parent, title,
        {{title, [schoolClass, pupils](Sheet &sheet, SheetChoice) { printSignInCards(sheet, schoolClass, pupils); },
          false, Papers::tr("Cut them out, and give each pupil their own.")}});
}

void printMarks(const TeachersDesk &desk, const ClassView &view, QWidget *parent)
{
    Papers::marks(desk, view, parent);
}

} // namespace widgets

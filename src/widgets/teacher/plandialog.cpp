#include "widgets/teacher/plandialog.h"

#include "ui_plandialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/hangman/listbox.h"
#include "widgets/lists/listeditordialog.h"
#include "widgets/teacher/weekwording.h"

#include <QCheckBox>

namespace widgets {
namespace {

class PlanDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(PlanDialog)

public:
    struct Run {
        classroom::Group group;
        QStringList listIds;
    };

    PlanDialog(const TeachersDesk &desk, const ClassView &view, bool isTerm, QWidget *parent)
        : Dialog(parent), m_desk(desk), m_view(view), m_isTerm(isTerm)
    {
        constexpr int weeksOfATerm = 12;
        const ClassView::Cell cell = view.cell();
        const bool isEnglish = desk.language == u"en";
        m_ui.setupUi(this);
        m_ui.rows->setContentsMargins({});
        m_ui.groups->setAutoFillBackground(false);
        m_ui.scroll->viewport()->setAutoFillBackground(false);
        m_ui.about->setMuted(false);
        setWindowTitle(isTerm ? tr("Plan a term") : tr("Choose words"));
        m_ui.about->setMessage(
            {tr("From Monday %1.").arg(WeekWording::dateOf(view.week)),
             isEnglish
                 ? tr("Pick a year of the scheme or any other list, or paste your own. A text with a heading for each week fills as many weeks.")
                 : tr("Pick a list, or paste your own. A text with a heading for each week fills as many weeks.")});
        m_ui.weeks->setValue(isTerm ? weeksOfATerm : 1);
        m_ui.edit->setVisible(!isTerm && cell.list);
        m_ui.clear->setVisible(!isTerm && cell.list && !cell.isCarriedOn);
        for (const classroom::Group &group : isTerm ? view.groups : std::vector{view.group()})
            addRow(group);
        m_ui.rows->setRowStretch(m_ui.rows->rowCount(), 1);
        m_ui.rows->setColumnStretch(1, 1);
        showWeeks();
        onClick(m_ui.cancel, [this] { reject(); });
        onClick(m_ui.plan, [this] { planChosen(); });
        onClick(m_ui.edit, [this] { edit(); });
        onClick(m_ui.clear,
                [this] { commit(m_desk, m_view, {{m_view.group(), {QString()}}}, this, [this] { accept(); }); });
        m_ui.plan->setFocus();
    }

    /// Asks first if it would replace several lists, or one that has been tested.
    static void commit(const TeachersDesk &desk, const ClassView &view, const std::vector<Run> &runs, QWidget *parent,
                       const std::function<void()> &done)
    {
        int replaced = 0;
        bool hasMarks = false;
        for (const auto &[group, listIds] : runs)
            for (classroom::Week week = view.week; const QString &listId : listIds) {
                week = view.schoolClass.plan.schoolWeekFrom(week);
                const ClassView::Cell cell = view.cellAt(group, week);
                if (!cell.tests.isEmpty())
                    return tell(parent, tr("That week's test is open. Close it first."));
                hasMarks =
                    hasMarks || std::ranges::any_of(view.linesOf(group), [week](const classroom::MarkLine *line) {
                        return line->marks.contains(week);
                    });
                replaced += cell.list && !cell.isCarriedOn && cell.list->id != listId ? 1 : 0;
                week += classroom::daysInAWeek;
            }
        const auto write = [&book = desk.book, runs, classId = view.schoolClass.id, week = view.week, done] {
            book.edit([runs, classId, week](storage::SchoolFiles &school) {
                for (const Run &run : runs)
                    school.plan(classId, run.group.column, week, run.listIds);
            });
            done();
        };
        if (replaced == 0 || (!hasMarks && runs.size() == 1 && runs.front().listIds.size() == 1))
            write();
        else
            askToConfirm(parent, tr("This takes %n lists out of the plan. Their marks are kept.", nullptr, replaced),
                         tr("Change the plan"), write);
    }

private:
    struct Row {
        classroom::Group group;
        QCheckBox *isPlanned;
        ListBox *list;
    };

    /// That week's, or the one that follows the last in the scheme.
    words::ListSummary suggestionFor(const classroom::Group &group) const
    {
        const classroom::Plan &plan = m_view.schoolClass.plan;
        for (const QString &id : {plan.listAt(group.column, m_view.week),
                                  words::nextInScheme(plan.listInForce(group.column, m_view.week, 0)),
                                  QString(m_desk.language == u"en" ? "en/spelling-year-2-week-01" : "")})
            if (const auto list = m_desk.lists.summaryOf(id))
                return *list;
        return {};
    }

    void addRow(const classroom::Group &group)
    {
        const int index = static_cast<int>(m_rows.size());
        const QString name = WeekWording::nameOf(group, m_view);
        const Row row{
            group,
            new QCheckBox(withoutMnemonics(fontMetrics().elidedText(name, Qt::ElideRight, fontMetrics().height() * 6))),
            new ListBox(m_ui.groups)};
        row.isPlanned->setChecked(true);
        row.list->setObjectName(QStringLiteral("lists%1").arg(index));
        row.list->setForTeacher();
        row.list->setSpokenName(name);
        row.list->fill(m_desk.lists, m_desk.language, suggestionFor(group));
        connect(row.list, &ListBox::changed, this, [this, row] {
            row.isPlanned->setChecked(true);
            showWeeks();
        });
        m_ui.rows->addWidget(row.isPlanned, index, 0);
        m_ui.rows->addWidget(row.list, index, 1);
        const auto offer = [&](const QString &objectName, const QString &text, int column,
                               const std::function<std::optional<ListSource>()> &source) {
            auto *button = new QPushButton(text);
            button->setObjectName(objectName + (m_isTerm ? QString::number(index) : QString()));
            button->setAutoDefault(false);
            button->setAccessibleDescription(name);
            m_ui.rows->addWidget(button, index, column);
            onClick(button, [this, row, source] {
                planPasted(m_desk, m_view, row.group, this, source(), [this, row] { finishRow(row); });
            });
        };
        offer(QStringLiteral("paste"), tr("Paste…"), 2, ListSource::clipboard);
        offer(QStringLiteral("type"), tr("Type or open…"), 3, [] { return std::nullopt; });
        m_rows.push_back(row);
    }

    void finishRow(const Row &row)
    {
        row.isPlanned->setChecked(false);
        m_ui.problem->report({tr("Planned for %1.").arg(WeekWording::nameOf(row.group, m_view))});
        if (std::ranges::none_of(m_rows, &QCheckBox::isChecked, &Row::isPlanned))
            accept();
    }

    void showWeeks()
    {
        const bool hasScheme =
            std::ranges::any_of(m_rows, [](const Row &row) { return words::schemeYearOf(row.list->chosen().id) > 0; });
        m_ui.weeks->setEnabled(hasScheme);
        m_ui.weeksLabel->setEnabled(hasScheme);
    }

    void planChosen()
    {
        std::vector<Run> runs;
        for (const Row &row : m_rows) {
            QStringList ids;
            for (QString id = row.list->chosen().id; !id.isEmpty() && ids.size() < m_ui.weeks->value();
                 id = words::nextInScheme(id))
                ids << id;
            if (row.isPlanned->isChecked())
                runs.push_back({row.group, ids});
        }
        if (runs.empty())
            m_ui.problem->warn(tr("Tick a group to plan for."));
        else
            commit(m_desk, m_view, runs, this, [this] { accept(); });
    }

    /// A built-in list becomes one of the teacher's own.
    void edit()
    {
        if (!m_view.cell().tests.isEmpty())
            return tell(this, tr("That week's test is open. Close it first."));
        m_desk.lists.load(*m_view.cell().list).then(this, [this](const storage::LoadedList &loaded) {
            if (!loaded)
                return;
            auto list = std::make_shared<words::WordList>(**loaded);
            list->id = words::isBuiltInList(list->id) ? storage::ListFiles::newOwnId() : list->id;
            editWordList(m_desk.lists, this, list, {}, {ListPurpose::Keep},
                         [this](const std::vector<words::SharedList> &saved, ListUse) {
                             commit(m_desk, m_view, {{m_view.group(), {saved.front()->id}}}, this,
                                    [this] { accept(); });
                         });
        });
    }

    Ui::PlanDialog m_ui{};
    TeachersDesk m_desk;
    ClassView m_view;
    bool m_isTerm;
    std::vector<Row> m_rows;
};

} // namespace

void askForWeek(const TeachersDesk &desk, const ClassView &view, QWidget *parent)
{
    (new PlanDialog(desk, view, false, parent))->present(46, 14);
}

void askForTerm(const TeachersDesk &desk, const ClassView &view, QWidget *parent)
{
    ClassView from = view;
    from.week = view.schoolClass.plan.schoolWeekFrom(std::max(view.week, view.thisWeek));
    (new PlanDialog(desk, from, true, parent))
        ->present(46, 12 + 5 * std::min(6, static_cast<int>(view.groups.size())) / 2);
}

void planPasted(const TeachersDesk &desk, const ClassView &view, const classroom::Group &group, QWidget *parent,
                const std::optional<ListSource> &source, const std::function<void()> &planned)
{
    editWordList(desk.lists, parent, newList(desk.language), source,
                 {.purpose = ListPurpose::Plan, .group = group.name},
                 [=](const std::vector<words::SharedList> &saved, ListUse) {
                     QStringList ids;
                     for (const words::SharedList &list : saved)
                         ids << list->id;
                     PlanDialog::commit(desk, view, {{group, ids}}, parent, planned);
                 });
}

} // namespace widgets

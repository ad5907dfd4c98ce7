#include "widgets/teacher/reportdialog.h"

#include "ui_reportdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/saving.h"
#include "widgets/print/printdialog.h"
#include "widgets/print/reportsheets.h"
#include "widgets/spelling/wordprogressdialog.h"
#include "widgets/teacher/reportwording.h"
#include "widgets/teacher/weekwording.h"

namespace widgets {
namespace {

class ReportDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(ReportDialog)

public:
    ReportDialog(const TeachersDesk &desk, const ClassView &view, QWidget *parent)
        : Dialog(parent), m_desk(desk), m_view(view)
    {
        m_ui.setupUi(this);
        m_ui.summary->setMuted(false);
        connect(&desk.lists, &storage::ListLibrary::changed, this, [this] { fillChoices(); });
        connect(&desk.players, &storage::PlayerDirectory::changed, this, [this] { fillChoices(); });
        for (const QComboBox *box : {m_ui.list, m_ui.group})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { fetch(); });
        connect(m_ui.table, &ReportTable::pupilChosen, this, [this](const QString &id) {
            showWordProgress(m_desk.players, m_desk.lists, this, Guard(), id, report().list.id, true);
        });
        onClick(m_ui.close, [this] { accept(); });
        onClick(m_ui.print, [this] {
            const classroom::ClassReport shown = report();
            showPrinting(
                this, shown.list.title,
                {{windowTitle(),
                  [shown](Sheet &sheet, SheetChoice) { printClassReport(sheet, shown); },
                  false,
                  {},
                  tr("Save as CSV…"),
                  [shown](QWidget *dialog) { exportCsv(dialog, shown.list.title, ReportWording::csv(shown)); }}});
        });
        show({});
        fillChoices();
        if (const auto list = view.cell().list) {
            selectData(m_ui.list, list->id);
            m_ui.group->setCurrentIndex(view.isFamily ? 0 : view.groupIndex + 1);
        }
    }

private:
    const classroom::ClassReport &report() const { return m_ui.table->report(); }

    void fillChoices()
    {
        QStringList ids;
        for (classroom::Week week = std::max(m_view.week, m_view.thisWeek); week >= m_view.firstWeek();
             week -= classroom::daysInAWeek)
            for (const classroom::Group &group : m_view.groups)
                if (const auto list = m_view.cellAt(group, week).list)
                    ids << list->id;
        for (const classroom::Assignment &assignment : m_desk.lists.assignments())
            if (m_desk.lists.summaryOf(assignment.listId))
                ids << assignment.listId;
        for (const words::ListSummary &list : m_desk.lists.own())
            ids << list.id;
        for (const words::ListSummary &list : words::builtInLists())
            if (words::isSpellingList(list.id) && list.language == m_desk.language)
                ids << list.id;
        ids.removeDuplicates();
        QStringList titles;
        for (const QString &id : std::as_const(ids))
            titles << m_desk.lists.summaryOf(id)->title;
        refill(m_ui.list, titles, ids);
        QStringList groups{tr("Everyone")};
        for (const classroom::Group &group : m_view.groups)
            groups << WeekWording::nameOf(group, m_view);
        refill(m_ui.group, groups, groups);
        m_ui.group->setVisible(m_view.groups.size() > 1 && !m_view.isFamily);
        fetch();
    }

    /// One reading at a time, however often things change meanwhile.
    void fetch()
    {
        const auto list = m_desk.lists.summaryOf(m_ui.list->currentData().toString());
        m_isStale = m_isFetching;
        if (!list)
            show({});
        if (m_isFetching || !list)
            return;
        const std::vector<classroom::Player> players =
            m_ui.group->currentIndex() > 0 ? m_view.groups.at(m_ui.group->currentIndex() - 1).pupils : m_view.pupils();
        m_isFetching = true;
        m_desk.lists.fetchReport(*list, players).then(this, [this](const classroom::ClassReport &read) {
            m_isFetching = false;
            show(read);
            if (m_isStale)
                fetch();
        });
    }

    void show(const classroom::ClassReport &read)
    {
        m_ui.table->setReport(read);
        m_ui.summary->setDetail(m_ui.list->count() == 0
                                    ? tr("Plan a list, and the results will appear here.")
                                    : ReportWording::summary(read).join(QString(2, QChar::LineSeparator)));
        m_ui.print->setEnabled(!read.pupils.empty());
    }

    Ui::ReportDialog m_ui{};
    TeachersDesk m_desk;
    ClassView m_view;
    bool m_isFetching = false;
    bool m_isStale = false;
};

} // namespace

void showReport(const TeachersDesk &desk, const ClassView &view, QWidget *parent)
{
    (new ReportDialog(desk, view, parent))->present(50, 33);
}

} // namespace widgets

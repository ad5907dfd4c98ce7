#include "widgets/teacher/reporttab.h"

#include "ui_reporttab.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/saving.h"
#include "widgets/print/spellingsheets.h"
#include "widgets/spelling/wordprogressdialog.h"
#include "widgets/teacher/reportwording.h"

namespace widgets {
namespace {

class ReportTab : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ReportTab)

public:
    ReportTab(const TeachersDesk &desk, QWidget *parent) : QWidget(parent), m_desk(desk)
    {
        m_ui.setupUi(this);
        m_ui.summary->setMuted(false);
        connect(&desk.lists, &storage::ListLibrary::changed, this, [this] { fillChoices(); });
        connect(&desk.players, &storage::PlayerDirectory::changed, this, [this] { fillChoices(); });
        for (const QComboBox *box : {m_ui.list, m_ui.group})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { fetch(); });
        connect(m_ui.table, &ReportTable::pupilChosen, this, [this](const QString &id) {
            showWordProgress(m_desk.players, m_desk.lists, window(), Guard(), id, report().list.id, true);
        });
        connect(m_ui.exportCsv, &QPushButton::clicked, this,
                [this] { exportCsv(this, report().list.title, ReportWording::csv(report())); });
        connect(m_ui.print, &QPushButton::clicked, this, [this] {
            savePdf(this, report().list.title, [shown = report()](Sheet &sheet) { printClassReport(sheet, shown); });
        });
        show({});
        fillChoices();
    }

private:
    const classroom::ClassReport &report() const { return m_ui.table->report(); }

    void showEvent(QShowEvent *) override { fillChoices(); }

    static void refill(QComboBox *box, const QStringList &texts, const QStringList &ids)
    {
        if (box->property("filledWith") == texts + ids)
            return;
        const QSignalBlocker quiet(box);
        const QVariant chosen = box->currentData();
        box->setProperty("filledWith", texts + ids);
        box->clear();
        for (qsizetype index = 0; index < ids.size(); ++index)
            box->addItem(texts[index], ids[index]);
        selectData(box, chosen);
    }

    void fillChoices()
    {
        QStringList ids;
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
        const QStringList groups = m_desk.players.groups();
        refill(m_ui.group, QStringList(tr("Everyone")) + groups, QStringList(QString()) + groups);
        m_ui.group->setVisible(!groups.isEmpty());
        fetch();
    }

    /// One reading at a time, however often things change meanwhile.
    void fetch()
    {
        const auto list = m_desk.lists.summaryOf(m_ui.list->currentData().toString());
        m_isStale = m_isFetching;
        if (!list)
            show({});
        if (m_isFetching || !list || !isVisible())
            return;
        std::vector<classroom::Player> players;
        for (const classroom::Player &player : m_desk.players.all())
            if (const QString group = m_ui.group->currentData().toString(); group.isEmpty() || player.group == group)
                players.push_back(player);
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
                                    ? tr("Add a list under Word lists, and the results will appear here.")
                                    : ReportWording::summary(read).join(QString(2, QChar::LineSeparator)));
        for (QPushButton *button : {m_ui.exportCsv, m_ui.print})
            button->setEnabled(!read.pupils.empty());
    }

    Ui::ReportTab m_ui{};
    TeachersDesk m_desk;
    bool m_isFetching = false;
    bool m_isStale = false;
};

} // namespace

QWidget *makeReportTab(const TeachersDesk &desk, QWidget *parent)
{
    return new ReportTab(desk, parent);
}

} // namespace widgets

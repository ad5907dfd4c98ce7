#include "widgets/teacher/homeresultsdialog.h"

#include "core/count.h"
#include "ui_homeresultsdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/players/playerlist.h"

#include <QFileDialog>
#include <QHeaderView>

namespace widgets {
namespace {

class HomeResultsDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(HomeResultsDialog)

public:
    HomeResultsDialog(const TeachersDesk &desk, QWidget *parent, const QStringList &paths)
        : Dialog(parent), m_desk(desk)
    {
        m_ui.setupUi(this);
        m_ui.files->setColumnCount(2);
        m_ui.files->setHorizontalHeaderLabels({tr("From"), tr("Pupil")});
        m_ui.files->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_ui.files->verticalHeader()->hide();
        m_ui.files->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2);
        m_ui.add->setEnabled(false);
        onClick(m_ui.close, [this] { accept(); });
        onClick(m_ui.add, [this] { add(); });
        desk.book.readResults(paths).then(
            this, [this](const std::vector<storage::ClassBook::ResultsFile> &files) { fill(files); });
    }

    static QString filter() { return tr("Results from home") + QStringLiteral(" (*.%1)").arg(storage::resultsSuffix); }

private:
    static QString wordsFor(storage::ResultsFault fault)
    {
        switch (fault) {
        case storage::ResultsFault::Unreadable: return tr("It cannot be read.");
        case storage::ResultsFault::TooLarge: return tr("It is too large to be a results file.");
        case storage::ResultsFault::Damaged: return tr("It is damaged, or is not a results file.");
        case storage::ResultsFault::Newer: return tr("It is from a newer Pencil Games.");
        case storage::ResultsFault::UnknownList: break;
        }
        return tr("Its list is not one of this school's.");
    }

    void fill(const std::vector<storage::ClassBook::ResultsFile> &files)
    {
        std::vector<classroom::Player> pupils = m_desk.players.all();
        std::erase_if(pupils, [this](const classroom::Player &pupil) {
            return m_desk.players.school().classOf(pupil).isPutAway;
        });
        auto *names = new PlayerList(this);
        names->fill(pupils);
        m_ui.files->setRowCount(core::countOf(files));
        for (int row = 0; const auto &[path, read] : files) {
            const QString file = QFileInfo(path).completeBaseName();
            m_ui.files->setItem(row, 0,
                                new QTableWidgetItem(
                                    read && !file.startsWith(read->name) ? Wording::labelled(read->name, file) : file));
            m_ui.files->setItem(row, 1, new QTableWidgetItem(read ? QString() : wordsFor(read.error())));
            if (read) {
                auto *box = new QComboBox;
                box->setObjectName(QStringLiteral("pupil%1").arg(row));
                box->setAccessibleName(read->name);
                box->setPlaceholderText(tr("Which pupil is it?"));
                box->setModel(names);
                box->setCurrentIndex(box->findData(read->playerId));
                connect(box, &QComboBox::currentIndexChanged, this, [this] { count(); });
                m_ui.files->setCellWidget(row, 1, box);
                m_rows.emplace_back(*read, box);
            }
            ++row;
        }
        count();
        m_ui.add->setFocus();
    }

    std::vector<storage::HomeResults> matched() const
    {
        std::vector<storage::HomeResults> all;
        for (const auto &[results, box] : m_rows)
            if (box->currentIndex() >= 0)
                all.emplace_back(results).playerId = box->currentData().toString();
        return all;
    }

    void count()
    {
        const int known = core::countOf(matched());
        const int unknown = core::countOf(m_rows) - known;
        m_ui.add->setText(tr("Add %n files", nullptr, known));
        m_ui.add->setEnabled(known > 0);
        m_ui.summary->report({unknown > 0 ? tr("%n files need a pupil.", nullptr, unknown) : QString(),
                              tr("Each try counts once, for the pupil who was chosen last.")});
    }

    void add()
    {
        m_ui.add->setEnabled(false);
        m_desk.book.addResults(matched()).then(this, [this](int tries) {
            m_ui.summary->report(
                {tries > 0 ? tr("%Ln tries were added.", nullptr, tries) : tr("There were no new tries.")});
            m_ui.close->setText(tr("Close"));
            m_ui.close->setFocus();
        });
    }

    Ui::HomeResultsDialog m_ui{};
    TeachersDesk m_desk;
    std::vector<std::pair<storage::HomeResults, QComboBox *>> m_rows;
};

} // namespace

void showHomeResults(const TeachersDesk &desk, QWidget *parent, const QStringList &paths)
{
    (new HomeResultsDialog(desk, parent, paths))->present(38, 24);
}

void askForHomeResults(const TeachersDesk &desk, QWidget *parent)
{
    QFileDialog *chooser = makeFileChooser(parent, HomeResultsDialog::tr("Results from home"));
    chooser->setFileMode(QFileDialog::ExistingFiles);
    chooser->setNameFilter(HomeResultsDialog::filter());
    QObject::connect(chooser, &QFileDialog::filesSelected, parent,
                     [desk, parent](const QStringList &paths) { showHomeResults(desk, parent, paths); });
    chooser->open();
}

} // namespace widgets

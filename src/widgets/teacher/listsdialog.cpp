#include "widgets/teacher/listsdialog.h"

#include "lists/wording.h"
#include "ui_listsdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/saving.h"
#include "widgets/controls/wording.h"
#include "widgets/spelling/recordingdialog.h"
#include "widgets/teacher/papers.h"
#include "words/levels.h"

namespace widgets {
namespace {

class ListsDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(ListsDialog)
    using Use = std::function<void(const words::SharedList &)>;

public:
    ListsDialog(const TeachersDesk &desk, QWidget *parent, const QString &chosenId, UseList play)
        : Dialog(parent), m_desk(desk), m_library(desk.lists), m_play(std::move(play)),
          m_firstId(words::schemeYearOf(chosenId) > 0 ? chosenId : QString())
    {
        m_ui.setupUi(this);
        const auto create = [this](const std::optional<ListSource> &source) { edit(newList(m_desk.language), source); };
        onClick(m_ui.paste, [create] { create(ListSource::clipboard()); });
        onClick(m_ui.openFile, [this, create] {
            askForFileToOpen(this, window()->windowTitle(),
                             [create](const QString &path) { create(ListSource{path}); });
        });
        onClick(m_ui.create, [create] { create(std::nullopt); });
        onClick(m_ui.edit, [this] { withChosen([this](const auto &list) { edit(list, std::nullopt); }); });
        onClick(m_ui.play, [this] { withChosen([this](const auto &list) { leaveFor({list}, ListUse::Play); }); });
        onClick(m_ui.practise,
                [this] { withChosen([this](const auto &list) { leaveFor({list}, ListUse::Practise); }); });
        onClick(m_ui.exportCsv, [this] {
            withChosen([this](const auto &list) { exportCsv(this, list->title, lists::exportList(*list)); });
        });
        onClick(m_ui.print, [this] { printList(m_library, chosen().id, this); });
        onClick(m_ui.close, [this] { accept(); });
        onClick(m_ui.unset, [this] {
            for (const classroom::Assignment &assignment : std::vector(m_library.assignments()))
                if (assignment.listId == chosen().id)
                    m_library.setAssigned(assignment, false);
        });
        onClick(m_ui.record, [this] { withChosen([this](const auto &list) { recordVoice(m_library, *list, this); }); });
        connect(&m_library, &storage::ListLibrary::edited, this, [this] { enableButtons(); });
        onClick(m_ui.remove, [this] { remove(); });
        onClick(m_ui.undo, [this] { m_library.undoRemoval(); });
        onClick(m_ui.erase, [this] {
            askToConfirm(this, tr("Erase this list and all progress on it for good? This cannot be undone."),
                         tr("Erase"), [this] { m_library.eraseRemoved(); });
        });
        for (QPushButton *button : {m_ui.practise, m_ui.play})
            button->setVisible(canPlay());
        connect(m_ui.lists, &QListWidget::itemDoubleClicked, m_ui.edit, &QPushButton::click);
        connect(m_ui.lists, &QListWidget::currentRowChanged, this, [this] { enableButtons(); });
        connect(m_ui.builtIn, &QCheckBox::toggled, this, [this] { fill(chosen().id); });
        connect(&m_library, &storage::ListLibrary::changed, this, [this] { fill(chosen().id); });
        fill(chosenId);
        m_ui.lists->setFocus();
        m_library.refresh();
    }

private:
    bool canPlay() const { return !m_desk.players.current().id.isEmpty(); }

    void leaveFor(const std::vector<words::SharedList> &lists, ListUse use)
    {
        accept();
        m_play(lists, use);
    }

    words::ListSummary chosen() const
    {
        return m_ui.lists->currentRow() >= 0 ? m_lists.at(m_ui.lists->currentRow()) : words::ListSummary();
    }

    QString setForWhom(const QString &listId) const
    {
        QStringList names;
        for (const classroom::Assignment &assignment : m_library.assignments())
            if (const classroom::Player *player = m_desk.players.byId(assignment.playerId);
                assignment.listId == listId && (player != nullptr || assignment.playerId.isEmpty()))
                names << (player != nullptr            ? player->name
                          : assignment.group.isEmpty() ? tr("everyone")
                                                       : assignment.group);
        return names.isEmpty() ? QString() : tr("set for %1").arg(names.join(u", "));
    }

    void fill(const QString &chosenId)
    {
        m_ui.lists->clear();
        m_lists = m_library.own();
        std::ranges::copy_if(words::builtInLists(), std::back_inserter(m_lists), [&](const words::ListSummary &list) {
            return !setForWhom(list.id).isEmpty() || list.id == m_firstId
                   || (m_ui.builtIn->isChecked() && (words::isTheme(list.id) || words::isSpellingList(list.id)));
        });
        for (const words::ListSummary &list : m_lists) {
            QStringList parts{list.title, tr("%Ln words", nullptr, list.count), Wording::language(list.language),
                              setForWhom(list.id)};
            parts.removeAll(QString());
            m_ui.lists->addItem(parts.join(u" · "));
            if (list.id == chosenId || m_ui.lists->count() == 1)
                m_ui.lists->setCurrentRow(m_ui.lists->count() - 1);
        }
        const auto &removed = m_library.lastRemoved();
        m_ui.undo->setVisible(removed.has_value());
        m_ui.erase->setVisible(removed.has_value());
        m_ui.problem->setDetail(removed ? tr("“%1” was deleted.").arg(removed->title)
                                : m_lists.empty()
                                    ? tr("Paste this week’s spellings, open a file, or drop one on the window.")
                                    : QString());
        enableButtons();
    }

    void enableButtons()
    {
        for (QPushButton *button : {m_ui.record, m_ui.exportCsv, m_ui.practise, m_ui.play})
            button->setEnabled(!chosen().id.isEmpty());
        for (QPushButton *button : {m_ui.edit, m_ui.remove})
            button->setEnabled(
                chosen().id.startsWith(words::ownListPrefix)
                && std::ranges::count(m_desk.players.school().tests, chosen().id, &classroom::Test::listId) == 0);
        m_ui.unset->setVisible(!setForWhom(chosen().id).isEmpty());
        if (chosen().id.isEmpty() || m_library.lastRemoved())
            return;
        warnOfUnaskable(m_library, chosen(), this, [this, id = chosen().id](const QString &warning) {
            if (chosen().id == id && !m_ui.problem->isWarning())
                m_ui.problem->setDetail(warning);
        });
    }

    void withChosen(const Use &use)
    {
        m_library.loadWithRecordings(chosen()).then(this, [this, use](const storage::LoadedList &list) {
            if (list)
                use(*list);
            else
                m_ui.problem->warn(lists::ListWording::of(list.error()));
        });
    }

    void edit(const words::SharedList &list, const std::optional<ListSource> &source)
    {
        editWordList(m_library, this, list, source, {ListPurpose::Keep, canPlay()},
                     [this](const std::vector<words::SharedList> &saved, ListUse use) {
                         fill(saved.front()->id);
                         if (use != ListUse::Keep)
                             leaveFor(saved, use);
                     });
    }

    void remove()
    {
        m_library.countLearners(chosen().id).then(this, [this, list = chosen()](int learners) {
            const QString loss =
                learners == 0
                    ? QString()
                    : u' ' + tr("The spelling progress of %n players on it is deleted too.", nullptr, learners);
            askToConfirm(
                this, tr("Delete the list “%1”?").arg(list.title) + loss + u' ' + tr("You can undo this for 30 days."),
                tr("Delete"), [this, list] { m_library.remove(list.id); });
        });
    }

    Ui::ListsDialog m_ui{};
    TeachersDesk m_desk;
    storage::ListLibrary &m_library;
    UseList m_play;
    QString m_firstId; ///< A week of the scheme that was chosen in the plan.
    std::vector<words::ListSummary> m_lists;
};

} // namespace

void showLists(const TeachersDesk &desk, QWidget *parent, const QString &chosenId, const UseList &play)
{
    (new ListsDialog(desk, parent, chosenId, play))->present(42, 28);
}

} // namespace widgets

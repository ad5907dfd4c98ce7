#include "widgets/teacher/liststab.h"

#include "lists/wording.h"
#include "storage/listformat.h"
#include "ui_liststab.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/saving.h"
#include "widgets/controls/wording.h"
#include "widgets/print/gridsheets.h"
#include "widgets/print/spellingsheets.h"
#include "widgets/spelling/recordingdialog.h"

#include <QMenu>

namespace widgets {
namespace {

class ListsTab : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ListsTab)
    using Use = std::function<void(const words::SharedList &)>;

public:
    ListsTab(const TeachersDesk &desk, QWidget *parent, UseList play)
        : QWidget(parent), m_desk(desk), m_library(desk.lists), m_play(std::move(play))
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
        onClick(m_ui.play, [this] { withChosen([this](const auto &list) { m_play(list, ListUse::Play); }); });
        onClick(m_ui.practise, [this] { withChosen([this](const auto &list) { m_play(list, ListUse::Practise); }); });
        onClick(m_ui.exportCsv, [this] {
            withChosen([this](const auto &list) { exportCsv(this, list->title, lists::exportList(*list)); });
        });
        onClick(m_ui.sendHome, [this] {
            withChosen([this](const auto &list) {
                if (const QByteArray file = storage::portableList(*list); file.size() > lists::maxListBytes)
                    m_ui.problem->warn(lists::ListWording::of(lists::ListRefusal{lists::ListProblem::TooLarge}));
                else
                    saveFile(this, tr("Send a list home"), list->title, QStringLiteral("txt"), file);
            });
        });
        onClick(m_ui.record, [this] { withChosen([this](const auto &list) { recordVoice(m_library, *list, this); }); });
        connect(&m_library, &storage::ListLibrary::edited, this, [this] { enableButtons(); });
        onClick(m_ui.remove, [this] { remove(); });
        onClick(m_ui.undo, [this] { m_library.undoRemoval(); });
        onClick(m_ui.erase, [this] {
            askToConfirm(this, tr("Erase this list and all progress on it for good? This cannot be undone."),
                         tr("Erase"), [this] { m_library.eraseRemoved(); });
        });
        offerSheets();
        m_ui.setFor->setMenu(new QMenu(this));
        connect(m_ui.setFor->menu(), &QMenu::aboutToShow, this, [this] { offerPupils(); });
        connect(m_ui.lists, &QListWidget::itemDoubleClicked, m_ui.edit, &QPushButton::click);
        connect(m_ui.lists, &QListWidget::currentRowChanged, this, [this] { enableButtons(); });
        connect(m_ui.builtIn, &QCheckBox::toggled, this, [this] { fill(chosen().id); });
        connect(&m_library, &storage::ListLibrary::changed, this, [this] { fill(chosen().id); });
        fill(desk.listId);
    }

private:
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
            return !setForWhom(list.id).isEmpty() || (m_ui.builtIn->isChecked() && list.id != words::dictionaryId);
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
        for (QPushButton *button : {m_ui.setFor, m_ui.record, m_ui.exportCsv, m_ui.sendHome, m_ui.practise, m_ui.play})
            button->setEnabled(!chosen().id.isEmpty());
        for (QPushButton *button : {m_ui.edit, m_ui.remove})
            button->setEnabled(chosen().id.startsWith(words::ownListPrefix));
        if (chosen().id.isEmpty() || m_library.lastRemoved())
            return;
        warnOfUnaskable(m_library, chosen(), this, [this, id = chosen().id](const QString &warning) {
            if (chosen().id == id && !m_ui.problem->isWarning())
                m_ui.problem->setDetail(warning);
        });
    }

    void offerPupils()
    {
        constexpr std::size_t mostPupilsListed = 200;
        QMenu *menu = m_ui.setFor->menu();
        qDeleteAll(menu->findChildren<QMenu *>());
        menu->clear();
        const auto offer = [&](QMenu *place, const QString &name, const classroom::Assignment &assignment) {
            QAction *action = place->addAction(withoutMnemonics(name), this, [this, assignment](bool isOn) {
                m_library.setAssigned(assignment, isOn);
            });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(m_library.assignments(), assignment) > 0);
        };
        offer(menu, tr("Everyone"), {chosen().id});
        for (const QString &group : m_desk.players.groups())
            offer(menu, group, {chosen().id, {}, group});
        menu->addSeparator();
        const std::vector<classroom::Player> &players = m_desk.players.all();
        QMenu *pupils = players.size() > 8 ? menu->addMenu(tr("One player")) : menu;
        for (const classroom::Player &player : players)
            offer(players.size() > mostPupilsListed ? subMenu(pupils, player.name.left(1).toUpper()) : pupils,
                  player.name, {chosen().id, player.id});
    }

    static QMenu *subMenu(QMenu *menu, const QString &title)
    {
        const QList<QAction *> actions = menu->actions();
        return !actions.isEmpty() && actions.back()->text() == title ? actions.back()->menu() : menu->addMenu(title);
    }

    void offerSheets()
    {
        auto *menu = new QMenu(this);
        for (const auto &[name, print] : {std::pair(tr("Look, cover, write, check…"), &printLookCoverWriteCheck),
                                          std::pair(tr("Blank test…"), &printBlankTest)}) {
            QAction *action = menu->addAction(name, this, [this, print = print] {
                withChosen([this, print](const words::SharedList &list) {
                    savePdf(this, list->title, [list, print](Sheet &sheet) { print(sheet, *list); });
                });
            });
            connect(menu, &QMenu::aboutToShow, action, [this, action] { action->setEnabled(!chosen().id.isEmpty()); });
        }
        menu->addAction(tr("Battleship grids…"), this,
                        [this] { savePdf(this, Wording::of(core::GameKind::Battleship), printBattleshipGrids); });
        m_ui.print->setMenu(menu);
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
        editWordList(m_desk.lists, m_desk.players, window(), list, source,
                     [this](const words::SharedList &saved, ListUse use) {
                         fill(saved->id);
                         if (use != ListUse::Keep)
                             m_play(saved, use);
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

    Ui::ListsTab m_ui{};
    TeachersDesk m_desk;
    storage::ListLibrary &m_library;
    UseList m_play;
    std::vector<words::ListSummary> m_lists;
};

} // namespace

QWidget *makeListsTab(const TeachersDesk &desk, QWidget *parent, const UseList &play)
{
    return new ListsTab(desk, parent, play);
}

} // namespace widgets

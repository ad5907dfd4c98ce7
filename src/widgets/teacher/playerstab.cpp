#include "widgets/teacher/playerstab.h"

#include "ui_playerstab.h"
#include "ui_renamedialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/teacher/registerdialog.h"

#include <QCompleter>
#include <QStringListModel>

namespace widgets {
namespace {

class PlayersTab : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PlayersTab)
    using Answer = std::function<void(const validation::Accepted &)>;

public:
    PlayersTab(storage::PlayerDirectory &players, QWidget *parent, const PlayersTabExits &exits)
        : QWidget(parent), m_players(players)
    {
        m_ui.setupUi(this);
        m_ui.players->setModel(&m_lines);
        connect(m_ui.players, &QListView::doubleClicked, m_ui.choose, &QPushButton::click);
        connect(m_ui.players->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this] { enableButtons(); });
        connect(&players, &storage::PlayerDirectory::changed, this, [this] { fill(); });
        onClick(m_ui.paste, [this, exits] { showRegister(m_players, this, ListSource::clipboard(), exits.enrolled); });
        onClick(m_ui.openFile, [this, exits] {
            askForFileToOpen(this, window()->windowTitle(), [this, exits](const QString &path) {
                showRegister(m_players, this, {path}, exits.enrolled);
            });
        });
        onClick(m_ui.add, [this] { add(); });
        onClick(m_ui.choose, [this, exits] {
            m_players.switchTo(chosen().front().id);
            exits.close();
        });
        onClick(m_ui.rename, [this] { rename(chosen().front()); });
        onClick(m_ui.group, [this] { putInGroup(chosen()); });
        onClick(m_ui.beginner, [this] { toggleBeginners(chosen()); });
        onClick(m_ui.remove, [this] { remove(chosen()); });
        onClick(m_ui.undo, [this] {
            m_players.undoRemoval().then(this, [this](const validation::Accepted &undone) {
                if (!undone)
                    m_ui.note->warn(Wording::of(undone.error()));
            });
        });
        onClick(m_ui.erase, [this] {
            askToConfirm(this, tr("Erase %1 for good? This cannot be undone.").arg(namesOf(m_players.removed())),
                         tr("Erase"), [this] { m_players.eraseRemoved(); });
        });
        fill();
    }

private:
    std::vector<classroom::Player> chosen() const
    {
        std::vector<classroom::Player> players;
        for (const QModelIndex &index : m_ui.players->selectionModel()->selectedIndexes())
            if (const classroom::Player *player = m_players.byId(m_ids.value(index.row())))
                players.push_back(*player);
        return players;
    }

    static QString namesOf(const std::vector<classroom::Player> &players)
    {
        return players.size() == 1 ? players.front().name : tr("%n players", nullptr, static_cast<int>(players.size()));
    }

    void fill()
    {
        QStringList lines;
        QStringList ids;
        for (const classroom::Player &player : m_players.all()) {
            ids << player.id;
            lines << player.name + (player.group.isEmpty() ? QString() : " · " + player.group)
                         + (player.isBeginner ? " · " + tr("beginner") : QString());
        }
        if (ids == m_ids) {
            for (int row = 0; row < lines.size(); ++row)
                if (m_lines.index(row).data() != lines[row])
                    m_lines.setData(m_lines.index(row), lines[row]);
        } else {
            const QString current = m_ids.value(m_ui.players->currentIndex().row());
            m_ids = ids;
            m_lines.setStringList(lines);
            m_ui.players->setCurrentIndex(m_lines.index(static_cast<int>(
                std::max<qsizetype>(0, ids.indexOf(ids.contains(current) ? current : m_players.current().id)))));
        }
        const auto &removed = m_players.removed();
        m_ui.undo->setVisible(!removed.empty());
        m_ui.erase->setVisible(!removed.empty());
        m_ui.note->setDetail(removed.empty() ? tr("Hold Ctrl or Shift to choose several.")
                                             : Wording::labelled(tr("Removed"), namesOf(removed)));
        enableButtons();
    }

    void enableButtons()
    {
        const std::vector<classroom::Player> players = chosen();
        for (QPushButton *button : {m_ui.choose, m_ui.rename})
            button->setEnabled(players.size() == 1);
        for (QPushButton *button : {m_ui.group, m_ui.beginner, m_ui.remove})
            button->setEnabled(!players.empty());
        m_ui.beginner->setChecked(!players.empty() && std::ranges::all_of(players, &classroom::Player::isBeginner));
    }

    QLineEdit *askForName(const QString &title, const QString &question, const QString &initial,
                          const std::function<void(const QString &, QObject *, const Answer &)> &take)
    {
        auto *dialog = new Dialog(this);
        Ui::RenameDialog form{};
        form.setupUi(dialog);
        dialog->setWindowTitle(title);
        form.nameLabel->setText(withoutMnemonics(question));
        form.name->setText(initial);
        form.name->selectAll();
        connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
        connect(form.buttons, &QDialogButtonBox::accepted, dialog, [dialog, form, take] {
            take(form.name->text(), dialog, [dialog, form](const validation::Accepted &taken) {
                if (taken)
                    dialog->accept();
                else
                    form.problem->warn(Wording::of(taken.error()));
            });
        });
        dialog->present(20);
        return form.name;
    }

    void add()
    {
        askForName(m_ui.add->text(), tr("The new player's name"), {},
                   [this](const QString &typed, QObject *, const Answer &answer) {
                       const auto name = m_players.newName(typed);
                       if (!name)
                           return answer(name.error());
                       m_players.enrol({{{}, *name, 0, {}, {}}});
                       answer({});
                   });
    }

    void rename(const classroom::Player &player)
    {
        askForName(m_ui.rename->text(), tr("A new name for %1").arg(player.name), player.name,
                   [this, id = player.id](const QString &typed, QObject *context, const Answer &answer) {
                       m_players.rename(id, typed).then(context, answer);
                   });
    }

    void putInGroup(const std::vector<classroom::Player> &players)
    {
        QLineEdit *field = askForName(
            tr("Group"), tr("The group's name, or nothing for none"), players.front().group,
            [this, players](const QString &typed, QObject *, const Answer &answer) {
                const auto group = validation::groupName(typed);
                if (!group)
                    return answer(group.error());
                for (const classroom::Player &player : players)
                    m_players.edit(player.id, [name = *group](classroom::Player &changed) { changed.group = name; });
                answer({});
            });
        field->setCompleter(new QCompleter(m_players.groups(), field));
        field->completer()->setCaseSensitivity(Qt::CaseInsensitive);
        field->completer()->setCompletionMode(QCompleter::InlineCompletion);
    }

    void toggleBeginners(const std::vector<classroom::Player> &players)
    {
        const bool isBeginner = !std::ranges::all_of(players, &classroom::Player::isBeginner);
        for (const classroom::Player &player : players)
            m_players.edit(player.id, [isBeginner](classroom::Player &changed) { changed.isBeginner = isBeginner; });
    }

    void remove(const std::vector<classroom::Player> &players)
    {
        askToConfirm(
            this,
            tr("Remove %1, with their spelling progress, statistics and saved games? You can undo this for 30 days.")
                .arg(namesOf(players)),
            tr("Remove"), [this, players] {
                QStringList ids;
                for (const classroom::Player &player : players)
                    ids << player.id;
                m_players.remove(ids);
            });
    }

    Ui::PlayersTab m_ui{};
    storage::PlayerDirectory &m_players;
    QStringListModel m_lines;
    QStringList m_ids;
};

} // namespace

QWidget *makePlayersTab(storage::PlayerDirectory &players, QWidget *parent, const PlayersTabExits &exits)
{
    return new PlayersTab(players, parent, exits);
}

} // namespace widgets

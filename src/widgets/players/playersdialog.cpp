#include "widgets/players/playersdialog.h"

#include "ui_playersdialog.h"
#include "ui_renamedialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/players/playerlist.h"

namespace widgets {
namespace {

class PlayersDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(PlayersDialog)
public:
    PlayersDialog(storage::PlayerDirectory &players, QWidget *parent, const std::function<void()> &addPlayer)
        : Dialog(parent), m_players(players)
    {
        m_ui.setupUi(this);
        m_ui.players->setModel(m_list);
        connect(m_ui.players, &QListView::doubleClicked, m_ui.choose, &QPushButton::click);
        connect(&players, &storage::PlayerDirectory::changed, this, [this] { fill(); });
        connect(&players, &storage::PlayerDirectory::nobodyLeft, this, &QDialog::accept);
        onClick(m_ui.close, [this] { accept(); });
        onClick(m_ui.rename, [this] { rename(); });
        onClick(m_ui.remove, [this] { remove(); });
        onClick(m_ui.add, [this, addPlayer] {
            accept();
            addPlayer();
        });
        onClick(m_ui.choose, [this] {
            accept();
            m_players.switchTo(chosenId());
        });
        fill();
        players.refresh();
    }

private:
    QString chosenId() const { return m_ui.players->currentIndex().data(Qt::UserRole).toString(); }
    QString chosenName() const { return m_ui.players->currentIndex().data().toString(); }

    void fill()
    {
        const QString chosen = m_players.byId(chosenId()) != nullptr ? chosenId() : m_players.current().id;
        if (m_list->fill(m_players.all()))
            m_ui.players->setCurrentIndex(m_list->index(m_list->rowOf(chosen)));
    }

    void rename()
    {
        auto *dialog = new Dialog(this);
        Ui::RenameDialog form{};
        form.setupUi(dialog);
        form.nameLabel->setText(tr("A new name for %1").arg(withoutMnemonics(chosenName())));
        form.name->setText(chosenName());
        form.name->selectAll();
        connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
        connect(form.buttons, &QDialogButtonBox::accepted, dialog, [this, dialog, form, id = chosenId()] {
            m_players.rename(id, form.name->text(), dialog, [dialog, form](const validation::Accepted &renamed) {
                if (renamed)
                    dialog->accept();
                else
                    form.problem->warn(Wording::of(renamed.error()));
            });
        });
        dialog->present(20);
    }

    void remove()
    {
        askToConfirm(
            this, tr("Remove %1, with all their statistics and saved games? This cannot be undone.").arg(chosenName()),
            tr("Remove"), [this, id = chosenId()] { m_players.remove(id); });
    }

    Ui::PlayersDialog m_ui{};
    storage::PlayerDirectory &m_players;
    PlayerList *m_list = new PlayerList(this);
};

} // namespace

void showPlayers(storage::PlayerDirectory &players, QWidget *parent, const std::function<void()> &addPlayer)
{
    (new PlayersDialog(players, parent, addPlayer))->present(24, 18);
}

} // namespace widgets

#include "widgets/dialogs/playersdialog.h"

#include "ui_playersdialog.h"
#include "widgets/common/dialog.h"
#include "widgets/common/wording.h"
#include "widgets/dialogs/welcomedialog.h"

namespace widgets {
namespace {

class PlayersDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(PlayersDialog)
public:
    PlayersDialog(match::Playroom &room, QWidget *parent) : Dialog(parent), m_room(room)
    {
        m_ui.setupUi(this);
        connect(m_ui.players, &QListWidget::currentTextChanged, m_ui.name, &QLineEdit::setText);
        connect(m_ui.players, &QListWidget::itemDoubleClicked, m_ui.choose, &QPushButton::click);
        connect(m_ui.close, &QPushButton::clicked, this, &QDialog::accept);
        onClick(m_ui.add, [this] { welcomeNewcomer(); });
        onClick(m_ui.rename, [this] { rename(); });
        onClick(m_ui.remove, [this] { remove(); });
        onClick(m_ui.choose, [this] {
            accept();
            m_room.switchTo(chosenId());
        });
        fill(room.player().id);
    }

private:
    QString chosenId() const { return m_ui.players->currentIndex().data(Qt::UserRole).toString(); }

    void fill(const QString &chosenId)
    {
        m_ui.players->clear();
        m_ui.problem->setDetail({});
        for (const storage::Player &player : m_room.players()) {
            auto *item = new QListWidgetItem(player.name, m_ui.players);
            item->setData(Qt::UserRole, player.id);
            if (player.id == chosenId)
                m_ui.players->setCurrentItem(item);
        }
    }

    void welcomeNewcomer()
    {
        accept();
        showWelcome(m_room, parentWidget());
    }

    void rename()
    {
        if (const match::Verdict refusal = m_room.rename(chosenId(), m_ui.name->text()))
            m_ui.problem->warn(Wording::of(*refusal));
        else
            fill(chosenId());
    }

    void remove()
    {
        const QString question = tr("Remove %1, with all their statistics and saved games? This cannot be undone.")
                                     .arg(m_ui.players->currentIndex().data().toString());
        askToConfirm(this, question, tr("Remove"), [this, id = chosenId()] {
            m_room.remove(id);
            fill(m_room.player().id);
            if (m_room.player().id.isEmpty())
                welcomeNewcomer();
        });
    }

    Ui::PlayersDialog m_ui{};
    match::Playroom &m_room;
};

} // namespace

void showPlayers(match::Playroom &room, QWidget *parent)
{
    (new PlayersDialog(room, parent))->present(24, 18);
}

} // namespace widgets

#include "widgets/players/welcomedialog.h"

#include "ui_lastplayersdialog.h"
#include "ui_welcomedialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/look/ink.h"
#include "widgets/players/statisticsrows.h"
#include "widgets/window/helpdialog.h"

namespace widgets {
namespace {

class WelcomeDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(WelcomeDialog)
public:
    WelcomeDialog(storage::PlayerDirectory &players, QWidget *parent) : Dialog(parent), m_players(players)
    {
        m_ui.setupUi(this);
        m_ui.icon->setPixmap(windowIcon().pixmap(fontMetrics().height() * 3));
        m_ui.title->setFont(sizedFont(font(), fontInfo().pixelSize() * 1.5, true));
        m_ui.title->setWordWrap(true);
        m_ui.hilltop->setDetail(Wording::hilltop(storage::hilltopHolder(players.all())));
        onClick(m_ui.help, [this] { showHelp(this, HelpTopic::Battleship); });
        onClick(m_ui.lastPlayers, [this] { showLastPlayers(); });
        onClick(m_ui.play, [this] { join(); });
        connect(this, &QDialog::rejected, this, [this] {
            if (m_players.current().id.isEmpty())
                m_players.join(tr("Guest"));
        });
    }

private:
    void join()
    {
        if (const validation::Accepted joined = m_players.join(m_ui.name->text()); !joined) {
            m_ui.name->setFocus();
            m_ui.problem->warn(Wording::of(joined.error()));
        } else {
            accept();
        }
    }

    void showLastPlayers()
    {
        auto *dialog = new Dialog(this);
        Ui::LastPlayersDialog form{};
        form.setupUi(dialog);
        form.table->setEmptyText(StatisticsRows::emptyText());
        form.table->setRows(StatisticsRows::lastPlayers(m_players.all()));
        connect(form.close, &QPushButton::clicked, dialog, &QDialog::accept);
        dialog->present(26, 21);
    }

    Ui::WelcomeDialog m_ui{};
    storage::PlayerDirectory &m_players;
};

} // namespace

void showWelcome(storage::PlayerDirectory &players, QWidget *parent)
{
    (new WelcomeDialog(players, parent))->present(24);
}

} // namespace widgets

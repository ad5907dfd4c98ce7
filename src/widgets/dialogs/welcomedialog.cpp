#include "widgets/dialogs/welcomedialog.h"

#include "ui_lastplayersdialog.h"
#include "ui_welcomedialog.h"
#include "widgets/common/dialog.h"
#include "widgets/common/wording.h"
#include "widgets/dialogs/helpdialog.h"
#include "widgets/look/ink.h"
#include "widgets/statistics/statisticsrows.h"

namespace widgets {
namespace {

class WelcomeDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(WelcomeDialog)
public:
    WelcomeDialog(match::Playroom &room, QWidget *parent) : Dialog(parent), m_room(room)
    {
        m_ui.setupUi(this);
        m_ui.icon->setPixmap(windowIcon().pixmap(fontMetrics().height() * 3));
        m_ui.title->setFont(sizedFont(font(), fontInfo().pixelSize() * 1.5, true));
        m_ui.title->setWordWrap(true);
        m_ui.hilltop->setDetail(Wording::hilltop(storage::hilltopHolder(room.players())));
        onClick(m_ui.help, [this] { showHelp(this, HelpTopic::Battleship); });
        onClick(m_ui.lastPlayers, [this] { showLastPlayers(); });
        onClick(m_ui.play, [this] { join(); });
        connect(this, &QDialog::rejected, this, [this] {
            if (m_room.player().id.isEmpty())
                m_room.join(tr("Guest"));
        });
    }

private:
    void join()
    {
        if (const match::Verdict refusal = m_room.join(m_ui.name->text())) {
            m_ui.name->setFocus();
            m_ui.problem->warn(Wording::of(*refusal));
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
        form.table->setRows(StatisticsRows::lastPlayers(m_room.players()));
        connect(form.close, &QPushButton::clicked, dialog, &QDialog::accept);
        dialog->present(26, 21);
    }

    Ui::WelcomeDialog m_ui{};
    match::Playroom &m_room;
};

} // namespace

void showWelcome(match::Playroom &room, QWidget *parent)
{
    (new WelcomeDialog(room, parent))->present(24);
}

} // namespace widgets

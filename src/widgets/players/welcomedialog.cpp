#include "widgets/players/welcomedialog.h"

#include "ui_welcomedialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/hangman/drawingchoice.h"
#include "widgets/window/helpdialog.h"

namespace widgets {
namespace {

class WelcomeDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(WelcomeDialog)
public:
    WelcomeDialog(storage::PlayerDirectory &players, storage::Settings &settings, QWidget *parent,
                  std::function<void()> seated)
        : Dialog(parent), m_players(players), m_drawing(settings, players), m_seated(std::move(seated))
    {
        m_ui.setupUi(this);
        m_ui.problem->setDetail(tr("Your games and scores are kept under your name."));
        m_drawing.offerIn(m_ui.drawings);
        connect(m_ui.beginner, &QCheckBox::toggled, this, [this](bool isBeginner) {
            if (isBeginner)
                m_ui.drawings->choose(Drawing::Balloons);
        });
        onClick(m_ui.help, [this] { showHelp(this, HelpTopic::Battleship); });
        onClick(m_ui.play, [this] { join(); });
        connect(this, &QDialog::rejected, this, [this] {
            if (m_players.current().id.isEmpty())
                m_players.join(tr("Guest"));
        });
    }

private:
    void join()
    {
        const auto keepPicture = [&players = m_players, choice = m_drawing, drawing = m_ui.drawings->chosen<Drawing>(),
                                  isBeginner = m_ui.beginner->isChecked(), seated = m_seated] {
            if (isBeginner)
                players.edit(players.current().id, [](classroom::Player &player) { player.isBeginner = true; });
            choice.set(drawing);
            seated();
        };
        if (const validation::Accepted joined = m_players.join(m_ui.name->text(), keepPicture); !joined) {
            m_ui.name->setFocus();
            m_ui.problem->warn(Wording::of(joined.error()));
            return;
        }
        accept();
    }

    Ui::WelcomeDialog m_ui{};
    storage::PlayerDirectory &m_players;
    DrawingChoice m_drawing;
    std::function<void()> m_seated;
};

} // namespace

void showWelcome(storage::PlayerDirectory &players, storage::Settings &settings, QWidget *parent,
                 const std::function<void()> &seated)
{
    (new WelcomeDialog(players, settings, parent, seated))->present(26, 23);
}

} // namespace widgets

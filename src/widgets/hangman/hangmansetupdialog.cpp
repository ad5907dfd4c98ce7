#include "widgets/hangman/hangmansetupdialog.h"

#include "ui_hangmansetupdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"

namespace widgets {
namespace {

class HangmanSetupDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(HangmanSetupDialog)
    using Chosen = std::function<void(const play::HangmanSetup &)>;

public:
    HangmanSetupDialog(const storage::ListLibrary &lists, const QString &language, QWidget *parent,
                       play::HangmanSetup initial, bool isRemote, Chosen chosen)
        : Dialog(parent), m_setup(std::move(initial)), m_isRemote(isRemote), m_chosen(std::move(chosen))
    {
        m_ui.setupUi(this);
        m_ui.list->fill(lists, language, {m_setup.listId, m_setup.listTitle, {}});
        fillChoices();
        connect(m_ui.mode, &QComboBox::currentIndexChanged, this, [this] { explain(); });
        connect(m_ui.list, &ListBox::changed, this, [this] { explain(); });
        connect(m_ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_ui.buttons, &QDialogButtonBox::accepted, this, [this] { finish(); });
        // Its type is sized for its fullest state.
        present(isRemote ? 26 : 18);
        explain();
    }

private:
    void fillChoices()
    {
        for (const hangman::Mode mode : core::valuesOf<hangman::Mode>())
            if (!m_isRemote || rulesOf(mode).hasRival())
                addChoice(m_ui.mode, Wording::of(mode), mode);
        selectChoice(m_ui.mode, m_setup.mode);
        for (const words::WordLevel level : core::valuesOf<words::WordLevel>())
            addChoice(m_ui.level, Wording::of(level), level);
        selectChoice(m_ui.level, m_setup.level);
        m_ui.lives->addItem(tr("10 (easy)"), 10);
        m_ui.lives->addItem(tr("6 (normal)"), 6);
        m_ui.lives->addItem(tr("4 (hard)"), 4);
        selectData(m_ui.lives, m_setup.lives);
        for (const int seconds : {0, 30, 60, 120})
            m_ui.seconds->addItem(seconds == 0 ? tr("Off", "no countdown") : tr("%1 seconds").arg(seconds), seconds);
        selectData(m_ui.seconds, m_setup.seconds);
    }

    void explain()
    {
        m_setup.mode = choiceIn<hangman::Mode>(m_ui.mode);
        const bool offersList = m_isRemote && m_setup.rules().usesList();
        m_ui.summary->setDetail(Wording::about(m_setup.mode));
        m_ui.summary->setVisible(m_isRemote);
        m_ui.fields->setRowVisible(m_ui.mode, m_isRemote);
        m_ui.fields->setRowVisible(m_ui.list, offersList);
        m_ui.fields->setRowVisible(m_ui.level, offersList && m_ui.list->hasLevels());
        m_ui.fields->setRowVisible(m_ui.seconds, !m_isRemote);
        fitHeight();
    }

    void finish()
    {
        m_ui.list->writeTo(m_setup);
        m_setup.level = choiceIn<words::WordLevel>(m_ui.level);
        m_setup.lives = m_ui.lives->currentData().toInt();
        m_setup.seconds = m_ui.seconds->currentData().toInt();
        accept();
        m_chosen(m_setup);
    }

    Ui::HangmanSetupDialog m_ui{};
    play::HangmanSetup m_setup;
    bool m_isRemote;
    Chosen m_chosen;
};

} // namespace

void askForHangmanSetup(const storage::ListLibrary &lists, const QString &language, QWidget *parent,
                        const play::HangmanSetup &initial, bool isRemote,
                        const std::function<void(const play::HangmanSetup &)> &chosen)
{
    new HangmanSetupDialog(lists, language, parent, initial, isRemote, chosen);
}

} // namespace widgets

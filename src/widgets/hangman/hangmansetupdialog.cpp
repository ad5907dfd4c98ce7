#include "widgets/hangman/hangmansetupdialog.h"

#include "ui_hangmansetupdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace widgets {
namespace {

class HangmanSetupDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(HangmanSetupDialog)
    using Mode = hangman::Mode;
    using Chosen = std::function<void(const match::HangmanSetup &)>;
    static constexpr int personIndex = 3;

public:
    HangmanSetupDialog(const match::HangmanController &controller, const storage::ListLibrary &lists,
                       storage::PlayerDirectory &players, QWidget *parent, match::HangmanSetup initial, bool isRemote,
                       Chosen chosen)
        : Dialog(parent), m_controller(controller), m_lists(lists), m_players(players), m_setup(std::move(initial)),
          m_isRemote(isRemote), m_chosen(std::move(chosen))
    {
        m_ui.setupUi(this);
        fillModes();
        fillLists();
        fillChoices();
        connect(&m_modes, &QButtonGroup::idToggled, this, [this] { explain(); });
        for (const QComboBox *box : {m_ui.list, m_ui.opponent})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { explain(); });
        connect(m_ui.cancel, &QPushButton::clicked, this, &QDialog::reject);
        onClick(m_ui.start, [this] { start(); });
        // Its type is sized for its fullest state.
        present(26);
        explain();
    }

private:
    void fillModes()
    {
        for (const Mode mode : core::valuesOf<Mode>()) {
            auto *button = new QRadioButton(this);
            button->setObjectName(QString::fromLatin1(nameOf(mode)));
            m_ui.modes->addWidget(button);
            button->setText(Wording::of(mode));
            button->setChecked(mode == m_setup.mode);
            button->setVisible(!m_isRemote || rulesOf(mode).hasRival());
            m_modes.addButton(button, static_cast<int>(mode));
        }
    }

    void fillLists()
    {
        const QString &language = m_controller.language();
        std::vector<storage::ListSummary> lists = storage::builtInLists();
        std::ranges::stable_partition(lists, [&](const auto &list) { return list.language == language; });
        const std::vector<storage::ListSummary> own = m_lists.own();
        lists.insert(lists.begin(), own.begin(), own.end());
        if (m_setup.listId.startsWith(hangman::fileListPrefix))
            m_ui.list->addItem(m_setup.listTitle, m_setup.listId);
        for (const storage::ListSummary &list : lists) {
            const QString title = Wording::listTitle(list.id, list.title);
            const QString named =
                list.language == language ? title : Wording::labelled(Wording::language(list.language), title);
            m_ui.list->addItem(named + " · " + tr("%Ln words", nullptr, list.count), list.id);
        }
        selectData(m_ui.list, m_setup.listId);
    }

    void fillChoices()
    {
        using hangman::Strength;
        using hangman::WordLevel;
        for (const WordLevel level : {WordLevel::Any, WordLevel::Easy, WordLevel::Medium, WordLevel::Hard})
            m_ui.level->addItem(Wording::of(level));
        m_ui.level->setCurrentIndex(static_cast<int>(m_setup.level));
        m_ui.lives->addItem(tr("10 (easy)"), 10);
        m_ui.lives->addItem(tr("6 (normal)"), 6);
        m_ui.lives->addItem(tr("4 (hard)"), 4);
        selectData(m_ui.lives, m_setup.lives);
        for (const int seconds : {0, 30, 60, 120})
            m_ui.seconds->addItem(seconds == 0 ? tr("Off", "no countdown") : tr("%1 seconds").arg(seconds), seconds);
        selectData(m_ui.seconds, m_setup.seconds);
        for (const Strength strength : {Strength::Beginner, Strength::Clever, Strength::Master})
            m_ui.opponent->addItem(tr("Computer: %1").arg(Wording::of(strength)));
        m_ui.opponent->addItem(tr("A second player"));
        m_ui.opponent->setCurrentIndex(m_setup.secondPlayerId.isEmpty() ? static_cast<int>(m_setup.strength)
                                                                        : personIndex);
        m_ui.rival->fill(m_players, m_setup.secondPlayerId);
    }

    bool isShared() const
    {
        return !m_isRemote && m_setup.rules().hasRival() && m_ui.opponent->currentIndex() == personIndex;
    }

    void explain()
    {
        const match::HangmanMatch *playing = m_controller.match();
        m_setup.mode = static_cast<Mode>(m_modes.checkedId());
        const bool usesList = m_setup.rules().usesList();
        m_ui.summary->setDetail(Wording::about(m_setup.mode));
        m_ui.fields->setRowVisible(m_ui.list, usesList);
        m_ui.fields->setRowVisible(m_ui.level, usesList && m_ui.list->currentData() == hangman::dictionaryId);
        m_ui.fields->setRowVisible(m_ui.seconds, !m_isRemote);
        m_ui.fields->setRowVisible(m_ui.opponent, !m_isRemote && m_setup.rules().hasRival());
        m_ui.fields->setRowVisible(m_ui.rival, isShared());
        fitHeight();
        m_ui.problem->setDetail(!m_isRemote && playing != nullptr && playing->isUnderWay()
                                    ? tr("The round in progress counts as given up.")
                                    : QString());
    }

    void start()
    {
        if (isShared()) {
            m_ui.rival->join(m_players, *m_ui.problem, [this](const QString &rival) {
                m_setup.secondPlayerId = rival;
                finish();
            });
            return;
        }
        if (m_ui.opponent->currentIndex() != personIndex) {
            m_setup.secondPlayerId.clear();
            m_setup.strength = static_cast<hangman::Strength>(m_ui.opponent->currentIndex());
        }
        finish();
    }

    void finish()
    {
        m_setup.listId = m_ui.list->currentData().toString();
        m_setup.listTitle = m_ui.list->currentText().section(QStringLiteral(" · "), 0, -2);
        m_setup.level = static_cast<hangman::WordLevel>(m_ui.level->currentIndex());
        m_setup.lives = m_ui.lives->currentData().toInt();
        m_setup.seconds = m_ui.seconds->currentData().toInt();
        accept();
        m_chosen(m_setup);
    }

    Ui::HangmanSetupDialog m_ui{};
    QButtonGroup m_modes;
    const match::HangmanController &m_controller;
    const storage::ListLibrary &m_lists;
    storage::PlayerDirectory &m_players;
    match::HangmanSetup m_setup;
    bool m_isRemote;
    Chosen m_chosen;
};

} // namespace

void askForHangmanSetup(const match::HangmanController &controller, const storage::ListLibrary &lists,
                        storage::PlayerDirectory &players, QWidget *parent, const match::HangmanSetup &initial,
                        bool isRemote, const std::function<void(const match::HangmanSetup &)> &chosen)
{
    new HangmanSetupDialog(controller, lists, players, parent, initial, isRemote, chosen);
}

} // namespace widgets

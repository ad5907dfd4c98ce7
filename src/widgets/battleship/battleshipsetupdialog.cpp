#include "widgets/battleship/battleshipsetupdialog.h"

#include "core/count.h"
#include "ui_battleshipsetupdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"

namespace widgets {
namespace {

class BattleshipSetupDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(BattleshipSetupDialog)
    using RuleSet = battleship::RuleSet;
    using Opponent = match::Opponent;
    using Chosen = std::function<void(const match::BattleshipSetup &)>;
    static constexpr int levelCount = 4;

public:
    BattleshipSetupDialog(const match::BattleshipController &controller, storage::PlayerDirectory &players,
                          QWidget *parent, match::BattleshipSetup initial, Chosen chosen)
        : Dialog(parent), m_controller(controller), m_players(players), m_setup(std::move(initial)),
          m_chosen(std::move(chosen))
    {
        m_ui.setupUi(this);
        fillRules();
        fillOpponents();
        for (const QComboBox *box : {m_ui.ruleSet, m_ui.quickSize, m_ui.quickShips, m_ui.opponent})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { explain(); });
        for (const QSpinBox *box : findChildren<QSpinBox *>())
            connect(box, &QSpinBox::valueChanged, this, [this] { explain(); });
        for (const QCheckBox *box : findChildren<QCheckBox *>())
            connect(box, &QCheckBox::toggled, this, [this] { explain(); });
        connect(m_ui.cancel, &QPushButton::clicked, this, &QDialog::reject);
        onClick(m_ui.start, [this] { start(); });
        // Its type is sized for its fullest state.
        m_ui.quick->hide();
        present(26);
        explain();
    }

private:
    std::array<QSpinBox *, battleship::maxShipLength> counts() const
    {
        return {m_ui.count1, m_ui.count2, m_ui.count3, m_ui.count4, m_ui.count5, m_ui.count6};
    }

    void fillRules()
    {
        const battleship::Rules &rules = m_setup.rules;
        for (const RuleSet set : {RuleSet::Quick, RuleSet::Classic, RuleSet::Russian, RuleSet::Salvo, RuleSet::Custom})
            m_ui.ruleSet->addItem(Wording::of(set));
        m_ui.ruleSet->setCurrentIndex(static_cast<int>(rules.ruleSet()));
        for (const int number : {3, 5, 7}) {
            m_ui.quickSize->addItem(QStringLiteral("%1×%1").arg(number), number);
            m_ui.quickShips->addItem(QString::number(number), number);
        }
        const bool isQuick = rules.ruleSet() == RuleSet::Quick;
        selectData(m_ui.quickSize, isQuick ? rules.size : 5);
        selectData(m_ui.quickShips, isQuick ? core::countOf(rules.lengths) : 5);
        m_ui.size->setValue(rules.size);
        const std::array labels{m_ui.length1, m_ui.length2, m_ui.length3, m_ui.length4, m_ui.length5, m_ui.length6};
        for (int length = 1; length <= battleship::maxShipLength; ++length) {
            labels.at(length - 1)
                ->setText(tr("%n long", "a ship's length in cells, above the number of such ships", length));
            counts().at(length - 1)->setAccessibleName(tr("Ships of length %1").arg(length));
            counts().at(length - 1)->setValue(static_cast<int>(std::ranges::count(rules.lengths, length)));
        }
        m_ui.apart->setChecked(rules.apart);
        m_ui.shootAgain->setChecked(rules.shootAgain);
        m_ui.salvo->setChecked(rules.salvo);
    }

    void fillOpponents()
    {
        for (int level = 0; level < levelCount; ++level)
            m_ui.opponent->addItem(tr("Computer: %1").arg(Wording::of(static_cast<battleship::Level>(level))));
        m_ui.opponent->addItems({tr("Two players, handing over"), tr("Two players, both fleets hidden")});
        const int forPeople = levelCount + (m_setup.opponent == Opponent::BothHidden ? 1 : 0);
        m_ui.opponent->setCurrentIndex(m_setup.opponent == Opponent::Computer ? static_cast<int>(m_setup.level)
                                                                              : forPeople);
        m_ui.fields->setRowVisible(m_ui.opponent, !isRemote());
        m_ui.rival->fill(m_players, m_setup.secondPlayerId);
    }

    bool isRemote() const { return m_setup.opponent == Opponent::Remote; }
    bool isShared() const { return !isRemote() && m_ui.opponent->currentIndex() >= levelCount; }
    RuleSet ruleSet() const { return static_cast<RuleSet>(m_ui.ruleSet->currentIndex()); }

    battleship::Rules rules() const
    {
        using battleship::Rules;
        Rules custom{
            m_ui.size->value(), {}, m_ui.apart->isChecked(), m_ui.shootAgain->isChecked(), m_ui.salvo->isChecked()};
        for (int length = battleship::maxShipLength; length > 0; --length)
            custom.lengths.insert(custom.lengths.end(), counts().at(length - 1)->value(), length);
        const Rules quick = Rules::quick(m_ui.quickSize->currentData().toInt(), m_ui.quickShips->currentData().toInt());
        return std::array{quick, Rules(), Rules::russian(), Rules::salvoes(), custom}.at(static_cast<int>(ruleSet()));
    }

    QString aboutOpponent() const
    {
        if (isRemote())
            return {};
        if (ruleSet() == RuleSet::Quick && !isShared())
            return tr("With one-cell ships there is little to reason about, so all levels play alike.");
        return QStringList{tr("The Cadet fires at random."),
                           tr("The Mate follows up a hit. A child can win."),
                           tr("The Captain fires where ships are most likely."),
                           tr("The Admiral plans its search and learns where you like to hide."),
                           tr("Each places a fleet. A screen hides it while you change seats."),
                           tr("Both fleets are placed at random and stay hidden, so you can sit side by side.")}
            .at(m_ui.opponent->currentIndex());
    }

    void explain()
    {
        const match::BattleshipMatch *playing = m_controller.match();
        m_ui.quick->setVisible(ruleSet() == RuleSet::Quick);
        m_ui.custom->setVisible(ruleSet() == RuleSet::Custom);
        m_ui.fields->setRowVisible(m_ui.rival, isShared());
        fitHeight();
        m_ui.summary->setMessage({Wording::of(rules()) + u'.', aboutOpponent()});
        m_ui.problem->setDetail(!isRemote() && playing != nullptr && playing->isUnderWay()
                                    ? tr("The game in progress counts as given up.")
                                    : QString());
    }

    void start()
    {
        m_setup.rules = rules();
        if (const auto checked = validation::rules(m_setup.rules); !checked) {
            m_ui.problem->warn(Wording::of(checked.error()));
            return;
        }
        if (isShared()) {
            m_setup.opponent = m_ui.opponent->currentIndex() == levelCount ? Opponent::HandOver : Opponent::BothHidden;
            m_ui.rival->join(m_players, *m_ui.problem, [this](const QString &rival) {
                m_setup.secondPlayerId = rival;
                accept();
                m_chosen(m_setup);
            });
            return;
        }
        if (!isRemote()) {
            m_setup.opponent = Opponent::Computer;
            m_setup.level = static_cast<battleship::Level>(m_ui.opponent->currentIndex());
        }
        accept();
        m_chosen(m_setup);
    }

    Ui::BattleshipSetupDialog m_ui{};
    const match::BattleshipController &m_controller;
    storage::PlayerDirectory &m_players;
    match::BattleshipSetup m_setup;
    Chosen m_chosen;
};

} // namespace

void askForBattleshipSetup(const match::BattleshipController &controller, storage::PlayerDirectory &players,
                           QWidget *parent, const match::BattleshipSetup &initial,
                           const std::function<void(const match::BattleshipSetup &)> &chosen)
{
    new BattleshipSetupDialog(controller, players, parent, initial, chosen);
}

} // namespace widgets

#include "widgets/battleship/battleshipchooser.h"

#include "core/count.h"
#include "ui_battleshipchooser.h"
#include "widgets/battleship/marks.h"
#include "widgets/battleship/remarks.h"
#include "widgets/battleship/rulesdialog.h"
#include "widgets/controls/wording.h"
#include "widgets/look/doodles.h"

namespace widgets {
namespace {

using battleship::Level;
using battleship::Rules;
using match::Opponent;
using match::SeatKind;

class BattleshipChooser : public Chooser {
    Q_DECLARE_TR_FUNCTIONS(BattleshipChooser)
public:
    BattleshipChooser(match::BattleshipController &controller, storage::PlayerDirectory &players, QWidget *parent)
        : Chooser(parent), m_controller(controller), m_players(players), m_rules(Rules::named())
    {
        const match::BattleshipSetup &last = controller.choices();
        const bool wasShared = rulesOf(last.opponent).rival == SeatKind::Person;
        m_ui.setupUi(this);
        addRivals();
        addNetworkCards(m_ui.roles);
        for (int index = 0; index < core::countOf(m_rules); ++index)
            addRules(index);
        chooseRules(last.rules);
        m_ui.rivals->choose(wasShared ? SeatKind::Person : SeatKind::Computer);
        m_ui.levels->choose(last.level);
        m_ui.seating->choose(wasShared ? last.opponent : Opponent::PlacedThenHidden);
        m_ui.rival->fill(players, last.secondPlayerId);
        for (const CardGroup *group : {m_ui.rivals, m_ui.roles})
            connect(group, &CardGroup::chosenChanged, this, [this] { explain(); });
        connect(m_ui.more, &QPushButton::clicked, this, [this] {
            askForRules(this, m_rules.at(m_ui.ruleCards->chosen<int>()),
                        [this](const Rules &rules) { chooseRules(rules); });
        });
        adoptForm(m_ui.rivals, m_ui.start, m_ui.cancel);
        explain();
    }

private:
    static QString about(Level level)
    {
        switch (level) {
        case Level::Cadet: return tr("Just guesses");
        case Level::Mate: return tr("Follows a hit");
        case Level::Captain: return tr("Counts odds");
        case Level::Admiral: return tr("Learns you");
        }
        return {};
    }

    static QString about(const Rules &rules)
    {
        switch (rules.ruleSet()) {
        case battleship::RuleSet::Quick: return tr("%n boats", nullptr, core::countOf(rules.lengths));
        case battleship::RuleSet::Russian: return tr("Hit, go again");
        case battleship::RuleSet::Salvo: return tr("Many shots");
        default: return tr("%n ships", nullptr, core::countOf(rules.lengths));
        }
    }

    void addRivals()
    {
        m_ui.rivals->setCard(SeatKind::Computer, "computer", tr("The computer"), tr("Pick your rival"),
                             portraitOf(Sailor::Captain, Mood::Calm));
        m_ui.rivals->setCard(SeatKind::Person, "friend", tr("A friend here"), tr("Take turns"), friendsPicture());
        m_ui.rivals->setCard(SeatKind::Remote, "network", networkTitle(), networkDetail(), twoComputersPicture());
        for (const Level level : core::valuesOf<Level>())
            m_ui.levels->setCard(level, nameOf(level), Wording::of(level), about(level),
                                 portraitOf(Remarks::sailorFor(level), Mood::Calm));
        m_ui.seating->setCard(Opponent::PlacedThenHidden, "placed", tr("Side by side"), tr("Place in secret"),
                              hiddenFleetsPicture());
        m_ui.seating->setCard(Opponent::BothHidden, "random", tr("Straight in"), tr("Random fleets"), dicePicture());
        m_ui.seating->setCard(Opponent::HandOver, "handOver", tr("Swap seats"), tr("See your own fleet"),
                              curtainPicture());
    }

    void addRules(int index)
    {
        const Rules &rules = m_rules.at(index);
        const QString size = QStringLiteral("%1×%1").arg(rules.size);
        const bool isQuick = rules.ruleSet() == battleship::RuleSet::Quick;
        m_ui.ruleCards
            ->setCard(index, nameOf(rules.ruleSet()) + (isQuick ? QString::number(rules.size) : QString()),
                      Wording::of(rules.ruleSet()) + (isQuick ? u' ' + size : QString()), about(rules),
                      pictureOf(rules))
            ->setToolTip(Wording::of(rules));
    }

    /// Rules that have no card of their own get the last one.
    void chooseRules(const Rules &rules)
    {
        if (std::ranges::count(m_rules, rules) == 0) {
            m_rules = Rules::named();
            m_rules.push_back(rules);
            addRules(core::countOf(m_rules) - 1);
        }
        m_ui.ruleCards->choose(std::ranges::find(m_rules, rules) - m_rules.begin());
    }

    void explain()
    {
        const auto rival = m_ui.rivals->chosen<SeatKind>();
        const bool isJoining = rival == SeatKind::Remote && m_ui.roles->chosen<Role>() == Role::Guest;
        m_ui.levels->setVisible(rival == SeatKind::Computer);
        m_ui.seating->setVisible(rival == SeatKind::Person);
        m_ui.rivalRow->setVisible(rival == SeatKind::Person);
        m_ui.roles->setVisible(rival == SeatKind::Remote);
        m_ui.second->setText(rival == SeatKind::Computer ? tr("Against whom?")
                             : rival == SeatKind::Person ? tr("How will you sit?")
                                                         : networkQuestion());
        m_ui.ruleCards->setEnabled(!isJoining);
        m_ui.more->setEnabled(!isJoining);
        const bool endsAGame =
            rival != SeatKind::Remote && m_controller.match() != nullptr && m_controller.match()->isUnderWay();
        m_ui.problem->setDetail(endsAGame ? tr("The game in progress counts as given up.") : QString());
    }

    void start() override
    {
        match::BattleshipSetup setup{m_rules.at(m_ui.ruleCards->chosen<int>()), Opponent::Computer,
                                     m_ui.levels->chosen<Level>(), m_controller.choices().secondPlayerId};
        switch (m_ui.rivals->chosen<SeatKind>()) {
        case SeatKind::Computer: m_controller.newGame(setup); break;
        case SeatKind::Remote:
            Q_EMIT networkChosen(m_ui.roles->chosen<Role>(),
                                 match::BattleshipSetup{setup.rules, Opponent::Remote, {}}.toJson());
            break;
        case SeatKind::Person:
            m_ui.rival->join(m_players, *m_ui.problem, [this, setup](const QString &rival) {
                m_controller.newGame({setup.rules, m_ui.seating->chosen<Opponent>(), setup.level, rival});
            });
        }
    }

    Ui::BattleshipChooser m_ui{};
    match::BattleshipController &m_controller;
    storage::PlayerDirectory &m_players;
    std::vector<Rules> m_rules; ///< By card.
};

} // namespace

Chooser *makeBattleshipChooser(match::BattleshipController &controller, storage::PlayerDirectory &players,
                               QWidget *parent)
{
    return new BattleshipChooser(controller, players, parent);
}

} // namespace widgets

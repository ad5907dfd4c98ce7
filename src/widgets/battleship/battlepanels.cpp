#include "widgets/battleship/battlepanels.h"

#include "core/count.h"
#include "widgets/battleship/marks.h"
#include "widgets/battleship/remarks.h"
#include "widgets/battleship/rulesdialog.h"
#include "widgets/controls/wording.h"
#include "widgets/look/doodles.h"
#include "widgets/players/rivalbox.h"

namespace widgets {

using battleship::Level;
using battleship::Rules;
using play::BattleshipSetup;
using play::Opponent;

QString BattlePanels::about(Level level)
{
    switch (level) {
    case Level::Cadet: return tr("Just guesses");
    case Level::Mate: return tr("Follows a hit");
    case Level::Captain: return tr("Counts odds");
    case Level::Admiral: return tr("Learns you");
    }
    return {};
}

QString BattlePanels::about(const Rules &rules)
{
    switch (rules.ruleSet()) {
    case battleship::RuleSet::Quick: return tr("%n boats", nullptr, core::countOf(rules.lengths));
    case battleship::RuleSet::Russian: return tr("Hit, go again");
    case battleship::RuleSet::Salvo: return tr("Many shots");
    default: return tr("%n ships", nullptr, core::countOf(rules.lengths));
    }
}

void BattlePanels::addRules(Panel &panel, const BattleshipSetup &last)
{
    CardGroup *cards = panel.addCards("ruleCards", tr("By which rules?"));
    static_cast<QBoxLayout *>(panel.layout())->setStretchFactor(cards, 2);
    const auto offered = std::make_shared<std::vector<Rules>>(Rules::named());
    // Rules that have no card of their own get the last one.
    const auto choose = [cards, offered](const Rules &chosen) {
        if (std::ranges::count(*offered, chosen) == 0) {
            *offered = Rules::named();
            offered->push_back(chosen);
        }
        for (int index = 0; const Rules &rules : *offered) {
            const bool isQuick = rules.ruleSet() == battleship::RuleSet::Quick;
            cards
                ->setCard(index++, nameOf(rules.ruleSet()) + (isQuick ? QString::number(rules.size) : QString()),
                          Wording::of(rules.ruleSet())
                              + (isQuick ? QStringLiteral(" %1×%1").arg(rules.size) : QString()),
                          about(rules), pictureOf(rules))
                ->setToolTip(Wording::of(rules));
        }
        cards->choose(std::ranges::find(*offered, chosen) - offered->begin());
    };
    const auto explain = [&panel, cards, offered] {
        panel.explain(Wording::of(offered->at(cards->chosen<int>())) + u'.');
    };
    QObject::connect(cards, &CardGroup::chosenChanged, &panel, explain);
    choose(BattleshipSetup::from(panel.drafted(last.toJson())).value_or(last).rules);
    panel.offerMore(tr("My own rules…"), [&panel, cards, offered, choose, explain] {
        askForRules(&panel, offered->at(cards->chosen<int>()), [choose, explain](const Rules &rules) {
            choose(rules);
            explain();
        });
    });
    panel.choices = [cards, offered] {
        return BattleshipSetup{offered->at(cards->chosen<int>()), Opponent::Remote, {}}.toJson();
    };
}

void BattlePanels::warnOfLoss(Panel &panel, const play::BattleshipController &controller)
{
    if (controller.isOpen() && controller.match()->isUnderWay())
        panel.problem().setDetail(controller.match()->isAtStake() ? tr("The game in progress counts as given up.")
                                                                  : tr("The game in progress will be called off."));
}

void BattlePanels::againstComputer(Panel &panel, play::BattleshipController &controller)
{
    CardGroup *levels = panel.addCards("levels", tr("Against whom?"));
    for (const Level level : core::valuesOf<Level>())
        levels->setCard(level, nameOf(level), Wording::of(level), about(level),
                        portraitOf(Remarks::sailorFor(level), Mood::Calm));
    levels->choose(controller.choices().level);
    addRules(panel, controller.choices());
    warnOfLoss(panel, controller);
    panel.start = [&panel, &controller, levels] {
        controller.newGame({BattleshipSetup::from(panel.choices())->rules, Opponent::Computer, levels->chosen<Level>(),
                            controller.choices().secondPlayerId});
    };
}

void BattlePanels::againstFriend(Panel &panel, play::BattleshipController &controller,
                                 storage::PlayerDirectory &players)
{
    const BattleshipSetup &last = controller.choices();
    CardGroup *seating = panel.addCards("seating", tr("How will you sit?"), 3);
    seating->setCard(Opponent::PlacedThenHidden, "placed", tr("Side by side"), tr("Place in secret"),
                     hiddenFleetsPicture());
    seating->setCard(Opponent::BothHidden, "random", tr("Straight in"), tr("Random fleets"), dicePicture());
    seating->setCard(Opponent::HandOver, "handOver", tr("Swap seats"), tr("See your own fleet"), curtainPicture());
    seating->choose(rulesOf(last.opponent).rival == play::SeatKind::Person ? last.opponent
                                                                           : Opponent::PlacedThenHidden);
    auto *rival = panel.add<RivalBox>("rivalRow");
    rival->fill(players, last.secondPlayerId);
    addRules(panel, last);
    warnOfLoss(panel, controller);
    panel.start = [&, seating, rival] {
        rival->join(players, panel.problem(), [&, seating](const QString &id) {
            controller.newGame({BattleshipSetup::from(panel.choices())->rules, seating->chosen<Opponent>(),
                                controller.choices().level, id});
        });
    };
}

void BattlePanels::overNetwork(Panel &panel, const play::BattleshipController &controller)
{
    panel.addRoles([&panel] { return panel.choices(); });
    addRules(panel, controller.choices());
}

} // namespace widgets

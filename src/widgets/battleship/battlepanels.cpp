#include "widgets/battleship/battlepanels.h"

#include "core/count.h"
#include "widgets/battleship/marks.h"
#include "widgets/battleship/remarks.h"
#include "widgets/battleship/rulecards.h"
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

void BattlePanels::addRules(Panel &panel, const BattleshipSetup &last)
{
    panel.addHeading(tr("By which rules?"));
    auto *cards = panel.add<RuleCards>("ruleChoice", 2);
    QObject::connect(cards, &RuleCards::changed, &panel,
                     [&panel, cards] { panel.explain(Wording::of(cards->chosen()) + u'.'); });
    cards->choose(BattleshipSetup::from(panel.drafted(last.toJson())).value_or(last).rules);
    panel.offerMore(tr("My own rules…"), [&panel, cards] {
        askForRules(&panel, cards->chosen(), [cards](const Rules &rules) { cards->choose(rules); });
    });
    panel.choices = [cards] { return BattleshipSetup{cards->chosen(), Opponent::Remote, {}}.toJson(); };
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

#include "widgets/voyage/voyagewording.h"

#include "widgets/controls/wording.h"

namespace widgets {

std::pair<QString, QString> VoyageWording::wordsFor(int stage)
{
    using battleship::Map;
    const std::array<std::pair<QString, QString>, battleship::stageCount> words{{
        {Wording::of(Map::Harbour), tr("The Cadet has hidden one ship. When you hit it, fire right next to that hit.")},
        {Wording::of(Map::GullRock), tr("Ships are straight. After two hits in a line, carry on along it.")},
        {tr("The Lighthouse"), tr("No shots here. Count your way to the fleet, and start with the zeros.")},
        {Wording::of(Map::Sandbanks),
         tr("The Mate's ships are long. Leave gaps between your shots, and they still cannot hide.")},
        {Wording::of(Map::Narrows),
         tr("Here ships never touch. Before you fire, ask whether a ship still fits there.")},
        {Wording::of(Map::Cove),
         tr("An ambush! The Mate fires first, and every hit earns another shot. Make yours count.")},
        {tr("The Fog"), tr("Ask where the longest ship can still go.")},
        {Wording::of(Map::CannonPoint),
         tr("You fire a shot for each ship afloat, so each ship that you sink takes one of theirs away.")},
        {Wording::of(Map::IceField),
         tr("Sink the long ships first. The water around each wreck shows where the small ones are not.")},
        {Wording::of(Map::KrakenDeep),
         tr("Three ships against five, but small ones hide well. Long ones need room between the kraken's arms.")},
        {tr("The Whirlpool"), tr("When nothing is certain, suppose one cell and see whether it leads to trouble.")},
        {tr("The Flagship"), tr("The Admiral remembers where you like to hide. Put your fleet somewhere new.")},
    }};
    return words.at(stage - 1);
}

QString VoyageWording::nameOf(int stage)
{
    return wordsFor(stage).first;
}

QString VoyageWording::ideaOf(int stage)
{
    return wordsFor(stage).second;
}

QString VoyageWording::of(battleship::Goal goal)
{
    using battleship::Goal;
    switch (goal) {
    case Goal::Win: return tr("Win the battle");
    case Goal::FinishWounded: return tr("Stay with each ship that you have hit");
    case Goal::FollowLines: return tr("Follow every line of hits");
    case Goal::SpreadOut: return tr("Spread your shots out when you search");
    case Goal::WasteNothing: return tr("Never fire where no ship fits");
    case Goal::NoHints: return tr("Use no hints");
    case Goal::Solve: return tr("Solve the puzzle");
    case Goal::FewHints: return tr("Use two hints at most");
    }
    return {};
}

QString VoyageWording::briefly(battleship::Goal goal)
{
    using battleship::Goal;
    switch (goal) {
    case Goal::FinishWounded: return tr("Stay with a hit");
    case Goal::FollowLines: return tr("Keep to the line");
    case Goal::SpreadOut: return tr("Spread out");
    case Goal::WasteNothing: return tr("Waste no shot");
    default: return of(goal);
    }
}

void VoyageWording::addStars(Outcome &outcome, int stage, const battleship::Passage &passage)
{
    const battleship::Stage &played = battleship::stageNumbered(stage);
    outcome.stars = passage.starsIn(played);
    const auto *const missed =
        std::ranges::find_if_not(played.goals, [&](battleship::Goal goal) { return passage.meets(goal); });
    if (missed != played.goals.end())
        outcome.record = Wording::labelled(
            tr("For another star"),
            of(passage.hints > 0 && passage.isWon && !played.puzzle ? battleship::Goal::NoHints : *missed));
    else
        outcome.record.clear();
    if (stage == battleship::stageCount && passage.opensNext(played))
        outcome.stamp = tr("Home at last");
    if (passage.opensNext(played))
        outcome.onward = tr("Sail on");
}

} // namespace widgets

#include "widgets/battleship/remarks.h"

#include <algorithm>

namespace widgets {

using battleship::Level;

Sailor Remarks::sailorFor(Level level)
{
    switch (level) {
    case Level::Cadet: return Sailor::Cadet;
    case Level::Mate: return Sailor::Mate;
    case Level::Captain: return Sailor::Captain;
    case Level::Admiral: break;
    }
    return Sailor::Admiral;
}

Remarks::Voice Remarks::voiceOf(Level level)
{
    switch (level) {
    case Level::Cadet:
        return {.greeting = tr("It's my first day!"),
                .whenFirst = tr("Me first? Here goes!"),
                .whenHit = {tr("Oops! That's mine."), tr("Eek! You found me!")},
                .whenSunk = tr("Glug, glug, glug…"),
                .whenNearlyBeaten = tr("My very last one!"),
                .whenHitting = {tr("Did I hit something?"), tr("Ooh, it went bang!")},
                .whenSinking = tr("Sorry about that ship!"),
                .whenBeaten = tr("Wow! Teach me that."),
                .whenWinning = tr("I won? Really?"),
                .whenLeft = tr("Oh! Bye, then.")};
    case Level::Mate:
        return {.greeting = tr("Ahoy! You start."),
                .whenFirst = tr("Surprise! I fire first."),
                .whenHit = {tr("Ouch! Good shot."), tr("Shiver me timbers!")},
                .whenSunk = tr("Down she goes!"),
                .whenNearlyBeaten = tr("One left, shipmate!"),
                .whenHitting = {tr("Ship ahoy!"), tr("Got you, matey!")},
                .whenSinking = tr("Fish food, that one!"),
                .whenBeaten = tr("Well played, sailor!"),
                .whenWinning = tr("Good game! Another?"),
                .whenLeft = tr("Fair winds, shipmate!")};
    case Level::Captain:
        return {.greeting = tr("Welcome aboard."),
                .whenFirst = tr("Stand by. I shall begin."),
                .whenHit = {tr("Mind my paintwork!"), tr("There goes my tea!")},
                .whenSunk = tr("To the lifeboats!"),
                .whenNearlyBeaten = tr("One ship is all I need."),
                .whenHitting = {tr("The odds said so."), tr("Just as I reckoned.")},
                .whenSinking = tr("One for the logbook."),
                .whenBeaten = tr("A fine battle. Bravo!"),
                .whenWinning = tr("You fought bravely."),
                .whenLeft = tr("Until the next tide.")};
    case Level::Admiral: break;
    }
    return {.greeting = tr("After you."),
            .whenFirst = tr("Allow me."),
            .whenHit = {tr("Nicely aimed."), tr("Hmm. Noted.")},
            .whenSunk = tr("I was fond of that one."),
            .whenNearlyBeaten = tr("You impress me."),
            .whenHitting = {tr("There you are."), tr("As I suspected.")},
            .whenSinking = tr("All part of the plan."),
            .whenBeaten = tr("I salute you."),
            .whenWinning = tr("The day is mine."),
            .whenLeft = tr("We shall meet again.")};
}

Remark Remarks::on(const battleship::Game &game, Level level)
{
    const Voice voice = voiceOf(level);
    const Sailor sailor = sailorFor(level);
    const std::vector<battleship::Volley> &volleys = game.volleys();
    if (const auto winner = game.winner())
        return winner == 0 ? Remark{sailor, Mood::Worried, voice.whenBeaten}
                           : Remark{sailor, Mood::Pleased, game.wasResigned() ? voice.whenLeft : voice.whenWinning};
    if (volleys.empty())
        return {sailor, Mood::Calm, game.starter() == 0 ? voice.greeting : voice.whenFirst};
    // A miss is not worth a word, so what was said of the shot before it stays.
    for (std::size_t back = 1; back <= std::min<std::size_t>(2, volleys.size()); ++back) {
        const battleship::Volley &volley = volleys[volleys.size() - back];
        const battleship::Outcome best = std::ranges::max(volley.shots, {}, &battleship::Shot::outcome).outcome;
        const std::size_t variant = (volleys.size() - back) / 2 % 2;
        if (best == battleship::Outcome::Hit && volley.side == 0)
            return {sailor, Mood::Worried, voice.whenHit.at(variant)};
        if (best == battleship::Outcome::Sunk && volley.side == 0)
            return {sailor, Mood::Worried,
                    game.seenBy(0).lengthsAfloat().size() == 1 ? voice.whenNearlyBeaten : voice.whenSunk};
        if (best != battleship::Outcome::Miss)
            return {sailor, Mood::Pleased,
                    best == battleship::Outcome::Sunk ? voice.whenSinking : voice.whenHitting.at(variant)};
    }
    return {sailor, Mood::Calm};
}

} // namespace widgets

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
        return {tr("It's my first day!"), tr("Oops! That's mine."), tr("Wow! Teach me that."), tr("I won? Really?")};
    case Level::Mate:
        return {tr("Ahoy! You start."), tr("Ouch! Good shot."), tr("Well played, sailor!"), tr("Good game! Another?")};
    case Level::Captain:
        return {tr("Welcome aboard."), tr("Mind my paintwork!"), tr("A fine battle. Bravo!"),
                tr("You fought bravely.")};
    case Level::Admiral: break;
    }
    return {tr("After you."), tr("Nicely aimed."), tr("I salute you."), tr("The day is mine.")};
}

Remark Remarks::on(const battleship::Game &game, Level level)
{
    const Voice voice = voiceOf(level);
    const Sailor sailor = sailorFor(level);
    const std::vector<battleship::Volley> &volleys = game.volleys();
    if (const auto winner = game.winner())
        return winner == 0
                   ? Remark{sailor, Mood::Worried, voice.whenBeaten}
                   : Remark{sailor, Mood::Pleased, game.wasResigned() ? tr("Until next time!") : voice.whenWinning};
    if (volleys.empty())
        return {sailor, Mood::Calm, game.starter() == 0 ? voice.greeting : tr("I fire first!")};
    // A miss is not worth a word, so what was said of the shot before it stays.
    for (std::size_t back = 1; back <= std::min<std::size_t>(2, volleys.size()); ++back) {
        const battleship::Volley &volley = volleys[volleys.size() - back];
        const battleship::Outcome best = std::ranges::max(volley.shots, {}, &battleship::Shot::outcome).outcome;
        const bool isFirstOfTwo = (volleys.size() - back) / 2 % 2 == 0;
        if (best == battleship::Outcome::Hit && volley.side == 0)
            return {sailor, Mood::Worried, isFirstOfTwo ? voice.whenHit : tr("You found me!")};
        if (best == battleship::Outcome::Sunk && volley.side == 0)
            return {sailor, Mood::Worried,
                    game.seenBy(0).lengthsAfloat().size() == 1 ? tr("Only one left!") : tr("Glug, glug, glug…")};
        if (best != battleship::Outcome::Miss)
            return {sailor, Mood::Pleased,
                    best == battleship::Outcome::Sunk ? tr("Sorry about that ship.")
                    : isFirstOfTwo                    ? tr("Found something!")
                                                      : tr("Aha!")};
    }
    return {sailor, Mood::Calm};
}

} // namespace widgets

#include "app/invitations.h"

#include "app/activities.h"
#include "widgets/battleship/remarks.h"
#include "widgets/controls/wording.h"
#include "widgets/five/fivewording.h"
#include "widgets/hangman/cardart.h"
#include "widgets/hangman/drawingchoice.h"
#include "widgets/voyage/voyagemap.h"
#include "widgets/voyage/voyagewording.h"

namespace app {

using namespace widgets;
using core::GameKind;

Invitation Invitations::toActivity(core::GameKind game, const QString &row, const QString &progress,
                                   const std::function<void()> &start) const
{
    const ActivityRow &found = *std::ranges::find_if(
        activityRows(), [&](const ActivityRow &each) { return each.page == game && each.name == row; });
    Chooser::Face face = found.face(m_app);
    face.detail = progress.isEmpty() ? face.detail : progress;
    return {game == GameKind::Hangman ? found.type.model(m_app).kind() : row, face, !progress.isEmpty(),
            [&commands = m_commands, page = found.page, start] { commands.startOn(page, start); }};
}

Invitation Invitations::toMatch(GameKind game, const Chooser::Face &face, const QString &progress,
                                const std::function<void()> &start) const
{
    return {nameOf(game),
            {face.title, progress.isEmpty() ? face.detail : progress, face.picture},
            !progress.isEmpty(),
            [&commands = m_commands, &controller = m_app.controller(game), game, start] {
                controller.isPressing() ? commands.showGame(game) : commands.startOn(game, start);
            }};
}

std::vector<Invitation> Invitations::allFor(const play::Overview &overview) const
{
    const auto scoreOf = [](const std::optional<std::array<int, 2>> &ships) {
        return ships ? tr("Go on: %1–%2 in ships").arg(ships->front()).arg(ships->back()) : QString();
    };
    const play::BattleshipSetup &battle = m_app.battleship.choices();
    const QDate today = m_app.puzzle.today();
    const int stage = overview.achievements.stagesPassed() + 1;
    std::vector<Invitation> all{
        toMatch(GameKind::Battleship,
                {Wording::of(GameKind::Battleship), tr("Sink the fleet"),
                 portraitOf(Remarks::sailorFor(battle.level), Mood::Calm)},
                scoreOf(overview.battle), [&app = m_app] { app.battleship.openOrdinary(); }),
        toMatch(GameKind::Hangman,
                {Wording::of(GameKind::Hangman), tr("Find the word"),
                 pictureOf(DrawingChoice(m_app.settings, m_app.players).get())},
                overview.round ? tr("Go on: %n lives", nullptr, *overview.round) : QString(),
                [&app = m_app] {
                    if (app.hangman.isOpen() && app.hangman.match()->isOver())
                        app.hangman.playAgain();
                    app.hangman.show();
                }),
        toActivity(GameKind::Battleship, "words", scoreOf(overview.wordShips), [&app = m_app] { app.ships.resume(); }),
        toActivity(GameKind::Battleship, "daily", overview.hasBegunTodaysPuzzle ? tr("Go on") : QString(),
                   [&app = m_app, today] { app.puzzle.start(play::PuzzleChoice::ofDay(today)); }),
        toActivity(GameKind::Battleship, "voyage", scoreOf(overview.stageBattle),
                   [&app = m_app, begun = overview.stage] {
                       begun > 0 ? app.battleship.sailTo(begun) : app.get<play::VoyageController>().show();
                   })};
    all.back().face.picture = islandPicture(std::min(stage, battleship::stageCount));
    if (!overview.stageBattle)
        all.back().face.detail =
            stage <= battleship::stageCount
                ? tr("Next: %1").arg(VoyageWording::nameOf(stage))
                : tr("%1 of %2 stars").arg(overview.achievements.stars()).arg(3 * battleship::stageCount);
    // Its last words are for adults, so a child has the card only after picking it in New game.
    const classroom::Player &player = m_app.players.current();
    const bool isChild = player.isBeginner || player.age == classroom::Age::Young || player.age == classroom::Age::Child
                         || !player.classId.isEmpty();
    if (!isChild || overview.five || overview.achievements.runOfFives(today) > 0)
        all.insert(all.begin() + 2, toActivity(GameKind::Hangman, "daily",
                                               overview.five ? FiveWording::soFar(*overview.five, today) : QString(),
                                               [&app = m_app] { app.five.start(); }));
    if (overview.puzzle)
        all.push_back(toActivity(GameKind::Battleship, "puzzle", tr("Go on"),
                                 [&app = m_app, choice = *overview.puzzle] { app.puzzle.start(choice); }));
    return all;
}

} // namespace app

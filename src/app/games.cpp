#include "app/games.h"

#include "widgets/battleship/rulesdialog.h"
#include "widgets/hangman/hangmansetupdialog.h"
#include "widgets/review/battlereview.h"
#include "widgets/review/roundreview.h"

namespace app {

using namespace widgets;

namespace {

using play::BattleshipSetup;
using play::HangmanSetup;

const GameDescriptor battleshipDescriptor{
    .help = HelpTopic::Battleship,
    .hasSquaredPaper = true,
    .makeReview = [](AppModel &app, QWidget *parent) { return makeBattleReview(app.battleship, parent); },
    .usualOffer =
        [](AppModel &app) {
            return BattleshipSetup{app.battleship.choices().rules, play::Opponent::Remote, {}}.toJson();
        },
    .changeOffer =
        [](AppModel &, QWidget *parent, const QJsonObject &offer, const GameDescriptor::Changed &changed) {
            askForRules(parent, BattleshipSetup::from(offer)->rules, [changed](const battleship::Rules &rules) {
                changed(BattleshipSetup{rules, play::Opponent::Remote, {}}.toJson());
            });
        }};

const GameDescriptor hangmanDescriptor{
    .help = HelpTopic::Hangman,
    .hasSquaredPaper = false,
    .makeReview = [](AppModel &app, QWidget *parent) { return makeRoundReview(app.hangman, parent); },
    .usualOffer = [](AppModel &app) { return app.hangman.offerFor(app.hangman.choices()).toJson(); },
    .changeOffer =
        [](AppModel &app, QWidget *parent, const QJsonObject &offer, const GameDescriptor::Changed &changed) {
            askForHangmanSetup(
                app.lists, app.language, parent, *HangmanSetup::from(offer), true,
                [&app, changed](const HangmanSetup &setup) { changed(app.hangman.offerFor(setup).toJson()); });
        }};

} // namespace

const GameDescriptor &descriptorOf(core::GameKind game)
{
    switch (game) {
    case core::GameKind::Battleship: return battleshipDescriptor;
    case core::GameKind::Hangman: break;
    }
    return hangmanDescriptor;
}

} // namespace app

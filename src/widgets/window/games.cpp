#include "widgets/window/games.h"

#include "widgets/battleship/battlereviewdialog.h"
#include "widgets/battleship/battleshippage.h"
#include "widgets/battleship/battleshipsetupdialog.h"
#include "widgets/controls/wording.h"
#include "widgets/hangman/hangmanpage.h"
#include "widgets/hangman/hangmansetupdialog.h"
#include "widgets/hangman/roundreviewdialog.h"

namespace widgets {
namespace {

using match::AppModel;
using match::BattleshipSetup;
using match::HangmanSetup;

const GameDescriptor battleshipDescriptor{
    .help = HelpTopic::Battleship,
    .makePage = [](AppModel &app, QWidget *parent) -> Page * {
        return new BattleshipPage(app.battleship, app.session, parent);
    },
    .askForNewGame =
        [](AppModel &app, QWidget *parent) {
            askForBattleshipSetup(app.battleship, app.players, parent, app.battleship.choices(),
                                  [&app](const BattleshipSetup &setup) { app.battleship.newGame(setup); });
        },
    .showReview = [](AppModel &app, QWidget *parent) { showBattleReview(app.battleship, parent); },
    .usualOffer =
        [](AppModel &app) {
            return BattleshipSetup{app.battleship.choices().rules, match::Opponent::Remote, {}}.toJson();
        },
    .changeOffer =
        [](AppModel &app, QWidget *parent, const QJsonObject &offer, const GameDescriptor::Changed &changed) {
            askForBattleshipSetup(app.battleship, app.players, parent, *BattleshipSetup::from(offer),
                                  [changed](const BattleshipSetup &setup) { changed(setup.toJson()); });
        },
    .describeOffer = [](const QJsonObject &offer) { return Wording::of(BattleshipSetup::from(offer)->rules); }};

const GameDescriptor hangmanDescriptor{
    .help = HelpTopic::Hangman,
    .makePage = [](AppModel &app, QWidget *parent) -> Page * {
        return new HangmanPage(app.hangman, app.session, app.players, parent);
    },
    .askForNewGame =
        [](AppModel &app, QWidget *parent) {
            askForHangmanSetup(app.hangman, app.lists, app.players, parent, app.hangman.choices(), false,
                               [&app](const HangmanSetup &setup) { app.hangman.newRound(setup); });
        },
    .showReview = [](AppModel &app, QWidget *parent) { showRoundReview(app.hangman, parent); },
    .usualOffer = [](AppModel &app) { return app.hangman.offerFor(app.hangman.choices()).toJson(); },
    .changeOffer =
        [](AppModel &app, QWidget *parent, const QJsonObject &offer, const GameDescriptor::Changed &changed) {
            askForHangmanSetup(
                app.hangman, app.lists, app.players, parent, *HangmanSetup::from(offer), true,
                [&app, changed](const HangmanSetup &setup) { changed(app.hangman.offerFor(setup).toJson()); });
        },
    .describeOffer = [](const QJsonObject &offer) { return Wording::of(*HangmanSetup::from(offer)); }};

} // namespace

const GameDescriptor &descriptorOf(core::GameKind game)
{
    switch (game) {
    case core::GameKind::Battleship: return battleshipDescriptor;
    case core::GameKind::Hangman: break;
    }
    return hangmanDescriptor;
}

} // namespace widgets

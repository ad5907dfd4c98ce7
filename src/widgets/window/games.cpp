#include "widgets/window/games.h"

#include "widgets/battleship/battlereviewdialog.h"
#include "widgets/battleship/battleshipchooser.h"
#include "widgets/battleship/battleshippage.h"
#include "widgets/battleship/rulesdialog.h"
#include "widgets/controls/wording.h"
#include "widgets/hangman/hangmanchooser.h"
#include "widgets/hangman/hangmanpage.h"
#include "widgets/hangman/hangmansetupdialog.h"
#include "widgets/hangman/roundreviewdialog.h"
#include "widgets/puzzle/puzzleview.h"
#include "widgets/spelling/spellingview.h"
#include "widgets/voyage/voyageview.h"

namespace widgets {
namespace {

using play::AppModel;
using play::BattleshipSetup;
using play::HangmanSetup;

const GameDescriptor battleshipDescriptor{
    .help = HelpTopic::Battleship,
    .hasSquaredPaper = true,
    .makePage = [](AppModel &app, QWidget *parent) -> Page * {
        return new BattleshipPage(app.battleship, app.session, parent);
    },
    .makeChooser = makeBattleshipChooser,
    .showReview = [](AppModel &app, QWidget *parent) { showBattleReview(app.battleship, parent); },
    .usualOffer =
        [](AppModel &app) {
            return BattleshipSetup{app.battleship.choices().rules, play::Opponent::Remote, {}}.toJson();
        },
    .changeOffer =
        [](AppModel &, QWidget *parent, const QJsonObject &offer, const GameDescriptor::Changed &changed) {
            askForRules(parent, BattleshipSetup::from(offer)->rules, [changed](const battleship::Rules &rules) {
                changed(BattleshipSetup{rules, play::Opponent::Remote, {}}.toJson());
            });
        },
    .describeOffer = [](const QJsonObject &offer) { return Wording::of(BattleshipSetup::from(offer)->rules); }};

const GameDescriptor hangmanDescriptor{
    .help = HelpTopic::Hangman,
    .hasSquaredPaper = false,
    .makePage = [](AppModel &app, QWidget *parent) -> Page * {
        return new HangmanPage(app.hangman, app.session, app.settings, app.players, parent);
    },
    .makeChooser = makeHangmanChooser,
    .showReview = [](AppModel &app, QWidget *parent) { showRoundReview(app.hangman, parent); },
    .usualOffer = [](AppModel &app) { return app.hangman.offerFor(app.hangman.choices()).toJson(); },
    .changeOffer =
        [](AppModel &app, QWidget *parent, const QJsonObject &offer, const GameDescriptor::Changed &changed) {
            askForHangmanSetup(
                app, parent, *HangmanSetup::from(offer), true,
                [&app, changed](const HangmanSetup &setup) { changed(app.hangman.offerFor(setup).toJson()); });
        },
    .describeOffer = [](const QJsonObject &offer) { return Wording::of(*HangmanSetup::from(offer)); }};

} // namespace

PastimeView *makePastimeView(AppModel &app, play::Pastime pastime, QWidget *parent)
{
    switch (pastime) {
    case play::Pastime::Spelling: return new SpellingView(app.spelling, app.players, app.settings, parent);
    case play::Pastime::Puzzle: return makePuzzleView(app.puzzle, app.feats, app.battleship, parent);
    case play::Pastime::Voyage: return makeVoyageView(app.battleship, app.puzzle, app.feats, parent);
    case play::Pastime::None: break;
    }
    return nullptr;
}

const GameDescriptor &descriptorOf(core::GameKind game)
{
    switch (game) {
    case core::GameKind::Battleship: return battleshipDescriptor;
    case core::GameKind::Hangman: break;
    }
    return hangmanDescriptor;
}

} // namespace widgets

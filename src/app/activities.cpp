#include "app/activities.h"

#include "widgets/battleship/battlepanels.h"
#include "widgets/battleship/battleshipview.h"
#include "widgets/controls/wording.h"
#include "widgets/five/fiveview.h"
#include "widgets/five/fivewording.h"
#include "widgets/hangman/cardart.h"
#include "widgets/hangman/hangmanview.h"
#include "widgets/hangman/wordpanels.h"
#include "widgets/look/doodles.h"
#include "widgets/look/faces.h"
#include "widgets/puzzle/puzzleboard.h"
#include "widgets/puzzle/puzzlepanels.h"
#include "widgets/puzzle/puzzleview.h"
#include "widgets/spelling/spellingview.h"
#include "widgets/voyage/voyagemap.h"
#include "widgets/voyage/voyageview.h"
#include "widgets/wordships/shipspanel.h"
#include "widgets/wordships/shipsview.h"
#include "widgets/wordships/shipswording.h"
#include "widgets/wordships/wordshipart.h"

namespace app {

using namespace widgets;

namespace {

class Activities {
    Q_DECLARE_TR_FUNCTIONS(Activities)
    using Face = Chooser::Face;
    using List = words::SharedList;
    using Mode = hangman::Mode;
    using Way = spelling::Way;
    using enum core::GameKind;

    template <typename Model> static play::Activity &modelOf(AppModel &app) { return app.get<Model>(); }
    static WordPanels wordPanels(AppModel &app, Panel &panel) { return {panel, app.hangman, app.lists}; }
    static Face networkFace(AppModel &)
    {
        return {tr("Another computer"), tr("On your network"), twoComputersPicture()};
    }

    static constexpr ActivityType battle{modelOf<play::BattleshipController>,
                                         [](AppModel &app, QWidget *parent) -> ActivityView * {
                                             return new BattleshipView(app.battleship, app.session, parent);
                                         }};
    static constexpr ActivityType ships{modelOf<play::ShipsController>,
                                        [](AppModel &app, QWidget *parent) -> ActivityView * {
                                            return new ShipsView(app.ships, app.settings, parent);
                                        }};
    static constexpr ActivityType voyage{modelOf<play::VoyageController>, [](AppModel &app, QWidget *parent) {
                                             return makeVoyageView(app.get<play::VoyageController>(), parent);
                                         }};
    static constexpr ActivityType puzzle{modelOf<play::PuzzleController>, [](AppModel &app, QWidget *parent) {
                                             return makePuzzleView(app.puzzle, parent);
                                         }};
    static constexpr ActivityType round{
        modelOf<play::HangmanController>, [](AppModel &app, QWidget *parent) -> ActivityView * {
            return new HangmanView(app.hangman, app.session, app.settings, app.players, parent);
        }};
    static constexpr ActivityType sitting{modelOf<play::SpellingController>,
                                          [](AppModel &app, QWidget *parent) -> ActivityView * {
                                              return new SpellingView(app.spelling, app.players, app.settings, parent);
                                          }};

    static constexpr ActivityType five{modelOf<play::FiveController>, [](AppModel &app, QWidget *parent) {
                                           return makeFiveView(app.five, {app.settings, app.players}, parent);
                                       }};

    static ActivityRow roundRow(Mode mode)
    {
        ActivityRow row{Hangman, nameOf(mode), round,
                        [mode](AppModel &) { return Face{Wording::of(mode), Wording::briefly(mode), pictureOf(mode)}; },
                        [mode](AppModel &app, Panel &panel) {
                            rulesOf(mode).hasRival() ? wordPanels(app, panel).againstRival(mode, app.players)
                                                     : wordPanels(app, panel).alone(mode);
                        }};
        // Solo does the same with an own list.
        if (mode == Mode::Practice)
            row.face = {};
        if (!rulesOf(mode).hasRival())
            row.open = [mode](AppModel &app, const List &list) {
                list ? app.hangman.openList(list, mode) : app.hangman.openMode(mode);
            };
        return row;
    }

public:
    static std::vector<ActivityRow> rows()
    {
        return {
            {Battleship, "computer", battle,
             [](AppModel &) {
                 return Face{tr("The computer"), tr("Pick your rival"), portraitOf(Sailor::Captain, Mood::Calm)};
             },
             [](AppModel &app, Panel &panel) { BattlePanels::againstComputer(panel, app.battleship); },
             [](AppModel &app, const List &) { app.battleship.openAgainstComputer(); }},
            {Battleship, "words", ships,
             [](AppModel &) { return Face{ShipsWording::title(), tr("Spell to take them"), wordShipsPicture()}; },
             [](AppModel &app, Panel &panel) { ShipsPanel::fill(panel, app.ships, app.players, app.lists); },
             [](AppModel &app, const List &list) { list ? app.ships.start(list) : app.ships.resume(); }, true},
            {Battleship, "voyage", voyage,
             [](AppModel &) {
                 return Face{tr("The voyage"), tr("Twelve stages"), islandPicture(battleship::stageCount)};
             },
             [](AppModel &app, Panel &panel) { PuzzlePanels::voyage(panel, voyage.model(app)); },
             [](AppModel &app, const List &) { voyage.model(app).show(); }},
            {Battleship, "puzzle", puzzle,
             [](AppModel &) { return Face{tr("A puzzle"), tr("Think, don't fire"), puzzlePicture(4)}; },
             [](AppModel &app, Panel &panel) { PuzzlePanels::free(panel, app.puzzle); },
             [](AppModel &app, const List &) { app.puzzle.show(); }},
            {Battleship, "daily", puzzle,
             [](AppModel &app) {
                 const QDate today = app.puzzle.today();
                 return Face{tr("Today's puzzle"), app.feats.hasSolved(today) ? tr("Solved") : tr("A new one each day"),
                             calendarPicture(today.day())};
             },
             [](AppModel &app, Panel &panel) { PuzzlePanels::daily(panel, app.puzzle); }},
            {Battleship, "friend", battle,
             [](AppModel &) { return Face{tr("A friend here"), tr("Take turns"), friendsPicture()}; },
             [](AppModel &app, Panel &panel) { BattlePanels::againstFriend(panel, app.battleship, app.players); }},
            {Battleship, "network", battle, networkFace,
             [](AppModel &app, Panel &panel) { BattlePanels::overNetwork(panel, app.battleship); }},
            roundRow(Mode::Solo),
            {Hangman, "daily", five,
             [](AppModel &app) {
                 return Face{FiveWording::title(), FiveWording::briefly(app.feats, app.five.today()), fivePicture()};
             },
             [](AppModel &app, Panel &panel) {
                 panel.addPoster(FiveWording::title(), fivePicture());
                 panel.explain(FiveWording::rules());
                 panel.start = [&app] { app.five.start(); };
             },
             [](AppModel &app, const List &) { app.five.start(); }, false},
            {Hangman, "spell", sitting,
             [](AppModel &) { return Face{tr("Spell it"), tr("Learn a list"), spellingPicture()}; },
             [](AppModel &app, Panel &panel) { wordPanels(app, panel).spelling(app.spelling); },
             [](AppModel &app, const List &list) {
                 list ? app.spelling.start(list, Way::Look) : app.spelling.openWay(Way::Look);
             }},
            {Hangman,
             "learn",
             sitting,
             {},
             {},
             [](AppModel &app, const List &list) {
                 list ? app.spelling.start(list) : app.spelling.openWay(Way::Learn);
             }},
            roundRow(Mode::Practice),
            roundRow(Mode::Trickster),
            roundRow(Mode::Duel),
            roundRow(Mode::Challenge),
            {Hangman, "network", round, networkFace,
             [](AppModel &app, Panel &panel) { wordPanels(app, panel).overNetwork(); }},
        };
    }
};

} // namespace

const std::vector<ActivityRow> &activityRows()
{
    static const std::vector<ActivityRow> rows = Activities::rows();
    return rows;
}

const ActivityRow *rowOfMode(const QString &name)
{
    const auto found = std::ranges::find_if(
        activityRows(), [&](const ActivityRow &row) { return row.open && row.name == name.toLower(); });
    return found != activityRows().end() ? &*found : nullptr;
}

} // namespace app

#pragma once

#include "play/battleship/battleshipcontroller.h"
#include "play/puzzle/puzzlecontroller.h"

namespace play {

/// The voyage's map. Its stages are played as battles and puzzles, so it has nothing of its own to save.
class VoyageController : public Activity {
    Q_OBJECT
public:
    explicit VoyageController(Services &services)
        : Activity(services, core::GameKind::Battleship, QStringLiteral("voyage"))
    {
    }

    bool isOpen() const override { return true; }
    const Feats &feats() const { return services().feats; }
    void sailTo(int stage)
    {
        if (battleship::stageNumbered(stage).puzzle)
            services().get<PuzzleController>().start(PuzzleChoice::ofStage(stage));
        else
            services().get<BattleshipController>().sailTo(stage);
    }

private:
    void openLast() override {}
    void clear() override {}
};

} // namespace play

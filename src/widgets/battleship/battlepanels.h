#pragma once

#include "play/battleship/battleshipcontroller.h"
#include "widgets/window/panel.h"
#include <QCoreApplication>

namespace widgets {

/// What New game asks before each kind of battle.
class BattlePanels {
    Q_DECLARE_TR_FUNCTIONS(BattlePanels)
public:
    static void againstComputer(Panel &panel, play::BattleshipController &controller);
    static void againstFriend(Panel &panel, play::BattleshipController &controller, storage::PlayerDirectory &players);
    static void overNetwork(Panel &panel, const play::BattleshipController &controller);

private:
    static QString about(battleship::Level level);

    /// They become the panel's choices.
    static void addRules(Panel &panel, const play::BattleshipSetup &last);
    static void warnOfLoss(Panel &panel, const play::BattleshipController &controller);
};

} // namespace widgets

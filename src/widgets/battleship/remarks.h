#pragma once

#include "battleship/ai/player.h"
#include "battleship/game.h"
#include "widgets/look/faces.h"

#include <QCoreApplication>

namespace widgets {

struct Remark {
    Sailor sailor = Sailor::Mate;
    Mood mood = Mood::Calm;
    QString words = {};

    bool operator==(const Remark &) const = default;
};

/// How the computer, on side 1, takes the game. A Game holds only what both sides know, so nothing is given away.
class Remarks {
    Q_DECLARE_TR_FUNCTIONS(Remarks)
public:
    static Sailor sailorFor(battleship::Level level);
    static Remark on(const battleship::Game &game, battleship::Level level);

private:
    struct Voice {
        QString greeting, whenFirst;
        std::array<QString, 2> whenHit;
        QString whenSunk, whenNearlyBeaten;
        std::array<QString, 2> whenHitting;
        QString whenSinking, whenBeaten, whenWinning, whenLeft;
    };
    static Voice voiceOf(battleship::Level level);
};

} // namespace widgets

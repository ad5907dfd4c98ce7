#pragma once

#include "play/appmodel.h"
#include "widgets/window/pastimeview.h"

namespace widgets {

PastimeView *makeVoyageView(play::BattleshipController &battleship, play::PuzzleController &puzzle,
                            const play::Feats &feats, QWidget *parent);

} // namespace widgets

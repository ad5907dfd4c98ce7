#pragma once

#include "match/appmodel.h"
#include "widgets/window/pastimeview.h"

namespace widgets {

PastimeView *makeVoyageView(match::BattleshipController &battleship, match::PuzzleController &puzzle,
                            const match::Feats &feats, QWidget *parent);

} // namespace widgets

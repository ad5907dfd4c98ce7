#pragma once

#include "play/appmodel.h"
#include "widgets/window/pastimeview.h"

namespace widgets {

PastimeView *makePuzzleView(play::PuzzleController &puzzle, const play::Feats &feats, play::MatchController &page,
                            QWidget *parent);

} // namespace widgets

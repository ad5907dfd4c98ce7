#pragma once

#include "match/appmodel.h"
#include "widgets/window/pastimeview.h"

namespace widgets {

PastimeView *makePuzzleView(match::PuzzleController &puzzle, const match::Feats &feats, match::MatchController &page,
                            QWidget *parent);

} // namespace widgets

#pragma once

#include "play/matchcontroller.h"
#include "widgets/window/leaf.h"

namespace widgets {

Leaf *makeBattleReview(play::MatchController &controller, QWidget *parent);

} // namespace widgets

#pragma once

#include "play/matchcontroller.h"

class QWidget;

namespace widgets {

void showBattleReview(play::MatchController &controller, QWidget *parent);

} // namespace widgets

#pragma once

#include "match/matchcontroller.h"

class QWidget;

namespace widgets {

void showBattleReview(match::MatchController &controller, QWidget *parent);

} // namespace widgets

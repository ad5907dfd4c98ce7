#pragma once

#include "match/playroom.h"

class QWidget;

namespace widgets {

void showBattleReview(match::Playroom &room, QWidget *parent);

} // namespace widgets

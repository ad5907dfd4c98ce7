#pragma once

#include "match/playroom.h"

class QWidget;

namespace widgets {

void showRoundReview(match::Playroom &room, QWidget *parent);

} // namespace widgets

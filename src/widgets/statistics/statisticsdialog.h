#pragma once

#include "match/playroom.h"

class QWidget;

namespace widgets {

void showStatistics(match::Playroom &room, QWidget *parent, storage::GameKind game);

} // namespace widgets

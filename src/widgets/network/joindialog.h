#pragma once

#include "play/network/session.h"

class QWidget;

namespace widgets {

/// Asks for an invitation, and shows the host's rules before the game begins.
void showJoining(play::Session &session, QWidget *parent);

} // namespace widgets

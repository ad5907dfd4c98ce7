#pragma once

#include "match/network/session.h"

class QWidget;

namespace widgets {

/// Asks for an invitation, and shows the host's rules before the game begins.
void showJoining(match::Session &session, QWidget *parent);

} // namespace widgets

#pragma once

#include "play/appmodel.h"

class QWidget;

namespace widgets {

/// The lives and the countdown; or, for a network game, all that a host can offer.
void askForHangmanSetup(const play::AppModel &app, QWidget *parent, const play::HangmanSetup &initial, bool isRemote,
                        const std::function<void(const play::HangmanSetup &)> &chosen);

} // namespace widgets

#pragma once

#include "match/appmodel.h"

class QWidget;

namespace widgets {

/// The lives and the countdown; or, for a network game, all that a host can offer.
void askForHangmanSetup(const match::AppModel &app, QWidget *parent, const match::HangmanSetup &initial, bool isRemote,
                        const std::function<void(const match::HangmanSetup &)> &chosen);

} // namespace widgets

#pragma once

#include "match/playroom.h"

class QWidget;

namespace widgets {

/// For a network game it offers only what two computers can play.
void askForHangmanSetup(match::Playroom &room, QWidget *parent, const match::HangmanSetup &initial, bool isRemote,
                        const std::function<void(const match::HangmanSetup &)> &chosen);

} // namespace widgets

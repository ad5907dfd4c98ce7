#pragma once

#include "play/hangman/roundrecord.h"
#include "storage/listlibrary.h"

class QWidget;

namespace widgets {

/// The lives and the countdown; or, for a network game, all that a host can offer.
void askForHangmanSetup(const storage::ListLibrary &lists, const QString &language, QWidget *parent,
                        const play::HangmanSetup &initial, bool isRemote,
                        const std::function<void(const play::HangmanSetup &)> &chosen);

} // namespace widgets

#pragma once

#include "storage/listlibrary.h"

class QWidget;

namespace widgets {

/// The list is given with its recordings.
void recordVoice(storage::ListLibrary &lists, const words::WordList &list, QWidget *parent);
/// Answers with what to tell an adult about the words that this computer has nothing to ask by; empty if there are
/// none.
void warnOfUnaskable(storage::ListLibrary &lists, const words::ListSummary &list, QObject *context,
                     const std::function<void(const QString &)> &tell);

} // namespace widgets

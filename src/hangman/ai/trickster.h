#pragma once

#include "hangman/ai/solver.h"

#include <QSet>

namespace hangman {

struct Dodge {
    Entry entry;
    int wordsLeft = 1; ///< How many words it can still hide among.
};

/// The word that the Trickster holds after this guess: one that agrees with all that the round has shown, from the
/// largest family that would get the same answer. It keeps its word where that does as well.
Dodge dodge(const Solver &solver, const Round &round, const Entry &held, const Guess &guess,
            const QSet<QString> &banned, core::Random &random);

} // namespace hangman

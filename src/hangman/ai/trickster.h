#pragma once

#include "hangman/ai/solver.h"

#include <QSet>
#include <QStringList>

namespace hangman {

struct Dodge {
    Entry entry;
    int wordsLeft = 1; ///< How many words it can still hide among.
};

/// The words that it held, in order, each once for as long as it stayed with it.
QStringList trailOf(const std::vector<Dodge> &dodges);

/// On Easy it stops dodging once it has taken a third of the lives, or shown half of the word. Then the clue is
/// offered.
bool hasSettled(const Round &round, WordLevel level);

/// The word that the Trickster holds after this guess: one that agrees with all that the round has shown, from the
/// largest family that would get the same answer. It keeps its word where that does as well.
Dodge dodge(const Solver &solver, const Round &round, const Entry &held, const Guess &guess,
            const QSet<QString> &banned, core::Random &random);

} // namespace hangman

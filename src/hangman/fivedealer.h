#pragma once

#include "hangman/five.h"
#include "words/dialect.h"

namespace hangman {

/// The same for everyone in a language of the interface. **A change to this, or to the chosen words, changes the days'
/// words**, which a test pins. Only a word that is withheld from the player is replaced, by another of its level.
FiveDeal dealFive(qint64 julianDay, const QString &language, const QSet<QString> &withheld = {},
                  Dialect dialect = Dialect::American);

} // namespace hangman

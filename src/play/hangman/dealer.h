#pragma once

#include "play/hangman/hangmanmatch.h"
#include "storage/files.h"

namespace play {

/// A list that could not be dealt from. No refusal means that all its words are banned or in a test.
struct ListFailure {
    QString title;
    std::optional<lists::ListRefusal> refusal;
};

struct Deal {
    HangmanSetup setup; ///< With the list that the word came from.
    words::Entry entry;
    std::vector<ListFailure> failures;
};

/// The list that a new player starts with.
QString firstListId(const QString &language);
/// Everyday words in that language, or else in English.
QString firstThemeId(const QString &language);

/// Draws words from the lists, and knows them for the computer. Only the store's thread uses it.
class Dealer {
public:
    explicit Dealer(core::Random random) : m_random(random) {}

    /// Falls back to a built-in list of `language` if the setup's cannot be played.
    Deal draw(storage::Files &files, const QString &playerId, const HangmanSetup &setup, const QString &language);
    quint64 nextSeed() { return m_random.next(); }
    /// Knows the setup's list; without one, or if it is gone, the built-in words of its language.
    std::shared_ptr<const hangman::Solver> solverFor(storage::Files &files, const HangmanSetup &setup);

private:
    core::Random m_random;
    std::shared_ptr<const hangman::Solver> m_solver;
};

} // namespace play

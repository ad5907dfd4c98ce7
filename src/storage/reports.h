#pragma once

#include "hangman/deck.h"
#include "storage/files.h"

/// Who can spell what, read from the players' cards.
namespace storage {

struct WordStanding {
    QString word;
    std::optional<hangman::Card> card; ///< None for a word that has not been met.

    hangman::Standing standing() const { return card ? card->standing() : hangman::Standing::New; }
    hangman::SpellingProgress spelling() const { return card ? card->spelling : hangman::SpellingProgress(); }
};

/// One player on one list.
struct ListProgress {
    ListSummary list;
    bool isSet = false;
    /// Hardest first. Of a long list that is not set, only those that were met.
    std::vector<WordStanding> words;

    int mastered() const;
};

/// Every list that the player has been set or has played, those that are set first.
std::vector<ListProgress> progressOf(Files &files, const Player &player);

/// Several players on one list.
struct ClassReport {
    struct Pupil {
        QString id;
        QString name;
        std::vector<WordStanding> words; ///< In the list's order.

        bool hasStarted() const;
        int mastered() const;
    };
    /// A word or a misspelling, and how many pupils have stumbled on it.
    struct Count {
        QString word;
        QString misspelling;
        int pupils = 0;
    };

    ListSummary list;
    QStringList words;
    std::vector<Pupil> pupils;
    std::vector<Count> hardestWords;
    std::vector<Count> commonestMisspellings;
};

/// Of those for whom the list is set or who have played it; of everyone if it is set for nobody.
/// `players` are those that may be in it.
ClassReport classReport(Files &files, const ListSummary &list, const std::vector<Player> &players);

} // namespace storage

#pragma once

#include "classroom/assignment.h"
#include "spelling/progress.h"
#include "words/builtinlists.h"

/// Who can spell what.
namespace classroom {

struct WordStanding {
    QString word;
    std::optional<spelling::Progress> met; ///< None for a word that has not been met.

    spelling::Standing standing() const { return met ? met->standing() : spelling::Standing::New; }
    spelling::Progress progress() const { return met.value_or(spelling::Progress()); }
};

/// One player on one list.
struct ListProgress {
    words::ListSummary list;
    bool isSet = false;
    /// Hardest first. Of a long list that is not set, only those that were met.
    std::vector<WordStanding> words;

    int mastered() const;
};

ListProgress progressOn(const words::WordList &list, bool isSet, const spelling::Notebook &notebook);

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

    words::ListSummary list;
    QStringList words;
    std::vector<Pupil> pupils;
    std::vector<Count> hardestWords;
    std::vector<Count> commonestMisspellings;
};

/// Of those for whom the list is set or who have played it; of everyone if it is set for nobody.
/// `players` are those that may be in it.
ClassReport classReport(const words::WordList &list, std::vector<Assignment> assignments,
                        const std::vector<Player> &players,
                        const std::function<spelling::Notebook(const Player &)> &notebookOf);

} // namespace classroom

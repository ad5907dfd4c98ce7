#pragma once

#include "play/hangman/dealer.h"
#include "play/spelling/sittingrecord.h"
#include "storage/files.h"

namespace play {

inline const QString spellingKind = QStringLiteral("spelling");

// What a sitting needs of the data folder. For the store's thread.

/// How far the player has got with the whole list.
struct ListStanding {
    int words = 0;
    int mastered = 0;
    int due = 0;
    bool isSet = false;
    std::vector<words::Entry> toStudy = {}; ///< The list, unless it is long.
    QString rule = {};
};

struct PreparedSitting {
    std::optional<SittingRecord> record;
    ListStanding standing = {};
    std::vector<ListFailure> failures = {};
    words::Recordings recordings = {};
    std::optional<classroom::Test> test = {};
    QStringList testOrder = {}; ///< Its words, as the teacher's sheet has them.
};

QString firstSpellingList(const QString &language, const classroom::Player &player = {});
/// The one that is set for them, or else the one that they spelt last, or else one for their age.
QString currentListOf(storage::Files &files, const classroom::Player &player, const QString &language);
/// A built-in list that has words which are in no test, for when the chosen one cannot be played.
words::SharedList standInList(storage::Files &files, const classroom::Player &player, const QString &language);
/// With what it borrows, and whether its capitals count.
spelling::Sitting::Word toAsk(storage::Files &files, const words::Entry &entry, const words::WordList &list,
                              spelling::Stage stage);
ListStanding standingOn(storage::Files &files, const classroom::Player &player, const SpellingSetup &setup,
                        spelling::Day today);
/// Falls back to a built-in list if the setup's cannot be played.
PreparedSitting prepareSitting(storage::Files &files, const QString &playerId, SpellingSetup setup,
                               const QString &language, spelling::Day today, core::Random random);
/// In the list's order if it is read aloud, and else in one of that pupil's own. Nothing if its list is gone.
std::optional<SittingRecord> prepareTest(storage::Files &files, const QString &playerId, const classroom::Test &test);
/// The sitting with its words as their lists have them now. Nothing if one is gone or would have been marked otherwise,
/// or if the sitting was struck out.
std::optional<SittingRecord> renewed(storage::Files &files, const QString &playerId, const SittingRecord &saved);
words::Recordings recordingsFor(storage::Files &files, const SittingRecord &record);
/// Where to go on from this list: to another that is set and has words due, or to the scheme's next week once it is
/// mastered.
std::optional<words::ListSummary> listAfter(storage::Files &files, const classroom::Player &player,
                                            const SpellingSetup &setup, spelling::Day today);

} // namespace play

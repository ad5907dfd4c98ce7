#pragma once

#include "lists/roles/roles.h"
#include "words/wordlist.h"

namespace lists {

enum class SkipReason { Heading, ColumnNames, Sentence, Dropped, NoWord, NoLetters, TooLong, Undecodable, Duplicate };

struct Skipped {
    int row = 0;
    int column = -1; ///< Negative for the whole row.
    int line = 0;
    SkipReason reason = SkipReason::NoWord;
    QString text;
};

/// The words under one heading.
struct Group {
    QString title;
    std::vector<words::Entry> entries;
};

struct Entries {
    words::WordList list;
    std::vector<Skipped> skipped;
    std::vector<Group> groups; ///< Empty unless there are several.
};

/// The last stage of reading a list. It tidies the words, and leaves out those that cannot be played and all but the
/// first of any duplicates.
Entries collectEntries(const Grid &grid, const Roles &roles);

} // namespace lists

#pragma once

#include "lists/patterns/items.h"
#include "words/wordlist.h"

namespace lists {

/// How much of a page is marked for the preview.
constexpr qsizetype mostMarked = 400'000;

enum class SkipReason { Heading, ColumnNames, Sentence, Dropped, NoWord, NoLetters, TooLong, Undecodable, Duplicate };

struct Skipped {
    int line = 0;
    SkipReason reason = SkipReason::NoWord;
    QString text;
};

/// What was made of a stretch of the page's text.
struct Marking {
    enum Kind : quint8 { Word, Clue, Sentence, LeftOut };

    qsizetype start = 0;
    qsizetype length = 0;
    int line = 0;
    Kind kind = Word;
    SkipReason reason = SkipReason::NoWord;
};

/// The words under one heading.
struct Group {
    QString title;
    std::vector<words::Entry> entries;
};

struct Entries {
    words::WordList list;
    std::vector<Skipped> skipped;
    std::vector<Group> groups;     ///< Empty unless there are several.
    std::vector<Marking> markings; ///< In the page's order.
};

/// The last stage of reading a list. It tidies the words, and leaves out those that cannot be played and all but the
/// first of any duplicates.
Entries collectEntries(const Page &page, const Items &items);

} // namespace lists

#pragma once

#include "core/result.h"
#include "hangman/wordlist.h"

#include <QCoreApplication>
#include <QStringList>

namespace lists {

constexpr qint64 maxListBytes = 20LL * 1024 * 1024;
constexpr int maxListEntries = 500'000;
constexpr int maxListCells = 4'000'000;
constexpr int maxLineLength = 3'000'000;

/// Why a whole file or text is refused.
enum class ListProblem {
    Missing,
    Unreadable,
    IsFolder,
    Empty,
    TooLarge,
    TooManyEntries,
    TooManyCells,
    LineTooLong,
    Binary,
    Spreadsheet,
    Document,
    Pdf,
    Archive,
    BrokenXml,
    XmlEntities,
    OtherXml,
    NoWords,
    NewerFormat,
};

struct ListRefusal {
    ListProblem problem;
    QString detail = {};
    int line = 0;
};

enum class SkipReason { Heading, ColumnNames, NoWord, NoLetters, TooLong, Duplicate, Sentence };

struct SkippedLine {
    int line = 0;
    SkipReason reason = SkipReason::NoWord;
    QString text;
};

/// What had to be assumed, and should be said.
enum class ListNote {
    Windows1252,
    ColumnsUnsure,
    PairsAsWords,
    PairsAsClues,
    ExtraColumns,
    SpacesSplit,
    UnclosedQuote
};

/// What was understood of a file or pasted text.
struct ListReading {
    hangman::WordList list;
    std::vector<SkippedLine> skipped;
    std::vector<ListNote> notes;
    bool hasTwoColumns = false;
};

using ListResult = core::Result<ListReading, ListRefusal>;

/// A word and its clue as they stand in the source, before they are tidied and checked.
struct RawEntry {
    int line = 0;
    QString word;
    QString clue;
};

/// What a reader of one kind of file hands on.
struct RawList {
    std::vector<RawEntry> entries;
    ListReading reading;

    void skip(int line, SkipReason reason, const QString &text)
    {
        reading.skipped.push_back({line, reason, text.left(200)});
    }
    void note(ListNote note)
    {
        if (std::ranges::count(reading.notes, note) == 0)
            reading.notes.push_back(note);
    }
};

/// The window and the tool both report on lists, so the wording is here for both.
class ListWording {
    Q_DECLARE_TR_FUNCTIONS(ListWording)
public:
    static QString of(const ListRefusal &refusal);
    static QString of(SkipReason reason);
    static QString of(ListNote note);
};

} // namespace lists

#pragma once

#include <QString>

namespace lists {

constexpr qint64 maxListBytes = 20LL * 1024 * 1024;
/// An office file wraps its text in several times as much markup.
constexpr qint64 maxUnpackedBytes = 100LL * 1024 * 1024;
constexpr int maxListEntries = 500'000;
constexpr int maxListCells = 4'000'000;
constexpr int maxLineLength = 3'000'000;
/// Of XML elements and of tables.
constexpr int maxNesting = 200;

/// Why a whole file or text is refused.
enum class ListProblem {
    Missing,
    Unreadable,
    IsFolder,
    Empty,
    TooLarge,
    TooLargeUnpacked,
    TooManyEntries,
    TooManyCells,
    TooManyPupils,
    LineTooLong,
    TooDeep,
    Binary,
    Spreadsheet,
    Document,
    Pdf,
    Archive,
    BrokenArchive,
    BrokenXml,
    BrokenJson,
    XmlEntities,
    OtherXml,
    UnknownEncoding,
    NoSuchSheet,
    NoSuchColumn,
    NoSuchExample,
    NoWordShown,
    NoWords,
    NewerFormat,
};

struct ListRefusal {
    ListProblem problem;
    QString detail = {};
    int line = 0;
};

} // namespace lists

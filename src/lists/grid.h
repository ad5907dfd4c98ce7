#pragma once

#include "core/result.h"
#include "lists/refusal.h"

#include <QMap>
#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace lists {

/// Besides these, a separator may be any text.
namespace separators {
inline const QString none = QStringLiteral("none");
inline const QString wideSpace = QStringLiteral("  ");
inline const QString lineBreak = QStringLiteral("\n");   ///< A word on one line, and its clue on the next.
inline const QString labelled = QStringLiteral("label"); ///< A label, and then a run of words.
} // namespace separators

/// What the user has settled. Whatever is empty is guessed. Sheets, columns and rows count from 0.
struct Choices {
    QByteArray encoding = {};
    QString separator = {};
    std::optional<int> sheet = {};
    std::optional<QList<int>> wordColumns = {};
    std::optional<QList<int>> clueColumns = {};
    QMap<int, bool> keptRows = {};
    QMap<int, bool> keptLines = {};
    bool isSwapped = false;
};

/// A guess that a person should confirm.
struct Doubt {
    enum Kind {
        Encoding,
        Sheet,
        SplitAtSpaces,
        ClueOnNextLine,
        Label,
        ClueOrWords,
        WordColumn,
        ClueColumn,
        PairAsClue,
        AllWords,
        Skipped,
        Kept
    };

    Kind kind;
    QString example = {};
    QString neighbour = {};
    QList<int> rows = {};        ///< For Skipped and Kept.
    QString otherSeparator = {}; ///< What to cut the lines at if the guess is wrong.
};

struct Row {
    /// What the source itself says of the row.
    enum Mark : quint8 { Plain, Item, Heading, Aside };

    int line = 0;
    QStringList cells;
    Mark mark = Plain;
    bool followsGap = false;

    int filledCells() const;
    QString firstFilled() const;
    QString text() const;
};

/// What every source is turned into: the cells as a person sees them, with no meaning given to them yet.
struct Grid {
    enum Shape : quint8 {
        Unknown,
        Items,    ///< Written as a run of words.
        Pairs,    ///< Written as a word and then its clue.
        Verbatim, ///< Made by a program: every row is a word and its clue, exactly as they stand.
    };

    std::vector<Row> rows = {};
    Shape shape = Unknown;
    QList<int> ignoredColumns = {};
    QString title = {};
    QString language = {};

    QByteArray encoding = {}; ///< Empty if the source has none to choose.
    bool isText = false;      ///< Whether a separator can be chosen.
    QStringList sheets = {};
    int sheet = 0;
    std::vector<Doubt> doubts = {};
};

using GridResult = core::Result<Grid, ListRefusal>;

/// Guesses are made from the first rows, so that their cost does not grow with the list.
std::span<const Row> sampleOf(const std::vector<Row> &rows, std::size_t from = 0);
bool hasLetter(QStringView text);
/// As separated by spaces.
int wordsIn(QStringView text);

} // namespace lists

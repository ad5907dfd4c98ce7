#pragma once

#include "core/result.h"
#include "lists/refusal.h"
#include "lists/signs.h"
#include "words/wordlist.h"
#include <QStringList>
#include <span>
#include <vector>

namespace lists {

/// A line of a page, or what a pattern has made of one or more. It points into the page's text.
struct Row {
    /// What the source itself says of it.
    enum Mark : quint8 { Plain, Item, Heading, Aside, Names };

    int line = 0;
    Mark mark = Plain;
    bool followsGap = false;
    QStringView whole = {};
    QStringView text = {}; ///< Without its number or bullet.
    Pieces cells = {};

    QStringView cell(qsizetype column) const
    {
        return column >= 0 && column < cells.size() ? cells[column] : QStringView();
    }
    int filledCells() const;
    QStringView firstFilled() const;
};
using Rows = std::vector<Row>;

enum class Shape : quint8 {
    Unknown,
    Items,    ///< Written as a run of words.
    Pairs,    ///< Written as a word and then its clue.
    Verbatim, ///< Made by a program: every row is a word, its clue and its sentence, exactly as they stand.
};

/// What every source is turned into: the text as a person sees it, with no meaning given to it yet.
struct Page {
    struct Style {
        int line;
        Row::Mark mark;
    };

    QString text = {};
    std::vector<Style> styles = {}; ///< One for each line, unless it is plain text.
    int firstLine = 1;
    bool isTable = false; ///< Its tabs are the borders of cells.
    QChar separator = {}; ///< What a text declares.
    Shape shape = Shape::Unknown;
    QList<int> ignoredColumns = {};
    QString title = {};
    QString language = {};
    QByteArray encoding = {}; ///< Empty if the source has none to choose.
    QString wordToCheck = {}; ///< If the encoding is in doubt.
    words::Recordings recordings = {};
    QStringList sheets = {};
    int sheet = 0;
    /// Why it could not be read as what it seemed to be. An example can still find words in its text.
    std::optional<ListRefusal> fault = {};

    /// Without cells it is an empty line.
    void add(int line, const QStringList &cells, Row::Mark mark = Row::Plain);
    /// Where each cell has several lines, they are columns of words.
    void addTableRow(int line, const QStringList &cells, Row::Mark mark = Row::Plain);
};
using PageResult = core::Result<Page, ListRefusal>;

/// Those that are not empty, each as one cell.
Rows linesOf(const Page &page);
/// Guesses are made from a few rows, so that their cost does not grow with the list.
std::span<const Row> sampleOf(std::span<const Row> rows, std::size_t from = 0);

} // namespace lists

#pragma once

#include "lists/page.h"

namespace lists {

/// A way to make a table of a page's lines.
struct Cut {
    enum Way : quint8 {
        Whole,     ///< Each line is one cell.
        Delimiter, ///< As CSV.
        AtSign,    ///< At that sign, or else at any that joins a word to its meaning.
        Labels,    ///< The same, with a heading before the sign and words after it.
        AtText,    ///< At the first place that has exactly that text.
        AtEvery,   ///< At every such place.
        Aligned,   ///< At wide spaces.
        Bracket,   ///< Before and after the first bracket.
        Script,    ///< Where Latin letters end or begin.
        Count,     ///< Before a closing number.
        Lines,     ///< So many lines make a row, or else a short line and the longer ones after it.
    };

    Way way = AtSign;
    QString sign = {};
    int columns = 2;
    QString betweenRows = {}; ///< If that is not the end of a line.
    int firstLine = 0;        ///< For Lines.
    bool isSure = true;
};

struct Table {
    Rows rows;
    Shape shape = Shape::Unknown;
    Cut cut = {};
    QStringView doubted = {}; ///< Something that could be cut otherwise.
};

/// `lines` may be any stretch of the page's.
Table cutLines(const Page &page, Rows lines, const Cut &cut);
/// What the user asked for by naming a separator.
Cut cutAt(const QString &separator, const Page &page, const Rows &lines);
/// The cut that explains most of the lines.
Cut guessCut(const Page &page, const Rows &lines);
/// Those that explain any of them, the likeliest first.
std::vector<Cut> likelyCuts(const Page &page, const Rows &lines);

} // namespace lists

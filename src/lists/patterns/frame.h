#pragma once

#include "lists/patterns/cut.h"

namespace lists {

/// What stands before, between and after a word and its clue, on one line or several.
struct Frame {
    struct Step {
        enum Kind : quint8 {
            Text, ///< A word or a sign.
            Number,
            Space,
            Wide,
            Turn, ///< A space at which the letters change to the case or script of `text`.
            Break,
            Any,
            Word,
            Clue,
        };
        Kind kind;
        QStringView text = {};
        /// A loose step stands for anything, or for the end of the line if it is the first after the entry.
        bool isLoose = false;
    };
    enum Reach : quint8 { Nearest, Turning, Furthest };

    std::vector<Step> steps = {};
    Row::Mark mark = Row::Plain; ///< Of an entry's first line.
    Reach reach = Nearest;       ///< Which of several places ends a piece.
    int wordCount = 1;           ///< For a word that only a space ends.
    bool isFloating = false;     ///< It may stand anywhere in a line, and several times.
    bool seeksLabel = false;     ///< Lines are passed over until one starts as the second part's does.
    bool isLabelled = false;     ///< A word in it comes round with every entry.
    bool wraps = false;          ///< The clue goes on until the next entry.
    int every = 1;               ///< Only every nth line can start an entry,
    int phase = 0;               ///< this far into each n.
    int placeInBlock = -1;       ///< Or only that line of each block.
};

struct FrameMatch {
    std::size_t firstLine;
    std::size_t lastLine;
    QStringView word = {};
    QStringView clue = {};
    qsizetype end = 0; ///< Of the entry, in its last line.
};

/// The frame around an entry, with only the signs that touch it held fast. Its steps point into the lines.
Frame frameAround(std::span<const Row> lines, const FrameMatch &entry, Frame manner);
std::vector<FrameMatch> matchesOf(const Frame &frame, std::span<const Row> lines);
/// A row of a word and its clue for each match, with the other lines set aside.
Table tableOf(const std::vector<FrameMatch> &matches, std::span<const Row> lines);

} // namespace lists

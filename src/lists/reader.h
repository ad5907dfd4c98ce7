#pragma once

#include "lists/entries.h"
#include "lists/sources/source.h"

namespace lists {

/// A guess that a person should confirm.
struct Doubt {
    enum Kind : quint8 { Encoding, Sheet, Pattern, LeftOut, Kept };

    Kind kind;
    QString example = {};
    QList<int> lines = {};  ///< For LeftOut and Kept.
    qsizetype position = 0; ///< Of the example in the page's text.
};

/// What was understood of a file or pasted text.
struct Reading : Entries {
    Page page;
    std::vector<Doubt> doubts;
};
using ListResult = core::Result<Reading, ListRefusal>;

/// The stages after the first. The list may come out empty, so that a preview can show why.
ListResult interpret(Page page, const Choices &choices = {});
/// All the stages. A list without words is refused.
ListResult readList(const Source &source, const Choices &choices = {});
/// The language that the list names, or that its letters tell of, or else the usual one.
QString languageOf(const words::WordList &list, const QString &usual);
/// Only the last stage, for a list that has been typed into the editor or stored. Lines count its entries from 1.
ListResult checkList(const words::WordList &list);
/// The list as CSV that is safe in a spreadsheet and that readList() reads back unchanged.
QByteArray exportList(const words::WordList &list);

} // namespace lists

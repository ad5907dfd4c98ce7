#pragma once

#include "lists/entries.h"
#include "lists/sources/source.h"

namespace lists {

/// What was understood of a file or pasted text, stage by stage.
struct Reading : Entries {
    Grid grid;
    Roles roles;
    std::vector<Doubt> doubts;
};

using ListResult = core::Result<Reading, ListRefusal>;

/// The stages after the first. The list may come out empty, so that a preview can show why.
ListResult interpret(Grid grid, const Choices &choices = {});
/// All the stages. A list without words is refused.
ListResult readList(const Source &source, const Choices &choices = {});
/// The language that the list names, or that its letters tell of, or else the usual one.
QString languageOf(const words::WordList &list, const QString &usual);
/// Only the last stage, for a list that has been typed into the editor or stored. Lines count its entries from 1.
ListResult checkList(const words::WordList &list);
/// The choices that follow from answering no; nothing if that leaves more than one way.
std::optional<Choices> choicesAgainst(const Doubt &doubt, const Reading &reading, Choices choices);

/// Changes one column's role, and whatever must change with it.
void giveRole(Choices &choices, const Roles &roles, int column, ColumnRole role);

/// The list as CSV that is safe in a spreadsheet and that readList() reads back unchanged.
QByteArray exportList(const words::WordList &list);

} // namespace lists

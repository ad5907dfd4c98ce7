#pragma once

#include "match/playroom.h"
#include "widgets/lists/listsource.h"

class QWidget;

namespace widgets {

/// What is to be done with a list now.
enum class ListUse : quint8 { Keep, Play, Practise };
using UseList = std::function<void(const hangman::SharedList &, ListUse)>;

/// Edits a list; one without an id is new. Words from the source are added to it and previewed.
void editWordList(match::Playroom &room, QWidget *parent, const hangman::WordList &list,
                  const std::optional<ListSource> &source, const UseList &saved);

} // namespace widgets

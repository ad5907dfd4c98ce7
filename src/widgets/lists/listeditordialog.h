#pragma once

#include "match/playroom.h"
#include "widgets/lists/listsource.h"

class QWidget;

namespace widgets {

/// Called with the list once it is saved, and whether it is to be played now.
using ListSaved = std::function<void(const hangman::SharedList &, bool)>;

/// Edits a list; one without an id is new. Words from the source are added to it and previewed.
void editWordList(match::Playroom &room, QWidget *parent, const hangman::WordList &list,
                  const std::optional<ListSource> &source, const ListSaved &saved);

} // namespace widgets

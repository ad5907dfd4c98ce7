#pragma once

#include "match/appmodel.h"
#include "widgets/lists/listsource.h"

class QWidget;

namespace widgets {

/// What is to be done with a list now.
enum class ListUse : quint8 { Keep, Play, Practise };
using UseList = std::function<void(const hangman::SharedList &, ListUse)>;

/// An empty list with an id of its own.
hangman::SharedList newList(const QString &language);

/// Words from the source are added to the list and previewed.
void editWordList(match::AppModel &app, QWidget *parent, const hangman::SharedList &list,
                  const std::optional<ListSource> &source, const UseList &saved);

} // namespace widgets

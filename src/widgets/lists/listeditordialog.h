#pragma once

#include "storage/listlibrary.h"
#include "storage/playerdirectory.h"
#include "widgets/lists/listsource.h"

class QWidget;

namespace widgets {

/// What is to be done with a list now.
enum class ListUse : quint8 { Keep, Play, Practise };
using UseList = std::function<void(const words::SharedList &, ListUse)>;

/// An empty list with an id of its own.
words::SharedList newList(const QString &language);

/// Words from the source are added to the list and previewed.
void editWordList(storage::ListLibrary &lists, const storage::PlayerDirectory &players, QWidget *parent,
                  const words::SharedList &list, const std::optional<ListSource> &source, const UseList &saved);

} // namespace widgets

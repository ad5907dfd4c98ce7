#pragma once

#include "storage/listlibrary.h"
#include "widgets/lists/listsource.h"

class QWidget;

namespace widgets {

/// What is to be done with a list now.
enum class ListUse : quint8 { Keep, Play, Practise };
/// One list, or those that a text was split into, in order.
using UseList = std::function<void(const std::vector<words::SharedList> &, ListUse)>;

enum class ListPurpose : quint8 { Play, Keep, Plan };

/// Where the editor was opened from, which decides its main button.
struct ListOccasion {
    ListPurpose purpose = ListPurpose::Play;
    bool canPlay = false;
    QString group = {}; ///< It tells this list from another group's of the same title.
};

/// An empty list with an id of its own.
words::SharedList newList(const QString &language);

/// Words from the source are added to the list and previewed.
void editWordList(storage::ListLibrary &lists, QWidget *parent, const words::SharedList &list,
                  const std::optional<ListSource> &source, const ListOccasion &occasion, const UseList &saved);

} // namespace widgets

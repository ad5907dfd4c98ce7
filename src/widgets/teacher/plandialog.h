#pragma once

#include "widgets/lists/listsource.h"
#include "widgets/teacher/classview.h"

class QWidget;

namespace widgets {

// Each plans from the view's chosen week on.

void askForWeek(const TeachersDesk &desk, const ClassView &view, QWidget *parent);
/// For all groups at once, from this week at the earliest.
void askForTerm(const TeachersDesk &desk, const ClassView &view, QWidget *parent);
/// Through the list editor. A text with several lists fills as many weeks. Without a source, the words are typed.
void planPasted(const TeachersDesk &desk, const ClassView &view, const classroom::Group &group, QWidget *parent,
                const std::optional<ListSource> &source, const std::function<void()> &planned);

} // namespace widgets

#pragma once

#include "classroom/lessons.h"
#include "storage/files.h"

namespace storage {

// What a teacher reads of a class, worked out from its plan, marks and tries.

/// With the days of practice in the weeks from `first` to `last`.
classroom::MarkBook markBookOf(Files &files, const std::vector<classroom::Group> &groups, classroom::Week first,
                               classroom::Week last);
/// From what the pupils wrote for that week's lists.
std::vector<classroom::Lesson> lessonsOf(Files &files, const std::vector<classroom::Group> &groups,
                                         classroom::Week week);

} // namespace storage

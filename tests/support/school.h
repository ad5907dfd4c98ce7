#pragma once

#include "app/appmodel.h"

namespace tests {

/// With a header, and a class and one of three groups for each.
QString registerOf(int pupils, const QString &className = QStringLiteral("3B"));
/// Class 3B in three groups, with the scheme planned from so many weeks ago, a mark for each of those weeks, and this
/// week's practice. Gives its id.
QString fillSchool(app::AppModel &app, int pupils, int weeksPast);
/// This week's, for that player's group.
void openTestFor(app::AppModel &app, const QString &name, bool isReadAloud = false);

} // namespace tests

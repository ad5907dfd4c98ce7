#pragma once

#include "widgets/teacher/classview.h"

#include <QCoreApplication>

namespace widgets {

/// The plan and the mark book in words.
class WeekWording {
    Q_DECLARE_TR_FUNCTIONS(WeekWording)

public:
    static QString dateOf(classroom::Week week);
    /// "this week", or "week of 11 Jan".
    static QString nameOf(classroom::Week week, const ClassView &view);
    static QString nameOf(const classroom::Group &group, const ClassView &view);
    static QString titleOf(const ClassView &view);
    /// Without the year that the scheme's titles start with.
    static QString briefTitleOf(const words::ListSummary &list);
    /// How that week is going, or went.
    static QString noteOn(const classroom::Group &group, classroom::Week week, const ClassView &view);
    static QString away() { return tr("away", "a pupil who missed a test"); }
    static QString of(const classroom::Mark &mark);
};

} // namespace widgets

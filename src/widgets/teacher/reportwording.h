#pragma once

#include "classroom/reports.h"

#include <QCoreApplication>

namespace widgets {

/// The class report in words.
class ReportWording {
    Q_DECLARE_TR_FUNCTIONS(ReportWording)

public:
    /// Who has not started, the hardest words and the commonest misspellings, where there are any.
    static QStringList summary(const classroom::ClassReport &report);
    static QByteArray csv(const classroom::ClassReport &report);
};

} // namespace widgets

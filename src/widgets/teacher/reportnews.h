#pragma once

#include "storage/reports.h"

#include <QCoreApplication>

namespace widgets {

/// The class report in words.
class ReportNews {
    Q_DECLARE_TR_FUNCTIONS(ReportNews)

public:
    /// Who has not started, the hardest words and the commonest misspellings, where there are any.
    static QStringList summary(const storage::ClassReport &report);
    static QByteArray csv(const storage::ClassReport &report);
};

} // namespace widgets

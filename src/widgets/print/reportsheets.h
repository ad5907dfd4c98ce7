#pragma once

#include "classroom/reports.h"
#include "widgets/print/sheet.h"

namespace widgets {

QString masteryRule();
void printProgress(Sheet &sheet, const QString &name, const classroom::ListProgress &progress);
void printClassReport(Sheet &sheet, const classroom::ClassReport &report);

} // namespace widgets

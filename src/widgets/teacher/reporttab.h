#pragma once

#include "match/appmodel.h"

class QWidget;

namespace widgets {

QWidget *makeReportTab(match::AppModel &app, QWidget *parent);

} // namespace widgets

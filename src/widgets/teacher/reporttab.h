#pragma once

#include "play/appmodel.h"

class QWidget;

namespace widgets {

QWidget *makeReportTab(play::AppModel &app, QWidget *parent);

} // namespace widgets

#pragma once

class QWidget;

namespace widgets {

void showAbout(QWidget *parent);

} // namespace widgets

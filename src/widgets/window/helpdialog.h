#pragma once

#include <QtGlobal>

class QWidget;

namespace widgets {

enum class HelpTopic : quint8 { Battleship, Hangman, Sharing, Shortcuts };

void showHelp(QWidget *parent, HelpTopic topic);

} // namespace widgets

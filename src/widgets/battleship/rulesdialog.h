#pragma once

#include "battleship/rules.h"

#include <functional>

class QWidget;

namespace widgets {

/// Hands on rules under which a fleet can be placed.
void askForRules(QWidget *parent, const battleship::Rules &initial,
                 const std::function<void(const battleship::Rules &)> &chosen);

} // namespace widgets

#pragma once

#include "storage/playerdirectory.h"
#include "widgets/lists/listsource.h"

class QWidget;

namespace widgets {

/// Shows who joins and who has left, and then enrols them. `className` is for pupils whose class the register does not
/// name.
void showRegister(
    storage::PlayerDirectory &players, QWidget *parent, const ListSource &source, const QString &className,
    const std::function<void()> &enrolled = [] {});

} // namespace widgets

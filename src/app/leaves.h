#pragma once

#include "app/appmodel.h"
#include "widgets/window/leaf.h"

namespace app {

class MainWindow;

/// Where the book lies open: at one of the two games, or at a leaf.
enum class Place : quint8 { Game, Cover, Who, MyPage, Statistics, Teacher };

/// Null for a game.
widgets::Leaf *makeLeaf(Place place, AppModel &app, MainWindow &window, QWidget *parent);

} // namespace app

#pragma once

#include "app/appmodel.h"
#include "widgets/window/leaf.h"

namespace app {

class MainWindow;

/// Where the book lies open: at one of the two games, or at a leaf.
enum class Place : quint8 { Game, Cover, Who, MyPage, Review, Statistics, Teacher };

/// Whether it belongs to whoever is playing.
constexpr bool isAPlayers(Place place)
{
    return place != Place::Cover && place != Place::Who && place != Place::Teacher;
}

/// Null for a game.
widgets::Leaf *makeLeaf(Place place, AppModel &app, MainWindow &window, QWidget *parent);

} // namespace app

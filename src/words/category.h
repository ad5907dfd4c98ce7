#pragma once

#include <cstdint>

namespace words {

/// What a chosen word is about. Each has a file of its name in resources/levels.
enum class Category : std::uint8_t {
    None,
    Animals,
    Plants,
    Food,
    Home,
    Clothes,
    Body,
    People,
    Feelings,
    Sport,
    Music,
    Art,
    Science,
    Sky,
    Land,
    Travel,
    Buildings,
    History,
    Tools,
    Actions,
    Qualities,
    Sayings
};

constexpr const char *nameOf(Category value)
{
    switch (value) {
    case Category::None: return "";
    case Category::Animals: return "animals";
    case Category::Plants: return "plants";
    case Category::Food: return "food";
    case Category::Home: return "home";
    case Category::Clothes: return "clothes";
    case Category::Body: return "body";
    case Category::People: return "people";
    case Category::Feelings: return "feelings";
    case Category::Sport: return "sport";
    case Category::Music: return "music";
    case Category::Art: return "art";
    case Category::Science: return "science";
    case Category::Sky: return "sky";
    case Category::Land: return "land";
    case Category::Travel: return "travel";
    case Category::Buildings: return "buildings";
    case Category::History: return "history";
    case Category::Tools: return "tools";
    case Category::Actions: return "actions";
    case Category::Qualities: return "qualities";
    case Category::Sayings: return "sayings";
    }
    return nullptr;
}

} // namespace words

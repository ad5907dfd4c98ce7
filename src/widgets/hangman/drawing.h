#pragma once

#include "core/names.h"
#include "widgets/hangman/parts.h"

namespace widgets {

enum class Drawing : quint8 { Gallows, Balloons };

constexpr const char *nameOf(Drawing drawing)
{
    switch (drawing) {
    case Drawing::Gallows: return "gallows";
    case Drawing::Balloons: return "balloons";
    }
    return nullptr;
}

/// How one guesser stands.
struct Plight {
    int lives = 6;
    int livesLeft = 6;
    bool hasWon = false;
    bool isComputer = false;

    int lost() const { return lives - livesLeft; }
    /// From a smile with all the lives to dismay with none.
    double worry() const { return hasWon ? -1 : -0.45 + 1.35 * lost() / lives; }
    bool operator==(const Plight &) const = default;
};

/// How many of the gallows drawing's ten strokes show. All of them do exactly when the last life is lost.
int gallowsStrokes(int lives, int lost);

/// The latest loss, or the escape, plays as `progress` goes to 1.
Parts gallowsParts(const Plight &plight, double progress);
Parts balloonsParts(const Plight &plight, double progress);

} // namespace widgets

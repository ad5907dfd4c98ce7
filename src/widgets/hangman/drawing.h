#pragma once

#include <QPainter>

namespace widgets {

enum class Drawing : quint8 { Gallows, Balloons };

/// How one guesser stands.
struct Plight {
    int lives = 6;
    int livesLeft = 6;
    bool hasWon = false;

    int lost() const { return lives - livesLeft; }
    bool operator==(const Plight &) const = default;
};

/// How many of the gallows drawing's ten strokes show. All of them do exactly when the last life is lost.
int gallowsStrokes(int lives, int lost);

/// Each paints in a space 100 wide and high, with the ground at 90. The latest loss appears as `progress` goes to 1.
void paintGallows(QPainter &painter, const Plight &plight, double progress);
void paintBalloons(QPainter &painter, const Plight &plight, double progress);

} // namespace widgets

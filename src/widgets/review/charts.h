#pragma once

#include "battleship/race.h"
#include "hangman/review.h"
#include "widgets/look/sketch.h"

#include <QCoreApplication>

namespace widgets {

/// A game's story as a picture. The key tells one game from another.
class Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)

public:
    /// The hits of both sides, shot by shot, with one shot of one side marked.
    static Picture race(const QString &key, const battleship::Race &race, const std::array<QString, 2> &names, int side,
                        int shot);
    /// How many words still fitted at each guess.
    static Picture narrowing(const QString &key, const std::vector<hangman::GuessReview> &guesses,
                             const words::Alphabet &alphabet, int current);

private:
    static void drawAxes(Pencil &pencil, const QString &up, const QString &along);
    static void drawTurningPoint(Pencil &pencil, QPointF point);
};

} // namespace widgets

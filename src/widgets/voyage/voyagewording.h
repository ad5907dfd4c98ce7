#pragma once

#include "battleship/voyage.h"
#include "widgets/window/resultcard.h"

#include <QCoreApplication>

namespace widgets {

/// The voyage in words.
class VoyageWording {
    Q_DECLARE_TR_FUNCTIONS(VoyageWording)

public:
    static QString nameOf(int stage);
    /// The one idea that it teaches.
    static QString ideaOf(int stage);
    static QString of(battleship::Goal goal);
    static QString briefly(battleship::Goal goal);
    /// With a goal that was missed, and the way on.
    static void addStars(Outcome &outcome, int stage, const battleship::Passage &passage);

private:
    static std::pair<QString, QString> wordsFor(int stage);
};

} // namespace widgets

#pragma once

#include "spelling/mistakes.h"
#include "spelling/sitting.h"

#include <QCoreApplication>

namespace widgets {

class SpellingWording {
    Q_DECLARE_TR_FUNCTIONS(SpellingWording)

public:
    static QString of(spelling::Stage stage);
    /// One short sentence for the child; empty if there is nothing to say.
    static QString of(const spelling::Mistake &mistake);
    /// Its name for an adult; empty likewise.
    static QString of(spelling::Mistake::Kind kind);
    /// How a finished sitting went.
    static QString summaryOf(const spelling::Sitting &sitting);
};

} // namespace widgets

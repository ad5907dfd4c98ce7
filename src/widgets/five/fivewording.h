#pragma once

#include "play/five/fivecontroller.h"
#include "widgets/controls/fitlabel.h"
#include "widgets/window/resultcard.h"

#include <QCoreApplication>

namespace widgets {

/// Puts Today's five into words.
class FiveWording {
    Q_DECLARE_TR_FUNCTIONS(FiveWording)

public:
    static QString title() { return tr("Today's five"); }
    static QString rules();
    /// For its card: how today's went, or else what it is.
    static QString briefly(const play::Achievements &achievements, QDate today);
    static QString soFar(const play::FiveRecord &record, QDate today);
    static QString parOf(const hangman::Five &game);
    /// What just happened and what to do next.
    static Message now(const hangman::Five &game);
    static Outcome outcome(const play::FiveRecord &record, const play::Achievements &achievements, QDate today);
    /// It has no word, letter or length.
    static QString toShare(const hangman::Five &game);

private:
    static QList<Figure> figuresOf(const hangman::Five &game);
};

} // namespace widgets

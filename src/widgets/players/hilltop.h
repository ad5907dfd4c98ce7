#pragma once

#include "classroom/player.h"
#include "widgets/look/sketch.h"

#include <QCoreApplication>

namespace widgets {

/// Who has the best Hangman score, drawn and in words.
class Hilltop {
    Q_DECLARE_TR_FUNCTIONS(Hilltop)
public:
    explicit Hilltop(const std::vector<classroom::Player> &players) : m_holder(classroom::hilltopHolder(players)) {}

    Picture picture() const;
    QString sentence() const;
    /// Which rounds count.
    static QString rule();

private:
    std::optional<classroom::Player> m_holder;
};

} // namespace widgets

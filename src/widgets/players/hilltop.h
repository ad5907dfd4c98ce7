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

    Picture picture() const { return pictureWith(m_holder ? m_holder->name : QString()); }
    /// With somebody on it, but no name.
    static Picture summit() { return pictureWith(QStringLiteral("1")); }
    QString sentence() const;
    /// Which rounds count.
    static QString rule();

private:
    static Picture pictureWith(const QString &name);

    std::optional<classroom::Player> m_holder;
};

} // namespace widgets

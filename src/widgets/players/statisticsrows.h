#pragma once

#include "classroom/player.h"
#include "core/gamekind.h"
#include "play/today/overview.h"
#include "widgets/controls/datatable.h"
#include "widgets/controls/figures.h"

#include <QCoreApplication>

namespace widgets {

/// The players' records as tables.
class StatisticsRows {
    Q_DECLARE_TR_FUNCTIONS(StatisticsRows)
public:
    using Players = std::vector<classroom::Player>;

    /// The Hangman tallies, each with its name.
    static QList<std::pair<QString, QString>> hangmanCategories();
    /// One player's totals over every kind of one game.
    static QList<Figure> headlines(const classroom::Player &player, core::GameKind game);
    static QList<Figure> wordShips(const classroom::Player &player);
    /// Without totals, the figures are dashes.
    static QList<Figure> spelling(const std::optional<play::SpellingTotals> &totals);
    static QList<Figure> puzzlesAndVoyage(const play::Achievements &achievements);
    static DataRows hangman(const Players &players, const QString &category);
    static DataRows battleship(const Players &players);
    static DataRows lastPlayers(const Players &players);
    /// One row for each tally of each player.
    static QByteArray csv(const Players &players);
    static QString emptyText();

private:
    /// The rules or mode, and the opponent.
    static std::pair<QString, QString> describe(const QString &category);
};

} // namespace widgets

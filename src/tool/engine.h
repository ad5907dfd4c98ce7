#pragma once

#include "battleship/ai/player.h"
#include "hangman/ai/solver.h"

#include <QStringList>

namespace tool {

/// The line protocol through which other programs play against the window's own computer players.
class Engine {
public:
    /// The list is loaded at the first Hangman question.
    explicit Engine(std::function<words::SharedList()> loadList) : m_loadList(std::move(loadList)) {}

    /// A bad or contradictory line gets "error REASON" and changes nothing.
    QString answer(const QString &line);

private:
    struct Game {
        battleship::Level level;
        quint64 seed;
        battleship::Observation seen;
        battleship::Habits habits;
        std::optional<battleship::Cell> aimed;
    };

    QString newGame(const QStringList &arguments);
    QString remember(const Game &game, const QStringList &arguments);
    QString guess(const QStringList &arguments);
    static QString report(Game &game, const QString &line);

    std::function<words::SharedList()> m_loadList;
    std::unique_ptr<hangman::Solver> m_solver;
    words::Letters m_keyboard;
    std::optional<Game> m_game;
    std::map<int, std::vector<battleship::Fleet>> m_remembered; ///< By the size of the board.
};

} // namespace tool

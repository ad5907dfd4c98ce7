#pragma once

#include "play/hangman/hangmancontroller.h"
#include "play/spelling/spellingcontroller.h"
#include "widgets/window/panel.h"

namespace widgets {

/// What New game asks before each game with words. All begin with the list and its level.
class WordPanels {
    Q_DECLARE_TR_FUNCTIONS(WordPanels)
public:
    WordPanels(Panel &panel, play::HangmanController &hangman, const storage::ListLibrary &lists)
        : m_panel(panel), m_hangman(hangman), m_lists(lists)
    {
    }

    void alone(hangman::Mode mode) const;
    void againstRival(hangman::Mode mode, storage::PlayerDirectory &players) const;
    void overNetwork() const;
    void spelling(play::SpellingController &controller) const;

private:
    using Setup = std::function<play::HangmanSetup()>;

    /// Each gives the setup as it stands when it is asked.
    Setup addWords(const std::shared_ptr<play::HangmanSetup> &setup, int rows = 1) const;
    Setup addRound(hangman::Mode mode, bool isRemote = false) const;

    Panel &m_panel;
    play::HangmanController &m_hangman;
    const storage::ListLibrary &m_lists;
};

} // namespace widgets

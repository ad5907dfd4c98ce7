#pragma once

#include "play/hangman/hangmancontroller.h"
#include "widgets/hangman/drawingchoice.h"
#include "widgets/window/matchview.h"

#include <QTimer>

namespace Ui {
class HangmanView;
}

namespace widgets {

class HangmanView : public MatchView {
    Q_OBJECT
public:
    HangmanView(play::HangmanController &controller, play::Session &session, storage::Settings &settings,
                const storage::PlayerDirectory &players, QWidget *parent);
    ~HangmanView() override;

private:
    void focusGame() override;
    Outcome outcome() const override;
    QRect resultPlace(bool isAside) const override;
    void arrangeForType() override;
    bool isStillShowingMoves() const override { return m_lastMove.isActive(); }
    void takeTyped(const QString &text) override;
    void showMatch(bool isNew) override;
    void connectControls();
    void showWord(bool isNew);
    void showGuessers(bool isNew);
    void showKeys();
    void showClue();
    void showControls();
    void playEffects();
    void submitSecret();
    bool isBeginner() const { return m_hangman.player().isBeginner; }
    /// Null for the moment between two matches.
    play::HangmanMatch *match() const { return m_hangman.match(); }

    play::HangmanController &m_hangman;
    std::unique_ptr<Ui::HangmanView> m_ui;
    std::size_t m_shownMoves = 0;
    /// Lets the last letter be painted before the result card is.
    QTimer m_lastMove;
};

} // namespace widgets

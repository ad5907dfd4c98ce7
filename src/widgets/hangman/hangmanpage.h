#pragma once

#include "match/hangman/hangmancontroller.h"
#include "widgets/hangman/drawing.h"
#include "widgets/window/page.h"

namespace Ui {
class HangmanPage;
}

namespace widgets {

class HangmanPage : public Page {
    Q_OBJECT
public:
    HangmanPage(match::HangmanController &controller, match::Session &session, const storage::PlayerDirectory &players,
                QWidget *parent);
    ~HangmanPage() override;

    void takeFocus() override;

    void setDrawing(Drawing drawing);
    /// The countdown runs only while it is.
    void setAttended(bool isAttended) override;

private:
    void takeTyped(const QString &text) override;
    void showMatch(bool isNew) override;
    void retranslate() override;
    void connectControls();
    void showWord(bool isNew);
    void showGuessers(bool isNew);
    void showKeys();
    void showClue();
    void showControls();
    void playEffects();
    void submitSecret();
    /// Null for the moment between two matches.
    match::HangmanMatch *match() const { return m_hangman.match(); }

    match::HangmanController &m_hangman;
    std::unique_ptr<Ui::HangmanPage> m_ui;
    Speech m_speech;
    std::optional<storage::Player> m_hilltop;
    std::size_t m_shownMoves = 0;
    bool m_isAttended = false;
};

} // namespace widgets

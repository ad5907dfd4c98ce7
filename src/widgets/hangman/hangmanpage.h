#pragma once

#include "widgets/common/page.h"
#include "widgets/hangman/drawing.h"

namespace Ui {
class HangmanPage;
}

namespace widgets {

class HangmanPage : public Page {
    Q_OBJECT
public:
    HangmanPage(match::Playroom &room, QWidget *parent);
    ~HangmanPage() override;

    void takeFocus() override;
    void type(const QString &text) override;
    void setDrawing(Drawing drawing);
    /// Whether the page is in front of the player. The countdown runs only then.
    void setAttended(bool isAttended);

private:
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
    match::HangmanMatch *match() const { return room().hangman().match(); }

    std::unique_ptr<Ui::HangmanPage> m_ui;
    Speech m_speech;
    std::optional<storage::Player> m_hilltop;
    std::size_t m_shownMoves = 0;
    bool m_isAttended = false;
};

} // namespace widgets

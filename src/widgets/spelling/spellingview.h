#pragma once

#include "play/spelling/spellingcontroller.h"
#include "widgets/controls/fitlabel.h"
#include "widgets/window/activityview.h"
#include "widgets/window/resultcard.h"

namespace Ui {
class SpellingView;
}

namespace widgets {

/// Spell it: look or listen, cover, write, check.
class SpellingView : public ActivityView {
    Q_OBJECT

public:
    SpellingView(play::SpellingController &controller, const storage::PlayerDirectory &players,
                 const storage::Settings &settings, QWidget *parent);
    ~SpellingView() override;

    void takeFocus() override;
    void type(const QString &text) override;
    void restart() override { m_spelling.startAgain(); }

private:
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

    void connectControls();
    void sizeType();
    void refresh() override;
    void showHeadings();
    void showWord();
    void showButtons();
    void showKeys();
    void showResult(bool isNews);
    void beginStep(bool isNewWord);
    Message instruction() const;
    void pressKey(const QString &text);
    void check();
    void say(const QString &word);
    void doWithoutVoice();
    void setStudying(bool isStudying);
    bool canHear() const;
    const spelling::Sitting &sitting() const { return m_spelling.record()->sitting; }

    play::SpellingController &m_spelling;
    const storage::PlayerDirectory &m_players;
    const storage::Settings &m_settings;
    std::unique_ptr<Ui::SpellingView> m_ui;
    Speech m_speech;
    QString m_voicelessLanguage;
    QString m_shownId;
    std::size_t m_shownMoves = 0;
    int m_shownPosition = 0;
    bool m_isStudying = false;
    bool m_isShifted = false;
};

} // namespace widgets

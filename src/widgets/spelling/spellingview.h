#pragma once

#include "play/spelling/spellingcontroller.h"
#include "widgets/controls/fitlabel.h"
#include "widgets/controls/speech.h"
#include "widgets/look/sketch.h"
#include "widgets/window/activityview.h"
#include "widgets/window/resultcard.h"

class QPushButton;

namespace Ui {
class SpellingView;
}

namespace widgets {

/// Spell it: meet, build or hear a word, write it and check it.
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
    void hideEvent(QHideEvent *event) override;
    void changeEvent(QEvent *event) override;

    void connectControls();
    void sizeType();
    void refresh() override;
    void showHeadings();
    void showWord();
    void showButtons();
    void showResult(bool isNews);
    void beginStep(bool isNewWord);
    Message instruction() const;
    /// Without any part that has a word of the test.
    Message shownInstruction() const;
    void label(QPushButton *button, const QString &text, const Picture &picture);
    void check();
    void leave();
    QString clue() const;
    void dictate(bool isNewWord);
    void say(const QList<Utterance> &parts);
    QList<Utterance> spokenInstruction() const;
    void setStudying(bool isStudying);

    bool isBuilding() const;
    const spelling::Sitting &sitting() const { return m_spelling.record()->sitting; }

    play::SpellingController &m_spelling;
    const storage::PlayerDirectory &m_players;
    const storage::Settings &m_settings;
    std::unique_ptr<Ui::SpellingView> m_ui;
    bool m_isHeard = true;  ///< Whether the latest word could be said.
    bool m_wasSaid = false; ///< Asking again then says it more slowly.
    QString m_shownId;
    std::size_t m_shownMoves = 0;
    int m_shownPosition = 0;
    bool m_isStudying = false;
};

} // namespace widgets

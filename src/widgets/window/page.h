#pragma once

#include "match/network/session.h"
#include "widgets/controls/audio.h"
#include "widgets/controls/fitlabel.h"
#include "widgets/look/confetti.h"

class QAbstractButton;
class QPushButton;

namespace widgets {

/// What the two pages have in common: following a controller, the line that tells what is happening, and Play again.
class Page : public QWidget {
    Q_OBJECT
public:
    /// Gives the focus to whatever the player needs next.
    virtual void takeFocus() = 0;
    /// Text typed while no field has the focus.
    void type(const QString &text);
    /// Whether the page is in front of the player.
    virtual void setAttended(bool) {}

Q_SIGNALS:
    void sounded(widgets::Sound::Effect effect);
    void reviewRequested();

protected:
    Page(match::MatchController &controller, match::Session &session, QWidget *parent);
    /// Text typed for the match, which exists.
    virtual void takeTyped(const QString &text) = 0;
    /// Call once the form is set up.
    void adoptControls(FitLabel *status, QPushButton *playAgain, QPushButton *review);
    /// Acts on a click, or on the key while the button is showing, unless there is no match.
    void onClick(QPushButton *button, const std::function<void()> &act, const QKeySequence &key = {});
    /// For buttons whose second click would do harm.
    void ignoreDoubleClicks(QAbstractButton *button);

    /// Shows the match, which exists. `isNew` tells that it was not on the page before.
    virtual void showMatch(bool isNew) = 0;
    virtual void retranslate() = 0;
    void refresh();

    /// The state of the game. It replaces a remark only when it changes.
    void report(const Message &message);
    void remark(const Message &message);
    /// Explains a refusal. True if there was none.
    bool accept(const validation::Accepted &input);

    /// Whether the match came to its end since it was last shown.
    bool hasJustSettled() const { return m_hasJustSettled; }
    /// Plays a win with confetti over this part of the page, or with none a loss.
    void playEnding(const QWidget *winner);

private:
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void openMatch();
    void showEnding(const match::Match &match);

    match::Session &m_session;
    QStringList m_typedAhead; ///< For the match that is on its way.
    match::MatchController &m_controller;
    FitLabel *m_status = nullptr;
    QPushButton *m_playAgain = nullptr;
    QPushButton *m_review = nullptr;
    Message m_reported;
    bool m_hasNews = false;
    QString m_shownId;
    bool m_wasSettled = false;
    bool m_hasJustSettled = false;
    Confetti m_confetti{this};
};

} // namespace widgets

#pragma once

#include "play/network/session.h"
#include "widgets/controls/fitlabel.h"
#include "widgets/window/activityview.h"
#include "widgets/window/resultcard.h"

namespace widgets {

/// What the two games' views have in common: the line that tells what is happening, and the result card.
class MatchView : public ActivityView {
    Q_OBJECT
public:
    void takeFocus() override;
    void type(const QString &text) override;
    void restart() override;
    void setAttended(bool isAttended) override;

protected:
    MatchView(play::MatchController &controller, play::Session &session, QWidget *parent);

    /// Call once the form is set up.
    void adoptForm(FitLabel *status);

    // Each of these is called only while there is a match.
    /// `isNew` tells that it was not on the page before.
    virtual void showMatch(bool isNew) = 0;
    virtual void focusGame() = 0;
    virtual void takeTyped(const QString &text) = 0;
    virtual Outcome outcome() const = 0;
    virtual QRect resultPlace(bool isAside) const = 0;
    /// The result waits for that. Call refresh() once it is over.
    virtual bool isStillShowingMoves() const { return false; }

    virtual void arrangeForType() {}
    void refresh() override;
    /// Whether the player is looking at the game itself.
    bool isAttended() const { return m_isAttended; }

    /// The state of the game. It replaces a remark only when it changes.
    void report(const Message &message);
    void remark(const Message &message);
    /// Goes back to the state of the game.
    void withdrawRemark() { m_status->setMessage(m_reported); }
    /// Explains a refusal. True if there was none.
    bool accept(const validation::Accepted &input);

private:
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

    void showResult(const play::Match &match, bool isNew);
    void playAgain();
    void arrange();
    void placeResult();

    play::MatchController &m_controller;
    play::Session &m_session;
    FitLabel *m_status = nullptr;
    ResultCard *m_result = nullptr;
    QStringList m_typedAhead; ///< For the match that is on its way.
    Message m_reported;
    bool m_hasNews = false;
    bool m_isAttended = false;
    QString m_shownId;
};

} // namespace widgets

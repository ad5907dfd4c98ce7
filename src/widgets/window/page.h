#pragma once

#include "play/network/session.h"
#include "widgets/controls/audio.h"
#include "widgets/controls/fitlabel.h"
#include "widgets/window/chooser.h"
#include "widgets/window/pastimeview.h"
#include "widgets/window/resultcard.h"

class QAbstractButton;
class QPushButton;

namespace widgets {

/// What the two pages have in common: following a controller, the line that tells what is happening, the result card
/// and New game.
class Page : public QWidget {
    Q_OBJECT
public:
    /// Gives the focus to whatever the player needs next.
    void takeFocus();
    /// Text typed while no field has the focus.
    void type(const QString &text);
    /// Whether the page is in front of the player.
    void setAttended(bool isAttended);
    /// Takes it over, and shows it in place of the game.
    void showChooser(Chooser *chooser);
    void closeChooser();
    using MakePastime = std::function<PastimeView *(play::Pastime, QWidget *)>;
    void setPastimeMaker(const MakePastime &make) { m_makePastime = make; }
    /// Null while the match is showing.
    PastimeView *pastime() const { return m_pastime; }

Q_SIGNALS:
    void sounded(widgets::Sound::Effect effect);
    void reviewRequested();
    void playersRequested();

protected:
    Page(play::MatchController &controller, play::Session &session, QWidget *parent);
    /// What the game's form is set up in. Its layout must be the book's two pages side by side.
    QWidget *table() const { return m_table; }
    /// Call once the form is set up.
    void adoptForm(FitLabel *status);
    /// Acts on a click, or on the key while the button is showing, unless there is no match.
    void onClick(QPushButton *button, const std::function<void()> &act, const QKeySequence &key = {});

    // Each of these is called only while there is a match.
    /// `isNew` tells that it was not on the page before.
    virtual void showMatch(bool isNew) = 0;
    virtual void focusGame() = 0;
    virtual void takeTyped(const QString &text) = 0;
    virtual Outcome outcome() const = 0;
    /// Within table().
    virtual QRect resultPlace(bool isAside) const = 0;
    /// The result waits for that. Call refresh() once it is over.
    virtual bool isStillShowingMoves() const { return false; }

    virtual void retranslate() = 0;
    virtual void arrangeForType() {}
    void refresh();
    /// Whether the player is looking at the game itself.
    bool isAttended() const { return m_isAttended && m_chooser == nullptr && m_pastime == nullptr; }

    /// The state of the game. It replaces a remark only when it changes.
    void report(const Message &message);
    void remark(const Message &message);
    /// Explains a refusal. True if there was none.
    bool accept(const validation::Accepted &input);

private:
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

    void openMatch();
    void followPastime();
    void showSpread();
    void showResult(const play::Match &match, bool isNew);
    void playAgain();
    void arrange();
    void placeResult();

    play::MatchController &m_controller;
    play::Session &m_session;
    QWidget *m_table;
    Chooser *m_chooser = nullptr;
    MakePastime m_makePastime;
    PastimeView *m_pastime = nullptr;
    play::Pastime m_shownPastime = play::Pastime::None;
    FitLabel *m_status = nullptr;
    ResultCard *m_result = nullptr;
    QStringList m_typedAhead; ///< For the match that is on its way.
    Message m_reported;
    bool m_hasNews = false;
    bool m_isAttended = false;
    QString m_shownId;
};

} // namespace widgets

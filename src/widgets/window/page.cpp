#include "widgets/window/page.h"

#include "widgets/controls/announce.h"
#include "widgets/controls/wording.h"

#include <QEvent>
#include <QPushButton>
#include <QShortcut>

namespace widgets {

Page::Page(match::MatchController &controller, match::Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_controller(controller)
{
    connect(&controller, &match::MatchController::changed, this, &Page::refresh);
    // Queued, as there is also no match for a moment between two.
    connect(&controller, &match::MatchController::replaced, this, &Page::openMatch, Qt::QueuedConnection);
    connect(&session, &match::Session::changed, this, &Page::refresh);
}

void Page::type(const QString &text)
{
    if (m_controller.isLoading())
        m_typedAhead << text;
    else if (m_controller.current() != nullptr)
        takeTyped(text);
}

void Page::adoptControls(FitLabel *status, QPushButton *playAgain, QPushButton *review)
{
    m_status = status;
    m_playAgain = playAgain;
    m_review = review;
    playAgain->hide();
    review->hide();
    ignoreDoubleClicks(playAgain);
    ignoreDoubleClicks(review);
    connect(review, &QPushButton::clicked, this, &Page::reviewRequested);
    onClick(playAgain, [this] {
        const match::Match *match = m_controller.current();
        if (!match->isOver())
            return;
        if (!match->isRemote())
            m_controller.playAgain();
        else if (m_session.state().hasRivalLeft || m_session.state().isOutOfStep)
            m_session.leave();
        else
            m_session.askToPlay();
    });
}

void Page::onClick(QPushButton *button, const std::function<void()> &act, const QKeySequence &key)
{
    connect(button, &QPushButton::clicked, this, [this, act] {
        if (m_controller.current() != nullptr && !m_controller.isLoading())
            act();
    });
    // A button forgets its own shortcut whenever its text is set.
    if (!key.isEmpty())
        connect(new QShortcut(key, button), &QShortcut::activated, button, &QPushButton::click);
}

void Page::ignoreDoubleClicks(QAbstractButton *button)
{
    button->installEventFilter(this);
}

bool Page::eventFilter(QObject *, QEvent *event)
{
    return event->type() == QEvent::MouseButtonDblClick;
}

void Page::openMatch()
{
    // A page that is not looked at costs nothing.
    if (isVisible())
        m_controller.open();
    for (const QString &text : std::exchange(m_typedAhead, {}))
        type(text);
}

void Page::showEvent(QShowEvent *)
{
    openMatch();
    m_hasNews = true;
    refresh();
}

void Page::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        retranslate();
        refresh();
    }
}

void Page::refresh()
{
    const match::Match *match = m_controller.current();
    if (match == nullptr)
        return;
    const bool isNew = std::exchange(m_shownId, match->id()) != match->id();
    // Guarded, as a smaller grid deletes some of its buttons.
    const QPointer<const QWidget> focused = window()->focusWidget();
    const bool hadFocus = focused == nullptr || isAncestorOf(focused);
    const bool wasOver = !m_playAgain->isHidden();
    if (isNew)
        m_reported = {};
    m_hasJustSettled = !std::exchange(m_wasSettled, match->isSettled()) && match->isSettled() && !isNew;
    showEnding(*match);
    showMatch(isNew);
    const bool lostFocus = focused != nullptr && (!focused->isVisible() || !focused->isEnabled());
    if (isVisible() && (isNew || (hadFocus && (lostFocus || wasOver != match->isOver()))))
        takeFocus();
    // Announced last, once the focus is where it will stay.
    if (std::exchange(m_hasNews, false))
        announce(this, m_status->text());
}

void Page::showEnding(const match::Match &match)
{
    m_playAgain->setVisible(match.isOver());
    m_review->setVisible(match.isOver());
    m_review->setEnabled(match.isSettled() && match.hasBegun());
}

void Page::playEnding(const QWidget *winner)
{
    if (winner != nullptr)
        m_confetti.burstOver(winner);
    Q_EMIT sounded(winner != nullptr ? Sound::Win : Sound::Lose);
}

void Page::report(const Message &message)
{
    if (std::exchange(m_reported, message) == message)
        return;
    m_status->setMessage(message);
    m_hasNews = true;
}

void Page::remark(const Message &message)
{
    m_status->setMessage(message);
    announce(this, message.joined());
}

bool Page::accept(const validation::Accepted &input)
{
    if (input)
        return true;
    // The result stays in view, whatever is clicked after the end.
    const QString why = Wording::of(input.error());
    remark(input.error().problem == validation::Problem::GameOver
               ? Message{m_reported.headline, m_reported.detail + u' ' + why}
               : Message{why, {}, true});
    return false;
}

} // namespace widgets

#include "widgets/window/matchview.h"

#include "widgets/controls/announce.h"
#include "widgets/controls/buttongrid.h"
#include "widgets/controls/wording.h"

#include <QEvent>
#include <QLayout>

namespace widgets {

MatchView::MatchView(play::MatchController &controller, play::Session &session, QWidget *parent)
    : ActivityView(controller, parent), m_controller(controller), m_session(session)
{
    connect(&session, &play::Session::changed, this, &MatchView::refresh);
    connect(
        &controller, &play::Activity::replaced, this,
        [this] {
            for (const QString &text : std::exchange(m_typedAhead, {}))
                type(text);
        },
        Qt::QueuedConnection);
}

void MatchView::restart()
{
    const play::Match *match = m_controller.current();
    if (match == nullptr)
        return;
    if (match->isRemote())
        m_session.askToPlay();
    else if (match->isAtStake())
        askToConfirm(this, tr("Start another game? This one counts as given up."), tr("Start again"),
                     [this] { m_controller.playAgain(); });
    else
        m_controller.playAgain();
}

void MatchView::adoptForm(FitLabel *status)
{
    m_status = status;
    status->setProminent();
    status->setMuted(false);
    m_result = new ResultCard(this);
    connect(m_result, &ResultCard::reviewChosen, this, &MatchView::reviewRequested);
    connect(m_result, &ResultCard::playAgainChosen, this, &MatchView::playAgain);
    connect(m_result, &ResultCard::asideChanged, this, &MatchView::placeResult);
}

void MatchView::playAgain()
{
    const play::Match *match = m_controller.current();
    if (match == nullptr || !match->isOver() || m_controller.isLoading())
        return;
    if (!match->isRemote())
        m_controller.playAgain();
    else if (m_session.state().hasRivalLeft || m_session.state().isOutOfStep)
        m_session.leave();
    else
        m_session.askToPlay();
}

void MatchView::takeFocus()
{
    if (!m_result->isHidden())
        m_result->takeFocus();
    else if (m_controller.current() != nullptr)
        focusGame();
}

void MatchView::type(const QString &text)
{
    if (m_controller.isLoading())
        m_typedAhead << text;
    else if (m_controller.current() != nullptr)
        takeTyped(text);
}

void MatchView::setAttended(bool isAttended)
{
    if (std::exchange(m_isAttended, isAttended) != isAttended)
        refresh();
}

void MatchView::showEvent(QShowEvent *)
{
    m_hasNews = true;
    refresh();
}

void MatchView::resizeEvent(QResizeEvent *)
{
    arrange();
}

void MatchView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange && m_result != nullptr)
        arrange();
}

void MatchView::arrange()
{
    arrangeForType();
    placeResult();
}

void MatchView::placeResult()
{
    if (m_result->isHidden())
        return;
    layout()->activate();
    m_result->placeIn(resultPlace(m_result->isAside()));
    // Once more when the layouts inside have followed.
    QMetaObject::invokeMethod(
        this, [this] { m_result->placeIn(resultPlace(m_result->isAside())); }, Qt::QueuedConnection);
}

void MatchView::refresh()
{
    const play::Match *match = m_controller.current();
    if (match == nullptr)
        return;
    const bool isNew = std::exchange(m_shownId, match->id()) != match->id();
    // Guarded, as a smaller grid deletes some of its buttons.
    const QPointer<const QWidget> focused = window()->focusWidget();
    const bool hadFocus = focused == nullptr || isAncestorOf(focused);
    const bool hadResult = !m_result->isHidden();
    if (isNew)
        m_reported = {};
    showMatch(isNew);
    showResult(*match, isNew);
    if (isHidden())
        return;
    const bool lostFocus = focused != nullptr && (!focused->isVisible() || !focused->isEnabled());
    // Qt hands on a hidden button's focus as if Tab had been pressed.
    if (lostFocus)
        for (ButtonGrid *grid : findChildren<ButtonGrid *>())
            grid->hideCursor();
    if (isVisible() && (isNew || (hadFocus && (lostFocus || hadResult == m_result->isHidden()))))
        takeFocus();
    // Announced last, once the focus is where it will stay.
    if (!(match->isOver() && isStillShowingMoves()) && std::exchange(m_hasNews, false))
        announce(this, m_result->isHidden() ? m_status->text() : m_status->text() + u' ' + m_result->accessibleName());
}

void MatchView::showResult(const play::Match &match, bool isNew)
{
    if (!match.isSettled() || isStillShowingMoves()) {
        m_result->hide();
        return;
    }
    const Outcome result = outcome();
    m_result->display(result, match.hasBegun());
    if (!m_result->isHidden() && !isNew)
        return;
    m_result->present(!isNew);
    m_hasNews = true;
    if (!isNew)
        Q_EMIT sounded(result.kind == Outcome::Kind::Won ? Sound::Win : Sound::Lose);
}

void MatchView::report(const Message &message)
{
    if (std::exchange(m_reported, message) == message)
        return;
    m_status->setMessage(message);
    m_hasNews = true;
}

void MatchView::remark(const Message &message)
{
    m_status->setMessage(message);
    announce(this, message.joined());
}

bool MatchView::accept(const validation::Accepted &input)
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

#include "widgets/window/page.h"

#include "widgets/controls/announce.h"
#include "widgets/controls/buttongrid.h"
#include "widgets/controls/wording.h"
#include "widgets/look/book.h"

#include <QEvent>
#include <QLayout>
#include <QPushButton>
#include <QShortcut>

namespace widgets {

Page::Page(play::MatchController &controller, play::Session &session, QWidget *parent)
    : QWidget(parent), m_controller(controller), m_session(session), m_table(new QWidget(this))
{
    connect(&controller, &play::MatchController::changed, this, &Page::refresh);
    connect(&controller, &play::MatchController::replaced, this, &Page::closeChooser);
    connect(&controller, &play::MatchController::pastimeChosen, this, [this] {
        refresh();
        closeChooser();
    });
    // Queued, as there is also no match for a moment between two.
    connect(&controller, &play::MatchController::replaced, this, &Page::openMatch, Qt::QueuedConnection);
    connect(&session, &play::Session::changed, this, &Page::refresh);
}

void Page::adoptForm(FitLabel *status)
{
    m_status = status;
    status->setProminent();
    status->setMuted(false);
    m_result = new ResultCard(m_table);
    connect(m_result, &ResultCard::reviewChosen, this, &Page::reviewRequested);
    connect(m_result, &ResultCard::playAgainChosen, this, &Page::playAgain);
    connect(m_result, &ResultCard::asideChanged, this, &Page::placeResult);
}

void Page::playAgain()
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

void Page::takeFocus()
{
    if (m_chooser != nullptr)
        m_chooser->takeFocus();
    else if (m_pastime != nullptr)
        m_pastime->takeFocus();
    else if (!m_result->isHidden())
        m_result->takeFocus();
    else if (m_controller.current() != nullptr)
        focusGame();
}

void Page::type(const QString &text)
{
    if (m_pastime != nullptr && m_chooser == nullptr)
        m_pastime->type(text);
    else if (m_controller.isLoading())
        m_typedAhead << text;
    else if (m_controller.current() != nullptr && m_chooser == nullptr)
        takeTyped(text);
}

void Page::setAttended(bool isAttended)
{
    if (std::exchange(m_isAttended, isAttended) != isAttended)
        refresh();
}

void Page::showChooser(Chooser *chooser)
{
    delete std::exchange(m_chooser, chooser);
    connect(chooser, &Chooser::cancelled, this, &Page::closeChooser);
    if (const play::Match *waiting = m_controller.current();
        m_pastime != nullptr && waiting != nullptr && waiting->isUnderWay())
        chooser->offerWayBack([this] { m_controller.setPastime(play::Pastime::None); });
    arrange();
    chooser->show();
    chooser->takeFocus();
    showSpread();
    refresh();
}

void Page::showSpread()
{
    m_table->setVisible(m_chooser == nullptr && m_pastime == nullptr);
    if (m_pastime != nullptr)
        m_pastime->setVisible(m_chooser == nullptr);
}

void Page::followPastime()
{
    if (std::exchange(m_shownPastime, m_controller.pastime()) == m_controller.pastime())
        return;
    if (m_pastime != nullptr) {
        m_pastime->hide();
        m_pastime->deleteLater();
    }
    m_pastime = m_makePastime(m_shownPastime, this);
    if (m_pastime != nullptr) {
        connect(m_pastime, &PastimeView::sounded, this, &Page::sounded);
        connect(m_pastime, &PastimeView::playersRequested, this, &Page::playersRequested);
    }
    m_hasNews = true;
    arrange();
    showSpread();
    if (isVisible())
        takeFocus();
}

void Page::closeChooser()
{
    if (m_chooser == nullptr)
        return;
    Chooser *chooser = std::exchange(m_chooser, nullptr);
    showSpread();
    chooser->hide();
    chooser->deleteLater();
    m_hasNews = true;
    refresh();
    if (isVisible())
        takeFocus();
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

void Page::resizeEvent(QResizeEvent *)
{
    arrange();
}

void Page::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange && m_result != nullptr)
        arrange();
    if (event->type() == QEvent::LanguageChange) {
        closeChooser();
        // A pastime is made afresh, in the new language.
        if (m_pastime != nullptr)
            m_shownPastime = play::Pastime::None;
        retranslate();
        refresh();
    }
}

void Page::arrange()
{
    const Spread spread(size(), fontMetrics().height());
    arrangeForType();
    for (QWidget *pages : std::initializer_list<QWidget *>{m_table, m_chooser, m_pastime})
        if (pages != nullptr) {
            pages->layout()->setContentsMargins(spread.outer, spread.top, spread.outer, spread.bottom);
            pages->layout()->setSpacing(spread.gutter);
            pages->setGeometry(rect());
        }
    placeResult();
}

void Page::placeResult()
{
    if (m_result->isHidden())
        return;
    m_table->layout()->activate();
    m_result->placeIn(resultPlace(m_result->isAside()));
    // Once more when the layouts inside have followed.
    QMetaObject::invokeMethod(
        this, [this] { m_result->placeIn(resultPlace(m_result->isAside())); }, Qt::QueuedConnection);
}

void Page::refresh()
{
    followPastime();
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
    if (m_pastime != nullptr)
        return;
    const bool lostFocus = focused != nullptr && (!focused->isVisible() || !focused->isEnabled());
    // Qt hands on a hidden button's focus as if Tab had been pressed.
    if (lostFocus)
        for (ButtonGrid *grid : m_table->findChildren<ButtonGrid *>())
            grid->hideCursor();
    if (isVisible() && (isNew || (hadFocus && (lostFocus || hadResult == m_result->isHidden()))))
        takeFocus();
    // Announced last, once the focus is where it will stay.
    if (m_chooser == nullptr && !(match->isOver() && isStillShowingMoves()) && std::exchange(m_hasNews, false))
        announce(this, m_status->text());
}

void Page::showResult(const play::Match &match, bool isNew)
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
    if (!isNew)
        Q_EMIT sounded(result.kind == Outcome::Kind::Won ? Sound::Win : Sound::Lose);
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

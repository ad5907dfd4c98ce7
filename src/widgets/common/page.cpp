#include "widgets/common/page.h"

#include "widgets/common/announce.h"
#include "widgets/common/wording.h"

#include <QEvent>
#include <QPushButton>
#include <QShortcut>

namespace widgets {

Page::Page(match::Playroom &room, storage::GameKind game, QWidget *parent)
    : QWidget(parent), m_room(room), m_table(room.table(game))
{
    connect(&m_table, &match::Table::changed, this, &Page::refresh);
    // Queued, as a table is also empty for a moment between two matches.
    connect(&m_table, &match::Table::replaced, this, &Page::openTable, Qt::QueuedConnection);
    connect(&room, &match::Playroom::playerChanged, this, &Page::openTable);
    connect(&room.session(), &match::Session::changed, this, &Page::refresh);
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
        const match::Match *match = m_table.current();
        if (!match->isOver())
            return;
        if (!match->isRemote())
            m_table.playAgain();
        else if (m_room.session().hasRivalLeft())
            m_room.session().leave();
        else
            m_room.session().askToPlay();
    });
}

void Page::onClick(QPushButton *button, const std::function<void()> &act, const QKeySequence &key)
{
    connect(button, &QPushButton::clicked, this, [this, act] {
        if (m_table.current() != nullptr)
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

void Page::openTable()
{
    // A page that is not looked at costs nothing.
    if (isVisible())
        m_table.open();
}

void Page::showEvent(QShowEvent *)
{
    openTable();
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
    const match::Match *match = m_table.current();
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

bool Page::accept(const match::Verdict &verdict)
{
    if (!verdict)
        return true;
    // The result stays in view, whatever is clicked after the end.
    const bool isOver = verdict->problem == validation::Problem::GameOver;
    remark(isOver ? Message{m_reported.headline, m_reported.detail + u' ' + Wording::of(*verdict)}
                  : Message{Wording::of(*verdict), {}, true});
    return false;
}

} // namespace widgets

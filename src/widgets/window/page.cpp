#include "widgets/window/page.h"

#include "widgets/look/book.h"
#include <QEvent>
#include <QLayout>

namespace widgets {

Page::Page(const play::Navigator &navigator, play::MatchController &match, MakeView makeView, QWidget *parent)
    : QWidget(parent), m_navigator(navigator), m_match(match), m_makeView(std::move(makeView))
{
    connect(&navigator, &play::Navigator::changed, this, &Page::follow);
    // Queued, as there is also nothing for a moment between two games.
    connect(&navigator, &play::Navigator::changed, this, &Page::open, Qt::QueuedConnection);
    connect(&match, &play::Activity::replaced, this, &Page::closeChooser);
    connect(&navigator, &play::Navigator::chosen, this, [this](core::GameKind page) {
        if (page == m_match.page())
            closeChooser();
    });
    follow();
}

ActivityView *Page::viewOf(const play::Activity &activity)
{
    if (!m_views.contains(&activity)) {
        m_views[&activity] = m_makeView(activity, this);
        arrange();
    }
    return m_views[&activity];
}

void Page::follow()
{
    ActivityView *shown = viewOf(m_navigator.shown(m_match.page()));
    const bool isOther = std::exchange(m_view, shown) != shown;
    for (const auto &[activity, view] : m_views) {
        view->setVisible(view == shown && m_chooser == nullptr);
        view->setAttended(m_isAttended && !view->isHidden());
    }
    if (isOther && isVisible())
        takeFocus();
}

/// A page that is not looked at costs nothing. Its match waits behind whatever else it shows.
void Page::open()
{
    if (!isVisible())
        return;
    play::Activity &shown = m_navigator.shown(m_match.page());
    if (!shown.isPressing())
        m_match.open();
    shown.open();
}

void Page::takeFocus()
{
    m_chooser != nullptr ? m_chooser->takeFocus() : m_view->takeFocus();
}

void Page::type(const QString &text)
{
    if (m_chooser == nullptr)
        m_view->type(text);
}

void Page::setAttended(bool isAttended)
{
    m_isAttended = isAttended;
    follow();
}

void Page::showChooser(Chooser *chooser)
{
    delete std::exchange(m_chooser, chooser);
    connect(chooser, &Chooser::cancelled, this, &Page::closeChooser);
    if (&m_navigator.shown(m_match.page()) != &m_match && m_match.isOpen() && m_match.current()->isUnderWay())
        chooser->offerWayBack([this] { m_match.show(); });
    arrange();
    chooser->show();
    chooser->takeFocus();
    follow();
}

void Page::closeChooser()
{
    if (m_chooser == nullptr)
        return;
    Chooser *chooser = std::exchange(m_chooser, nullptr);
    follow();
    chooser->hide();
    chooser->deleteLater();
    if (isVisible())
        takeFocus();
}

bool Page::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::Show: open(); break;
    case QEvent::Resize:
    case QEvent::FontChange: arrange(); break;
    // The views are made afresh, in the new language.
    case QEvent::LanguageChange:
        closeChooser();
        for (const auto &[activity, view] : std::exchange(m_views, {})) {
            // Or it and its successor would take turns to start and stop a countdown, without end.
            activity->disconnect(view);
            view->hide();
            view->deleteLater();
        }
        follow();
        break;
    default: break;
    }
    return QWidget::event(event);
}

void Page::arrange()
{
    const Spread spread(size(), fontMetrics().height());
    for (QWidget *pages : findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        pages->layout()->setContentsMargins(spread.outer, spread.top, spread.outer, spread.bottom);
        pages->layout()->setSpacing(spread.gutter);
        pages->setGeometry(rect());
    }
}

} // namespace widgets

#include "widgets/controls/buttongrid.h"

#include <QAccessible>
#include <QApplication>
#include <QKeyEvent>

#include <algorithm>

namespace widgets {
namespace {

class InvisibleButton : public QAbstractButton {
public:
    explicit InvisibleButton(QWidget *grid) : QAbstractButton(grid)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setAttribute(Qt::WA_InputMethodEnabled, grid->testAttribute(Qt::WA_InputMethodEnabled));
        setFocusPolicy(Qt::ClickFocus);
        setUpdatesEnabled(false);
    }

private:
    void paintEvent(QPaintEvent *) override {}
    void keyPressEvent(QKeyEvent *event) override { event->ignore(); }
    void inputMethodEvent(QInputMethodEvent *event) override { QApplication::sendEvent(parent(), event); }
};

} // namespace

ButtonGrid::ButtonGrid(QWidget *parent) : QWidget(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void ButtonGrid::setCount(int count)
{
    if (count == this->count())
        return;
    if (m_current >= count)
        setCurrentIndex(0);
    m_hovered = -1;
    for (; this->count() > count; m_buttons.pop_back())
        delete m_buttons.back();
    while (this->count() < count) {
        auto *button = new InvisibleButton(this);
        connect(button, &QAbstractButton::clicked, this, [this, index = this->count()] { Q_EMIT pressed(index); });
        button->installEventFilter(this);
        button->show();
        m_buttons.push_back(button);
    }
    if (hasFocus())
        setCurrentIndex(m_current);
}

void ButtonGrid::placeButtons()
{
    for (int index = 0; index < count(); ++index)
        button(index)->setGeometry(boxOf(index).toRect());
}

void ButtonGrid::updateButton(int index)
{
    if (index >= 0 && index < count())
        update(boxOf(index).toAlignedRect().adjusted(-4, -4, 4, 4));
}

void ButtonGrid::setCurrentIndex(int index)
{
    updateButton(std::exchange(m_current, index));
    updateButton(index);
    if (index < count() && isAncestorOf(window()->focusWidget()))
        button(index)->setFocus();
}

void ButtonGrid::hideCursor()
{
    m_usesKeyboard = false;
    updateButton(m_current);
}

bool ButtonGrid::showsFocus() const
{
    return m_usesKeyboard && m_current < count() && button(m_current)->hasFocus();
}

int ButtonGrid::indexAt(QPointF position) const
{
    for (int index = 0; index < count(); ++index)
        if (boxOf(index).contains(position))
            return index;
    return -1;
}

bool ButtonGrid::eventFilter(QObject *watched, QEvent *event)
{
    // A screen reader may focus any button directly.
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        updateButton(m_current);
        if (const auto found = std::ranges::find(m_buttons, watched);
            found != m_buttons.end() && event->type() == QEvent::FocusIn)
            m_current = static_cast<int>(found - m_buttons.begin());
        updateButton(m_current);
    }
    return false;
}

void ButtonGrid::focusInEvent(QFocusEvent *event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_usesKeyboard = true;
    // Queued, or a screen reader would hear of the button first and then stay on the grid.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (hasFocus())
                focusCurrent();
        },
        Qt::QueuedConnection);
}

void ButtonGrid::focusCurrent()
{
    (m_current < count() ? static_cast<QWidget *>(button(m_current)) : this)->setFocus();
}

bool ButtonGrid::focusNextPrevChild(bool isForwards)
{
    // The buttons are not in the tab order, so Tab must set out from the grid itself.
    setFocus();
    return QWidget::focusNextPrevChild(isForwards);
}

void ButtonGrid::keyPressEvent(QKeyEvent *event)
{
    const int rowStart = m_current - m_current % columns();
    const int rowEnd = std::min(rowStart + columns(), count()) - 1;
    int next = 0;
    switch (count() == 0 ? 0 : event->key()) {
    case Qt::Key_Left: next = std::max(rowStart, m_current - 1); break;
    case Qt::Key_Right: next = std::min(rowEnd, m_current + 1); break;
    case Qt::Key_Up: next = rowStart > 0 ? m_current - columns() : m_current; break;
    case Qt::Key_Down: next = rowEnd + 1 < count() ? std::min(count() - 1, m_current + columns()) : m_current; break;
    case Qt::Key_Home: next = rowStart; break;
    case Qt::Key_End: next = rowEnd; break;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // A stray press only shows the cursor. With a screen reader, the place has been spoken.
        updateButton(m_current);
        if ((std::exchange(m_usesKeyboard, true) || QAccessible::isActive()) && !event->isAutoRepeat())
            Q_EMIT pressed(m_current);
        return;
    default: event->ignore(); return;
    }
    m_usesKeyboard = true;
    updateButton(m_hovered);
    setCurrentIndex(next);
}

void ButtonGrid::mousePressEvent(QMouseEvent *event)
{
    m_usesKeyboard = false;
    if (const int index = indexAt(event->position()); index >= 0) {
        setCurrentIndex(index);
        button(index)->setFocus();
    }
}

void ButtonGrid::mouseDoubleClickEvent(QMouseEvent *)
{
    // The first click has done the work; a second would only be refused, and hide the first one's message.
}

void ButtonGrid::mouseMoveEvent(QMouseEvent *event)
{
    hover(indexAt(event->position()));
}

void ButtonGrid::leaveEvent(QEvent *)
{
    hover(-1);
}

void ButtonGrid::hover(int index)
{
    if (index == m_hovered)
        return;
    if (index >= 0 && m_hovered >= 0)
        hideCursor();
    updateButton(std::exchange(m_hovered, index));
    updateButton(index);
}

void ButtonGrid::resizeEvent(QResizeEvent *)
{
    placeButtons();
}

} // namespace widgets

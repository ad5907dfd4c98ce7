#include "widgets/controls/clickguard.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QMouseEvent>
#include <QPointer>
#include <QWidget>

namespace widgets {
namespace {

/// Watches its button, and for a moment after a click the whole program.
class ClickGuard : public QObject {
public:
    using QObject::QObject;

    void guard(QPoint position)
    {
        constexpr int slowestDoubleClickMs = 900;
        m_position = position;
        m_guarding.setRemainingTime(slowestDoubleClickMs);
        QApplication::instance()->installEventFilter(this);
    }

private:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        constexpr int wobblePixels = 12;
        const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
        if (!watched->isWidgetType() || (!isPress && event->type() != QEvent::MouseButtonRelease))
            return false;
        const QPoint position = static_cast<QMouseEvent *>(event)->globalPosition().toPoint();
        const bool isRepeat = !m_guarding.hasExpired() && (position - m_position).manhattanLength() <= wobblePixels;
        if (isPress && !isRepeat) {
            m_guarding = {};
            QApplication::instance()->removeEventFilter(this);
        } else if (!isPress && !isRepeat && watched == parent()) {
            guard(position);
        }
        return isPress && isRepeat;
    }

    QPoint m_position;
    QDeadlineTimer m_guarding;
};

class DoubleClickFilter : public QObject {
public:
    using QObject::QObject;

private:
    bool eventFilter(QObject *, QEvent *event) override { return event->type() == QEvent::MouseButtonDblClick; }
};

} // namespace

void ignoreRepeatedClick(QWidget *button)
{
    button->installEventFilter(new ClickGuard(button));
}

void swallowRepeatedClick(QPoint position)
{
    static QPointer<ClickGuard> shared;
    if (shared == nullptr)
        shared = new ClickGuard(QApplication::instance());
    shared->guard(position);
}

void ignoreDoubleClicks(QWidget *button)
{
    button->installEventFilter(new DoubleClickFilter(button));
}

} // namespace widgets

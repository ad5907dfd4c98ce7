#include "widgets/controls/clickguard.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QMouseEvent>
#include <QWidget>

namespace widgets {
namespace {

/// Watches its button, and for a moment after a click the whole program.
class ClickGuard : public QObject {
public:
    explicit ClickGuard(QWidget *button) : QObject(button) { button->installEventFilter(this); }

private:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        constexpr int slowestDoubleClickMs = 900;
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
            m_position = position;
            m_guarding.setRemainingTime(slowestDoubleClickMs);
            QApplication::instance()->installEventFilter(this);
        }
        return isPress && isRepeat;
    }

    QPoint m_position;
    QDeadlineTimer m_guarding;
};

} // namespace

void ignoreRepeatedClick(QWidget *button)
{
    new ClickGuard(button);
}

} // namespace widgets

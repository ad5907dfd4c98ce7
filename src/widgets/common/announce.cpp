#include "widgets/common/announce.h"

#include <QAccessible>
#include <QPointer>
#include <QWidget>

namespace widgets {

void announce(QWidget *source, const QString &text)
{
    if (!source->isVisible() || !QAccessible::isActive())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source, text);
    QAccessible::updateAccessibility(&event);
#else
    // Older Qt has no announcements, but screen readers speak a change in the focused control's description.
    static QPointer<QWidget> lastCarrier;
    static QString lastText;
    if (lastCarrier && lastCarrier->accessibleDescription() == lastText)
        lastCarrier->setAccessibleDescription({});
    lastCarrier = source->window()->focusWidget();
    lastText = text;
    if (lastCarrier)
        lastCarrier->setAccessibleDescription(text);
#endif
}

} // namespace widgets

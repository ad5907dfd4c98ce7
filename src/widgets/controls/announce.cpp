#include "widgets/controls/announce.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace widgets {
namespace {

#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0) && !defined(Q_OS_WIN)
/// Older Qt has no announcements, but a screen reader speaks a notification as it shows. This one is invisible.
QWidget *heraldOf(QWidget *window)
{
    static const QString name = QStringLiteral("herald");
    auto *herald = window->findChild<QWidget *>(name, Qt::FindDirectChildrenOnly);
    if (herald != nullptr)
        return herald;
    QAccessible::installFactory([](const QString &, QObject *object) -> QAccessibleInterface * {
        return object->objectName() == name
                   ? new QAccessibleWidget(static_cast<QWidget *>(object), QAccessible::Notification)
                   : nullptr;
    });
    herald = new QWidget(window);
    herald->setObjectName(name);
    herald->setGeometry(0, 0, 1, 1);
    herald->setAttribute(Qt::WA_TransparentForMouseEvents);
    return herald;
}
#endif

} // namespace

void announce(QWidget *source, const QString &text)
{
    if (!source->isVisible() || !QAccessible::isActive() || text.isEmpty())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source, text);
    QAccessible::updateAccessibility(&event);
#elif defined(Q_OS_WIN)
    // The one event that this Qt turns into a notification of UI Automation.
    QAccessibleValueChangeEvent event(source, text);
    QAccessible::updateAccessibility(&event);
#else
    QWidget *herald = heraldOf(source->window());
    herald->hide();
    herald->setAccessibleName(text);
    herald->show();
#endif
}

} // namespace widgets

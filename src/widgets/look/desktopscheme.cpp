#include "widgets/look/desktopscheme.h"

#include <QGuiApplication>
#include <QStyleHints>

#ifdef Q_OS_WIN
#include <QSettings>
#elif defined(QT_DBUS_LIB)
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#endif

namespace widgets {
namespace {

/// Qt 6.4 does not pass the setting on, so the system is asked.
std::optional<bool> systemPrefersDark()
{
#ifdef Q_OS_WIN
    const QSettings registry(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                             QSettings::NativeFormat);
    return registry.value("AppsUseLightTheme", 1).toInt() == 0;
#elif defined(QT_DBUS_LIB)
    constexpr int patienceMs = 100;
    if (qEnvironmentVariableIsEmpty("XDG_CURRENT_DESKTOP"))
        return std::nullopt;
    auto call = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                               "org.freedesktop.portal.Settings", "Read");
    call.setArguments({"org.freedesktop.appearance", "color-scheme"});
    call.setAutoStartService(false);
    QVariant scheme = QDBusConnection::sessionBus().call(call, QDBus::Block, patienceMs).arguments().value(0);
    while (scheme.metaType() == QMetaType::fromType<QDBusVariant>())
        scheme = scheme.value<QDBusVariant>().variant();
    return scheme.toInt() == 0 ? std::nullopt : std::optional(scheme.toInt() == 1);
#else
    return std::nullopt;
#endif
}

} // namespace

std::optional<bool> desktopPrefersDark()
{
    if (qEnvironmentVariable("GTK_THEME").endsWith(u"dark", Qt::CaseInsensitive))
        return true;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return systemPrefersDark();
}

} // namespace widgets

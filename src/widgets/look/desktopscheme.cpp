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

#ifdef QT_DBUS_LIB
const QString portal = QStringLiteral("org.freedesktop.portal.Desktop");
const QString portalPath = QStringLiteral("/org/freedesktop/portal/desktop");
const QString portalSettings = QStringLiteral("org.freedesktop.portal.Settings");

bool mayHavePortal()
{
    return !qEnvironmentVariableIsEmpty("XDG_CURRENT_DESKTOP");
}
#endif
const QString schemeGroup = QStringLiteral("org.freedesktop.appearance");
const QString schemeKey = QStringLiteral("color-scheme");

/// Qt 6.4 does not pass the setting on, so the system is asked.
std::optional<bool> systemPrefersDark()
{
#ifdef Q_OS_WIN
    const QSettings registry(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                             QSettings::NativeFormat);
    return registry.value("AppsUseLightTheme", 1).toInt() == 0;
#elif defined(QT_DBUS_LIB)
    constexpr int patienceMs = 100;
    if (!mayHavePortal())
        return std::nullopt;
    auto call = QDBusMessage::createMethodCall(portal, portalPath, portalSettings, "Read");
    call.setArguments({schemeGroup, schemeKey});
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

DesktopScheme::DesktopScheme()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &DesktopScheme::changed);
#endif
#ifdef QT_DBUS_LIB
    if (mayHavePortal())
        QDBusConnection::sessionBus().connect(portal, portalPath, portalSettings, "SettingChanged", this,
                                              SLOT(hearPortal(QString, QString)));
#endif
}

void DesktopScheme::hearPortal(const QString &group, const QString &key)
{
    if (group == schemeGroup && key == schemeKey)
        Q_EMIT changed();
}

std::optional<bool> DesktopScheme::prefersDark()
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

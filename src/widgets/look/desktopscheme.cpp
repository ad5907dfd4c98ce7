#include "widgets/look/desktopscheme.h"

#include <QGuiApplication>
#include <QStyleHints>

#ifdef Q_OS_WIN
#include <QSettings>
#include <qt_windows.h>
#elif defined(QT_DBUS_LIB)
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusMetaType>
#include <QDBusReply>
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

// Older portals have the last two wishes only under each desktop's own name.
const QString commonGroup = QStringLiteral("org.freedesktop.appearance");
const QString gnomeGroup = QStringLiteral("org.gnome.desktop.interface");
const QString gnomeAccessGroup = QStringLiteral("org.gnome.desktop.a11y.interface");
const QString kdeGroup = QStringLiteral("org.kde.kdeglobals.KDE");
const QStringList portalGroups{commonGroup, gnomeGroup, gnomeAccessGroup, kdeGroup};

/// Qt 6.4 passes none of them on, so the system is asked.
DesktopScheme::Wishes systemWishes()
{
#ifdef Q_OS_WIN
    const QSettings registry(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                             QSettings::NativeFormat);
    HIGHCONTRASTW contrast{sizeof(HIGHCONTRASTW), 0, nullptr};
    SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0);
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    return {registry.value("AppsUseLightTheme", 1).toInt() == 0, (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0,
            animates == FALSE};
#elif defined(QT_DBUS_LIB)
    constexpr int patienceMs = 100;
    if (!mayHavePortal())
        return {};
    using Groups = QMap<QString, QVariantMap>;
    qDBusRegisterMetaType<Groups>();
    auto call = QDBusMessage::createMethodCall(portal, portalPath, portalSettings, "ReadAll");
    call.setArguments({portalGroups});
    call.setAutoStartService(false);
    const Groups groups = QDBusReply<Groups>(QDBusConnection::sessionBus().call(call, QDBus::Block, patienceMs));
    const int scheme = groups[commonGroup].value("color-scheme").toInt();
    return {scheme == 0 ? std::nullopt : std::optional(scheme == 1),
            groups[commonGroup].value("contrast").toInt() == 1
                || groups[gnomeAccessGroup].value("high-contrast").toBool(),
            groups[commonGroup].value("reduced-motion").toInt() == 1
                || !groups[gnomeGroup].value("enable-animations", true).toBool()
                || groups[kdeGroup].value("AnimationDurationFactor", 1).toDouble() == 0};
#else
    return {};
#endif
}

} // namespace

DesktopScheme::DesktopScheme()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &DesktopScheme::changed);
#endif
#ifdef Q_OS_WIN
    QCoreApplication::instance()->installNativeEventFilter(this);
#elif defined(QT_DBUS_LIB)
    if (mayHavePortal())
        QDBusConnection::sessionBus().connect(portal, portalPath, portalSettings, "SettingChanged", this,
                                              SLOT(hearPortal(QString)));
#endif
}

void DesktopScheme::hearPortal(const QString &group)
{
    if (portalGroups.contains(group))
        Q_EMIT changed();
}

bool DesktopScheme::nativeEventFilter(const QByteArray &, [[maybe_unused]] void *message, qintptr *)
{
#ifdef Q_OS_WIN
    if (static_cast<const MSG *>(message)->message == WM_SETTINGCHANGE)
        QMetaObject::invokeMethod(this, &DesktopScheme::changed, Qt::QueuedConnection);
#endif
    return false;
}

DesktopScheme::Wishes DesktopScheme::wishes()
{
    Wishes wishes = systemWishes();
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        wishes.isDark = scheme == Qt::ColorScheme::Dark;
#endif
    const QString gtkTheme = qEnvironmentVariable("GTK_THEME");
    if (gtkTheme.endsWith(u"dark", Qt::CaseInsensitive))
        wishes.isDark = true;
    wishes.hasHighContrast = wishes.hasHighContrast || gtkTheme.startsWith(u"HighContrast");
    return wishes;
}

} // namespace widgets

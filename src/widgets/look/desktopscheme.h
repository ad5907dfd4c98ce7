#pragma once

#include <QAbstractNativeEventFilter>
#include <QObject>

#include <optional>

namespace widgets {

/// How the user has asked the desktop to look.
class DesktopScheme : public QObject, private QAbstractNativeEventFilter {
    Q_OBJECT
public:
    struct Wishes {
        /// Nothing if the desktop does not say. Its palette is then the only sign.
        std::optional<bool> isDark = {};
        bool hasHighContrast = false;
        bool reducesMotion = false;
    };

    static Wishes wishes();

    DesktopScheme();

Q_SIGNALS:
    void changed();

private Q_SLOTS:
    void hearPortal(const QString &group);

private:
    bool nativeEventFilter(const QByteArray &kind, void *message, qintptr *result) override;
};

} // namespace widgets

#pragma once

#include <QObject>

#include <optional>

namespace widgets {

/// The desktop's light or dark setting.
class DesktopScheme : public QObject {
    Q_OBJECT
public:
    /// Nothing if the desktop does not say. Its palette is then the only sign.
    static std::optional<bool> prefersDark();

    DesktopScheme();

Q_SIGNALS:
    void changed();

private Q_SLOTS:
    void hearPortal(const QString &group, const QString &key);
};

} // namespace widgets

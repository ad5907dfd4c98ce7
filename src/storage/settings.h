#pragma once

#include "storage/store.h"

namespace storage {

/// The settings of this computer: read once at the start, then kept in memory and written in the background.
class Settings : public QObject {
    Q_OBJECT
public:
    explicit Settings(Store &store);

    QString value(const QString &key, const QString &fallback = {}) const;
    void setValue(const QString &key, const QString &value);

Q_SIGNALS:
    void changed();

private:
    Store &m_store;
    QJsonObject m_values;
};

} // namespace storage

#pragma once

#include "storage/store.h"

namespace storage {

/// The settings of this computer: read once at the start, then kept in memory and written in the background.
class Settings {
public:
    explicit Settings(Store &store);

    QString value(const QString &key, const QString &fallback = {}) const;
    void setValue(const QString &key, const QString &value);

private:
    Store &m_store;
    QJsonObject m_values;
};

} // namespace storage

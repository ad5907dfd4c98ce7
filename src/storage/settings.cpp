#include "storage/settings.h"

namespace storage {

Settings::Settings(Store &store) : m_store(store), m_values(store.waitUntilIdle().settings.values())
{
}

QString Settings::value(const QString &key, const QString &fallback) const
{
    return m_values.value(key).toString(fallback);
}

void Settings::setValue(const QString &key, const QString &value)
{
    if (this->value(key) == value)
        return;
    m_values.insert(key, value);
    m_store.enqueue([key, value](Files &files) { files.settings.set(key, value); });
    Q_EMIT changed();
}

} // namespace storage

#pragma once

#include "storage/datafolder.h"

namespace storage {

inline const QString classFolderKey = QStringLiteral("class/folder");

/// The settings of one writer.
class SettingsFile {
public:
    /// A new writer starts from the latest on this computer, or else from those of format 1.
    explicit SettingsFile(DataFolder &folder);

    const QJsonObject &values() const { return m_values; }
    void set(const QString &key, const QString &value);

private:
    DataFolder &m_folder;
    QJsonObject m_values;
};

} // namespace storage

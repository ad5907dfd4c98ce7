#pragma once

#include "storage/datafolder.h"

namespace storage {

/// What a removed player or list had in the data folder. It is kept in memory, so it goes when the program closes.
class Wastebasket {
public:
    explicit Wastebasket(DataFolder &folder) : m_folder(folder) {}

    /// Copies files and whole folders under a name, before they are removed.
    void keep(const QString &name, const QStringList &paths);
    /// False, with nothing changed, if the first of its paths is in use again.
    bool restore(const QString &name);

private:
    struct Bundle {
        QString first;
        std::map<QString, QJsonObject> files = {};
        std::map<QString, QByteArray> logs = {};
    };

    void copy(const QString &path, Bundle &bundle);

    DataFolder &m_folder;
    std::map<QString, std::vector<Bundle>> m_bundles;
};

} // namespace storage

#pragma once

#include "storage/fileformat.h"
#include "storage/writer.h"
#include <map>

namespace storage {

/// What a writer has yet to put in its folder, by paths within that. It is kept on this computer, to outlast a restart.
class Outbox {
public:
    explicit Outbox(const Writer &writer);

    bool isEmpty() const { return lines.empty() && files.empty(); }
    /// Takes over what earlier runs left, if `isForThisFolder` knows its mark.
    void adopt(const std::function<bool(const QString &mark)> &isForThisFolder);
    /// False if this computer cannot keep it either.
    bool keep(const QString &mark);

    std::map<QString, QByteArray> lines;
    std::map<QString, QJsonObject> files; ///< An empty one is to be removed.

private:
    const Writer &m_writer;
    QString m_file;
    QStringList m_adopted;
    QJsonObject m_kept;
};

} // namespace storage

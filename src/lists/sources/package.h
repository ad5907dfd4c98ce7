#pragma once

#include "lists/page.h"
#include "lists/sources/xml.h"

#include <QBuffer>
#include <QHash>

#include <functional>

namespace lists {

/// The zip archive of XML parts that an office file is. The first fault ends all reading, and is kept.
class Package {
public:
    explicit Package(const QByteArray &bytes);
    ~Package();
    Q_DISABLE_COPY_MOVE(Package)

    bool has(const QString &part);
    /// Calls `onToken` with each token of the part, if it is there. It may read further tokens itself.
    void scan(const QString &part, const std::function<void(Xml &)> &onToken);

    /// The parts that one refers to, or that the package does, by the reference's id and by the last word of its type.
    QHash<QString, QString> partsOf(const QString &part);
    void fail(const ListRefusal &refusal);
    const std::optional<ListRefusal> &fault() const { return m_fault; }

private:
    QByteArray unpack(const QString &part);

    QBuffer m_file;
    void *m_zip = nullptr;
    qint64 m_unpacked = 0;
    std::optional<ListRefusal> m_fault;
};

} // namespace lists

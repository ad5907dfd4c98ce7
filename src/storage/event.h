#pragma once

#include <QJsonObject>
#include <optional>

namespace storage {

/// One thing that happened to a player or a list. docs/data.md has the kinds.
struct Event {
    QString subject;
    qint64 stamp = 0; ///< Later than every event of its subject that its writer had seen, whatever its clock said.
    QByteArray id;    ///< However often it arrives, it counts once.
    QByteArray kind;
    QByteArray json;

    /// Its id follows from `identity`, for what may be written again after a crash. Without one, it is random.
    static Event of(const QString &subject, const QByteArray &kind, const QJsonObject &data,
                    const QByteArray &identity = {});
    /// From a line that is whole.
    static Event from(QByteArrayView line);
    /// Whether a line, without its end, matches its checksum.
    static bool isWhole(QByteArrayView line);

    QJsonObject data() const;
    QByteArray line() const;
};

/// The values that differ, so that another computer's change to the rest holds.
QJsonObject changesBetween(const QJsonObject &before, QJsonObject after);

} // namespace storage

#pragma once

#include <QMap>
#include <QStringList>

#include <vector>

/// The smallest office files that hold a table.
namespace tests {

using Table = std::vector<QStringList>;

QByteArray zipOf(const QMap<QString, QByteArray> &parts);
QByteArray xlsxOf(const QList<std::pair<QString, Table>> &sheets);
QByteArray odsOf(const Table &table);
QByteArray docxOf(const QString &heading, const Table &table);
QByteArray odtOf(const QString &heading, const Table &table);
QString htmlOf(const Table &table);

} // namespace tests

#include "storage/event.h"

#include "storage/fileformat.h"
#include <QJsonDocument>
#include <QRandomGenerator>
#include <zlib.h>

namespace storage {

namespace {

constexpr qsizetype crcDigits = 8;

QByteArray crcOf(QByteArrayView bytes)
{
    const auto crc = crc32_z(0, reinterpret_cast<const Bytef *>(bytes.data()), static_cast<std::size_t>(bytes.size()));
    return QByteArray::number(static_cast<quint32>(crc), 16).rightJustified(crcDigits, '0');
}

} // namespace

Event Event::of(const QString &subject, const QByteArray &kind, const QJsonObject &data, const QByteArray &identity)
{
    const QByteArray id = identity.isEmpty() ? QByteArray::number(QRandomGenerator::global()->generate64(), 16)
                                             : checksumOf(kind + identity);
    return {subject, 0, id, kind, QJsonDocument(data).toJson(QJsonDocument::Compact)};
}

Event Event::from(QByteArrayView line)
{
    const QByteArrayList fields = line.toByteArray().split('\t');
    return {QString::fromUtf8(fields.value(0)), fields.value(1).toLongLong(), fields.value(2), fields.value(3),
            fields.value(4)};
}

bool Event::isWhole(QByteArrayView line)
{
    return line.size() > crcDigits && line.last(crcDigits) == QByteArrayView(crcOf(line.chopped(crcDigits)));
}

QJsonObject Event::data() const
{
    return QJsonDocument::fromJson(json).object();
}

QByteArray Event::line() const
{
    const QByteArray fields =
        QByteArrayList{subject.toUtf8(), QByteArray::number(stamp), id, kind, json, {}}.join('\t');
    return fields + crcOf(fields) + '\n';
}

QJsonObject changesBetween(const QJsonObject &before, QJsonObject after)
{
    for (const QString &key : before.keys())
        if (after.value(key) == before[key])
            after.remove(key);
    return after;
}

} // namespace storage

#include "storage/listformat.h"

#include <QStringDecoder>

namespace storage {
namespace {

constexpr int listVersion = 1;
const QByteArray originMark = QByteArrayLiteral("\t#from\t");

/// On the fourth line, so that a cut cannot remove it. After a tab, so that earlier versions skip it as a row without
/// a word.
const QByteArray listChecksumMark = QByteArrayLiteral("\n\t#checksum:");

} // namespace

FileState stateOfList(const QByteArray &bytes)
{
    const QByteArray first = bytes.left(40).replace("\xef\xbb\xbf", "").split('\n').first().trimmed();
    const bool hasHeader = first.startsWith("#format:");
    if (hasHeader && first.mid(first.indexOf(':') + 1).toInt() > listVersion)
        return FileState::Newer;
    if (const qsizetype mark = bytes.indexOf(listChecksumMark); mark >= 0) {
        const qsizetype start = mark + listChecksumMark.size();
        const qsizetype end = bytes.indexOf('\n', start);
        return end > 0 && bytes.mid(start, end - start).trimmed() == checksumOf(bytes.left(mark) + bytes.mid(end))
                   ? FileState::Good
                   : FileState::Damaged;
    }
    const bool isWhole = hasHeader && !bytes.contains('\0') && bytes.endsWith('\n');
    return isWhole && !words::parseList(bytes).value(u"rows").toString().isEmpty() ? FileState::WithoutChecksum
                                                                                   : FileState::Damaged;
}

QByteArray formatList(const QJsonObject &content)
{
    const QByteArray header =
        QStringLiteral("#format:%1\n#language:%2\n#title:%3")
            .arg(QString::number(listVersion), content["language"].toString(), content["title"].toString())
            .toUtf8();
    const QByteArray rows = '\n' + content["rows"].toString().toUtf8();
    return header + listChecksumMark + checksumOf(header + rows) + rows;
}

QJsonObject salvageList(const QByteArray &bytes)
{
    QByteArrayList lines = bytes.split('\n');
    lines.removeLast();
    lines.removeIf([](const QByteArray &line) { return line.contains('\0'); });
    const QJsonObject content = words::parseList(lines.join('\n') + '\n');
    return content["rows"].toString().trimmed().isEmpty() ? QJsonObject() : content;
}

QByteArray portableList(const words::WordList &list)
{
    QJsonObject content = words::contentOf(list);
    // After a tab, so that earlier versions skip them as rows without a word.
    QString rows = content["rows"].toString();
    for (const words::Entry &entry : list.entries)
        if (list.recordings.contains(entry.word))
            rows += "\t#voice\t" + entry.word + u'\t' + list.recordings[entry.word].toBase64() + u'\n';
    content["rows"] = rows + originMark + list.id + u'\n';
    // The byte order mark leaves no doubt about the encoding.
    return "\xef\xbb\xbf" + formatList(content);
}

QString originOf(const QByteArray &portable)
{
    const qsizetype start = portable.lastIndexOf('\n' + originMark);
    return start < 0
               ? QString()
               : QString::fromUtf8(portable.mid(start + 1 + originMark.size(), 100)).section(u'\n', 0, 0).trimmed();
}

} // namespace storage

#include "storage/listformat.h"

#include <QStringDecoder>

namespace storage {
namespace {

/// On the fourth line, so that a cut cannot remove it. After a tab, so that earlier versions skip it as a row without
/// a word.
const QByteArray listChecksumMark = QByteArrayLiteral("\n\t#checksum:");

QString takeHeader(QStringView &text, QStringView key)
{
    if (!text.startsWith(key))
        return {};
    const qsizetype end = text.contains(u'\n') ? text.indexOf(u'\n') : text.size();
    const QStringView value = text.left(end).mid(key.size()).trimmed();
    text = text.mid(end + 1);
    return value.toString();
}

} // namespace

FileState stateOfList(const QByteArray &bytes)
{
    const QByteArray first = bytes.left(40).replace("\xef\xbb\xbf", "").split('\n').first().trimmed();
    const bool hasHeader = first.startsWith("#format:");
    if (hasHeader && first.mid(first.indexOf(':') + 1).toInt() > formatVersion)
        return FileState::Newer;
    if (const qsizetype mark = bytes.indexOf(listChecksumMark); mark >= 0) {
        const qsizetype start = mark + listChecksumMark.size();
        const qsizetype end = bytes.indexOf('\n', start);
        return end > 0 && bytes.mid(start, end - start).trimmed() == checksumOf(bytes.left(mark) + bytes.mid(end))
                   ? FileState::Good
                   : FileState::Damaged;
    }
    const bool isWhole = hasHeader && !bytes.contains('\0') && bytes.endsWith('\n');
    return isWhole && !parseList(bytes).value(u"rows").toString().isEmpty() ? FileState::WithoutChecksum
                                                                            : FileState::Damaged;
}

QJsonObject parseList(const QByteArray &bytes)
{
    const QString text = QStringDecoder(QStringDecoder::Utf8).decode(bytes);
    QStringView rows = text;
    takeHeader(rows, u"#format:");
    const QString language = takeHeader(rows, u"#language:");
    const QString title = takeHeader(rows, u"#title:");
    takeHeader(rows, u"\t#checksum:");
    return {{"title", title}, {"language", language}, {"rows", rows.toString()}};
}

QByteArray formatList(const QJsonObject &content)
{
    const QByteArray header =
        QStringLiteral("#format:%1\n#language:%2\n#title:%3")
            .arg(QString::number(formatVersion), content["language"].toString(), content["title"].toString())
            .toUtf8();
    const QByteArray rows = '\n' + content["rows"].toString().toUtf8();
    return header + listChecksumMark + checksumOf(header + rows) + rows;
}

QJsonObject salvageList(const QByteArray &bytes)
{
    QByteArrayList lines = bytes.split('\n');
    lines.removeLast();
    lines.removeIf([](const QByteArray &line) { return line.contains('\0'); });
    const QJsonObject content = parseList(lines.join('\n') + '\n');
    return content["rows"].toString().trimmed().isEmpty() ? QJsonObject() : content;
}

QByteArray portableList(const hangman::WordList &list)
{
    // The byte order mark leaves no doubt about the encoding.
    return "\xef\xbb\xbf" + formatList(contentOf(list));
}

QJsonObject contentOf(const hangman::WordList &list)
{
    QString rows;
    for (const hangman::Entry &entry : list.entries)
        rows += entry.clue.isEmpty() ? entry.word + u'\n' : entry.word + u'\t' + entry.clue + u'\n';
    return {{"title", list.title}, {"language", list.language}, {"rows", rows}};
}

hangman::WordList listFromContent(const QString &id, const QJsonObject &content)
{
    const auto takeCell = [](QStringView &row) {
        const qsizetype tab = row.indexOf(u'\t');
        const QStringView cell = tab < 0 ? row : row.left(tab);
        row = row.mid(cell.size() + 1);
        return cell;
    };
    hangman::WordList list{id, content["title"].toString(), content["language"].toString(), {}};
    const QString rows = content["rows"].toString();
    list.entries.reserve(rows.count(u'\n'));
    for (QStringView row : qTokenize(rows, u'\n', Qt::SkipEmptyParts)) {
        const QStringView word = takeCell(row);
        const QStringView clue = takeCell(row);
        const int level = row.isEmpty() ? 0 : std::clamp(row.front().digitValue(), 0, 3);
        list.entries.push_back({word.toString(), clue.toString(), static_cast<hangman::WordLevel>(level)});
    }
    return list;
}

} // namespace storage

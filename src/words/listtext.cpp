#include "words/listtext.h"

#include "core/names.h"

#include <QStringDecoder>
#include <QStringTokenizer>

namespace words {
namespace {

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

QJsonObject parseList(const QByteArray &bytes)
{
    const QString text = QStringDecoder(QStringDecoder::Utf8).decode(bytes);
    QStringView rows = text;
    takeHeader(rows, u"#format:");
    const QString language = takeHeader(rows, u"#language:");
    const QString title = takeHeader(rows, u"#title:");
    const QString rule = takeHeader(rows, u"#rule:");
    takeHeader(rows, u"\t#checksum:");
    QJsonObject content{{"title", title}, {"language", language}, {"rows", rows.toString()}};
    if (!rule.isEmpty())
        content.insert(u"rule", rule);
    return content;
}

QJsonObject contentOf(const WordList &list)
{
    QString rows;
    for (const Entry &entry : list.entries)
        rows += (entry.word + u'\t' + entry.clue + "\t\t" + entry.sentence).trimmed() + u'\n';
    return {{"title", list.title}, {"language", list.language}, {"rows", rows}};
}

WordList listFromContent(const QString &id, const QJsonObject &content)
{
    const auto takeCell = [](QStringView &row) {
        const qsizetype tab = row.indexOf(u'\t');
        const QStringView cell = tab < 0 ? row : row.left(tab);
        row = row.mid(cell.size() + 1);
        return cell;
    };
    WordList list{id, content["title"].toString(), content["language"].toString(), {}, content["rule"].toString()};
    const QString rows = content["rows"].toString();
    list.entries.reserve(rows.count(u'\n'));
    for (QStringView row : qTokenize(rows, u'\n', Qt::SkipEmptyParts)) {
        const QStringView word = takeCell(row);
        const QStringView clue = takeCell(row);
        const QStringView digit = takeCell(row);
        const int level = digit.isEmpty() ? 0 : std::clamp(digit.front().digitValue(), 0, 3);
        const QStringView sentence = takeCell(row);
        list.entries.push_back(
            {word.toString(), clue.toString(), static_cast<WordLevel>(level), sentence.toString(),
             row.isEmpty() ? Category::None
                           : core::valueNamed<Category>(row.toString().toStdString()).value_or(Category::None)});
    }
    return list;
}

} // namespace words

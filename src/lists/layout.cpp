#include "lists/layout.h"

#include <QHash>
#include <QRegularExpression>

namespace lists {

Layout readLayout(const QString &text)
{
    static const QRegularExpression excel(QStringLiteral("^\"?sep=(.)\"?[,;\\s]*$"),
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression anki(QStringLiteral(
        "^#(separator|html|tags|columns|notetype|deck|if matches|title|language|format|(?:guid|notetype|deck|tags) column):(.*)$"));
    static const QHash<QString, QChar> separators{{"tab", u'\t'},  {"comma", u','}, {"semicolon", u';'},
                                                  {"space", u' '}, {"pipe", u'|'},  {"colon", u':'}};
    Layout layout;
    while (layout.bodyStart < text.size()) {
        const qsizetype found = text.indexOf(u'\n', layout.bodyStart);
        const qsizetype end = found < 0 ? text.size() : found;
        const QString line = text.mid(layout.bodyStart, std::min<qsizetype>(end - layout.bodyStart, 500));
        if (const auto declared = excel.match(line); declared.hasMatch()) {
            layout.separator = declared.captured(1).front();
        } else if (const auto header = anki.match(line.trimmed()); header.hasMatch()) {
            const QString key = header.captured(1);
            const QString value = header.captured(2).trimmed();
            layout.isAnki = true;
            if (key == u"separator")
                layout.separator = separators.value(value.toLower(), value.size() == 1 ? value.front() : QChar());
            else if (key == u"html")
                layout.isHtml = value.startsWith(u"true", Qt::CaseInsensitive);
            else if (key == u"title" || key == u"deck")
                layout.title = value;
            else if (key == u"language")
                layout.language = value;
            else if (key.endsWith(u" column"))
                layout.ignoredColumns << value.toInt() - 1;
        } else if (!line.trimmed().isEmpty()) {
            break;
        }
        layout.bodyStart = std::min(end + 1, text.size());
        ++layout.firstLine;
    }
    return layout;
}

} // namespace lists

#include "lists/sources/declarations.h"
#include "lists/choices.h"
#include "lists/signs.h"

#include <QHash>
#include <QRegularExpression>

namespace lists {
namespace {

void declare(Declarations &declared, const QString &key, const QString &value)
{
    declared.isOurs = declared.isOurs || key == u"format";
    declared.isAnki = declared.isAnki || (key != u"title" && key != u"language" && !declared.isOurs);
    if (key == u"separator" && separatorNamed(value).size() == 1)
        declared.separator = separatorNamed(value).front();
    else if (key == u"html")
        declared.isHtml = value.startsWith(u"true", Qt::CaseInsensitive);
    else if (key == u"columns")
        declared.columnNames = value;
    else if (key == u"title" || key == u"deck")
        declared.title = key == u"deck" ? value.section(QStringLiteral("::"), -1) : value;
    else if (key == u"language")
        declared.language = value.left(8);
    else if (key.endsWith(u" column"))
        declared.ignoredColumns << std::max(0, value.toInt()) - 1;
}

} // namespace

QString separatorNamed(const QString &name)
{
    static const QHash<QString, QString> named{{"tab", "\t"},
                                               {"\\t", "\t"},
                                               {"comma", ","},
                                               {"semicolon", ";"},
                                               {"space", " "},
                                               {"spaces", wideSpace},
                                               {"pipe", "|"},
                                               {"colon", ":"},
                                               {"slash", "/"},
                                               {"dash", " - "},
                                               {"line", separators::lineBreak}};
    return named.value(name.toLower(), name);
}

Declarations readDeclarations(const QString &text)
{
    static const QRegularExpression excel(QStringLiteral("^\"?sep=(.)\"?[,;\\s]*$"),
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression header(QStringLiteral(
        "^#(separator|html|tags|columns|notetype|deck|if matches|title|language|format|checksum|(?:guid|notetype|deck|tags) column):(.*)$"));
    constexpr int mostLines = 200;
    Declarations declared;
    // Markdown's front matter.
    if (const qsizetype end = text.startsWith(u"---\n") ? QStringView(text).left(1000).indexOf(u"\n---\n") : -1;
        end > 0 && QStringView(text).left(end).contains(u"title:")) {
        declared.bodyStart = end + 1;
        declared.firstLine += static_cast<int>(QStringView(text).left(end + 1).count(u'\n'));
    }
    while (declared.bodyStart < text.size() && declared.firstLine < mostLines) {
        const qsizetype found = text.indexOf(u'\n', declared.bodyStart);
        const qsizetype end = found < 0 ? text.size() : found;
        const QString line = text.mid(declared.bodyStart, std::min<qsizetype>(end - declared.bodyStart, 500));
        if (const auto separator = excel.match(line); separator.hasMatch())
            declared.separator = separator.captured(1).front();
        else if (const auto pair = header.match(line.trimmed()); pair.hasMatch())
            declare(declared, pair.captured(1), pair.captured(2).trimmed());
        else if (!line.trimmed().isEmpty() && !(declared.isAnki && line.startsWith(u'#')))
            break;
        declared.bodyStart = std::min(end + 1, text.size());
        ++declared.firstLine;
    }
    return declared;
}

} // namespace lists

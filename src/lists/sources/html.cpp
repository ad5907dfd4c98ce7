#include "lists/sources/html.h"

#include "lists/sources/document.h"

#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace lists {
namespace {

/// Qt is given only what stands between the tags. Given those too, it would read linked files and need a display.
QString withoutEntities(QStringView text)
{
    static const QRegularExpression spaces(QStringLiteral("\\s++"));
    QString plain = text.toString().replace(spaces, QStringLiteral(" "));
    if (!plain.contains(u'&'))
        return plain;
    const QString guarded = u'|' + plain.replace(u'<', QStringLiteral("&lt;")) + u'|';
    const QString decoded = QTextDocumentFragment::fromHtml(guarded).toPlainText();
    return decoded.mid(1, decoded.size() - 2);
}

/// Calls `onText` and `onTag`, whose name is in lower case and starts with "/" for an end tag.
template <typename OnText, typename OnTag> void scanHtml(const QString &html, const OnText &onText, const OnTag &onTag)
{
    static const QRegularExpression tag(QStringLiteral("<(!--|/?[a-zA-Z][\\w:]*+|[!?](?=[a-zA-Z\\[]))"));
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : tag.globalMatch(html)) {
        if (match.capturedStart() < done)
            continue;
        const QString name = match.captured(1).toLower();
        const bool hidesContent = name == u"style" || name == u"script" || name == u"title";
        const qsizetype closing = name == u"!--" ? html.indexOf(u"-->", match.capturedEnd())
                                  : hidesContent ? html.indexOf("</" + name, match.capturedEnd(), Qt::CaseInsensitive)
                                                 : match.capturedEnd();
        const qsizetype end = closing < 0 ? -1 : html.indexOf(u'>', closing);
        if (end < 0)
            break;
        if (match.capturedStart() > done)
            onText(withoutEntities(QStringView(html).mid(done, match.capturedStart() - done)));
        onTag(name);
        done = end + 1;
    }
    onText(withoutEntities(QStringView(html).mid(done)));
}

bool breaksLine(const QString &tag)
{
    static const QRegularExpression block(
        QStringLiteral("^/?(br|div|p|li|ul|ol|dt|dd|h[1-6r]|table|tr|td|th|caption)$"));
    return tag.contains(block);
}

} // namespace

QString withoutHtml(const QString &html)
{
    if (!html.contains(u'<') && !html.contains(u'&'))
        return html;
    QString plain;
    scanHtml(
        html, [&](const QString &text) { plain += text; },
        [&](const QString &tag) { plain += breaksLine(tag) ? " " : ""; });
    return plain;
}

GridResult readHtml(const QString &html, const Choices &choices)
{
    Document document;
    bool hasText = false;
    scanHtml(
        html,
        [&](const QString &text) {
            document.addText(text);
            hasText = hasText || !text.trimmed().isEmpty();
        },
        [&](const QString &tag) {
            if (!breaksLine(tag) || document.isTooLarge())
                return;
            if (std::exchange(hasText, false))
                document.endParagraph();
            if (tag == u"td" || tag == u"th")
                document.beginCell();
            else if (tag == u"tr" || tag == u"/tr" || tag == u"/table")
                document.endRow();
            else if (tag == u"li")
                document.markParagraph(Row::Item);
            else if (tag == u"caption" || (tag.front() == u'h' && tag.back().isDigit()))
                document.markParagraph(Row::Heading);
        });
    return document.finish(choices);
}

} // namespace lists

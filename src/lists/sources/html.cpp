#include "lists/sources/html.h"

#include "lists/sources/document.h"

#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <functional>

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

/// Calls `onText` and `onTag`, with a name that is in lower case and starts with "/" for an end tag, and what follows
/// it.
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
        onTag(name,
              QStringView(html).mid(match.capturedEnd(),
                                    std::min<qsizetype>(closing == match.capturedEnd() ? end - closing : 0, 2000)));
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

int spanIn(QStringView attributes, QStringView name)
{
    static const QRegularExpression number(QStringLiteral("\\d+"));
    const qsizetype at = attributes.indexOf(name, 0, Qt::CaseInsensitive);
    return at < 0 ? 1 : std::max(1, number.match(attributes.mid(at, 20).toString()).captured().toInt());
}

class HtmlReader {
public:
    void addText(const QString &text)
    {
        if (m_hiddenBy.isEmpty()) {
            m_document.addText(text);
            m_hasText = m_hasText || !text.trimmed().isEmpty();
        }
    }

    void addTag(const QString &tag, QStringView attributes)
    {
        if (hides(tag, attributes) || !breaksLine(tag) || m_document.fault())
            return;
        if (std::exchange(m_hasText, false) || (tag == u"/p" && m_opened == u"p"))
            m_document.endParagraph();
        m_opened = tag;
        if (tag == u"td" || tag == u"th") {
            m_document.beginCell();
            m_document.span() = {spanIn(attributes, u"colspan"), spanIn(attributes, u"rowspan"), false, tag == u"th"};
        } else if (tag == u"tr" || tag == u"/tr") {
            m_document.endRow();
        } else if (tag == u"table" || tag == u"/table") {
            tag == u"table" ? m_document.beginTable() : m_document.endTable();
        } else if (tag == u"li" || tag == u"dt") {
            m_document.markParagraph(Row::Item);
        } else if (tag == u"caption" || (tag.front() == u'h' && tag.back().isDigit())) {
            m_document.markParagraph(Row::Heading);
        }
    }

    PageResult finish() { return m_document.finish(); }

private:
    /// Word writes a list's bullet as text, for programs that do not know its lists.
    bool hides(const QString &tag, QStringView attributes)
    {
        static const QRegularExpression unseen(
            QStringLiteral("display: ?none|mso-hide: ?all|mso-list: ?Ignore|\\shidden(=|\\s|$)"),
            QRegularExpression::CaseInsensitiveOption);
        static const QStringList unclosed{"br",  "img", "input", "meta",   "link", "hr",
                                          "col", "!--", "style", "script", "title"};
        const bool wasHidden = !m_hiddenBy.isEmpty();
        if (wasHidden) {
            m_depth += tag == m_hiddenBy ? 1 : tag == u'/' + m_hiddenBy ? -1 : 0;
            m_depth = m_hiddenBy == u"!" && tag == u"!" ? 0 : m_depth;
            m_hiddenBy = m_depth > 0 ? m_hiddenBy : QString();
        } else if (tag == u"!" ? attributes.contains(u"!supportLists")
                               : tag == u"comment" || tag == u"rt"
                                     || (attributes.size() > 5 && !unclosed.contains(tag)
                                         && attributes.toString().contains(unseen))) {
            std::tie(m_hiddenBy, m_depth) = std::pair(tag, 1);
            if (tag == u"!" || attributes.contains(u"mso-list"))
                m_document.markParagraph(Row::Item);
        }
        return wasHidden || !m_hiddenBy.isEmpty();
    }

    Document m_document;
    QString m_opened;
    QString m_hiddenBy;
    int m_depth = 0;
    bool m_hasText = false;
};

} // namespace

QString withoutHtml(const QString &html)
{
    if (!html.contains(u'<') && !html.contains(u'&'))
        return html;
    QString plain;
    scanHtml(
        html, [&](const QString &text) { plain += text; },
        [&](const QString &tag, QStringView) { plain += breaksLine(tag) ? " " : ""; });
    return plain;
}

PageResult readHtml(const QString &html)
{
    HtmlReader reader;
    scanHtml(html, std::bind_front(&HtmlReader::addText, &reader), std::bind_front(&HtmlReader::addTag, &reader));
    return reader.finish();
}

} // namespace lists

#include "lists/sources/kvtml.h"
#include "lists/sources/xml.h"

#include <QRegularExpression>

namespace lists {
namespace {

void readVersion1Entry(Xml &xml, Page &page)
{
    const int line = static_cast<int>(xml.lineNumber());
    QString word;
    QString clue;
    while (xml.nextChild()) {
        if (xml.name() == u"o")
            word = xml.ownText();
        else if (xml.name() == u"t" && clue.isEmpty())
            clue = xml.ownText();
        else
            xml.skip();
    }
    page.add(line, {word, clue});
}

void readVersion2Entry(Xml &xml, Page &page)
{
    const int line = static_cast<int>(xml.lineNumber());
    QString word;
    QString clue;
    QString translated;
    while (xml.nextChild()) {
        const QString id = xml.name() == u"translation" ? xml.attribute(u"id") : QString();
        while (xml.nextChild()) {
            if (id == u"0" && xml.name() == u"text")
                word = xml.ownText();
            else if (id == u"0" && xml.name() == u"comment")
                clue = xml.ownText();
            else if (id == u"1" && xml.name() == u"text")
                translated = xml.ownText();
            else
                xml.skip();
        }
    }
    if (clue.trimmed().isEmpty())
        clue = translated;
    page.add(line, {word, clue});
}

void readSection(Xml &xml, Page &page)
{
    const QString section = xml.name().toString();
    while (xml.nextChild() && page.styles.size() <= maxListEntries) {
        if (section == u"entries" && xml.name() == u"entry")
            readVersion2Entry(xml, page);
        else if (section == u"information" && xml.name() == u"title")
            page.title = xml.ownText();
        else
            xml.skip();
    }
}

} // namespace

PageResult readKvtml(const QString &text)
{
    // The text is decoded already, so the declared encoding, which is sometimes wrong, must go.
    static const QRegularExpression declaration(QStringLiteral("^\\s*<\\?xml[^>]*>"));
    if (text.contains(u"<!ENTITY"))
        return ListRefusal{ListProblem::XmlEntities};
    Xml xml(text.mid(declaration.match(text).capturedLength()));
    Page page{.isTable = true, .shape = Shape::Verbatim};
    if (xml.nextChild() && xml.name() != u"kvtml")
        return ListRefusal{ListProblem::OtherXml};
    // The file's claim of a language is not taken over: many wrongly claim English.
    page.title = xml.attribute(u"title");
    while (xml.nextChild() && page.styles.size() <= maxListEntries) {
        if (xml.name() == u"e")
            readVersion1Entry(xml, page);
        else
            readSection(xml, page);
    }
    if (xml.isTooDeep())
        return ListRefusal{ListProblem::TooDeep};
    if (xml.hasError())
        return ListRefusal{ListProblem::BrokenXml, xml.errorString(), static_cast<int>(xml.lineNumber())};
    return page;
}

} // namespace lists

#include "lists/sources/kvtml.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace lists {
namespace {

/// The element's own text, without that of its children (KVTML 1 nests conjugations inside a word).
QString ownText(QXmlStreamReader &xml)
{
    return xml.readElementText(QXmlStreamReader::SkipChildElements);
}

Row readVersion1Entry(QXmlStreamReader &xml)
{
    const int line = static_cast<int>(xml.lineNumber());
    QString word;
    QString clue;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"o")
            word = ownText(xml);
        else if (xml.name() == u"t" && clue.isEmpty())
            clue = ownText(xml);
        else
            xml.skipCurrentElement();
    }
    return {line, {word, clue}};
}

Row readVersion2Entry(QXmlStreamReader &xml)
{
    const int line = static_cast<int>(xml.lineNumber());
    QString word;
    QString clue;
    QString translated;
    while (xml.readNextStartElement()) {
        const QString id = xml.name() == u"translation" ? xml.attributes().value("id").toString() : QString();
        while (xml.readNextStartElement()) {
            if (id == u"0" && xml.name() == u"text")
                word = ownText(xml);
            else if (id == u"0" && xml.name() == u"comment")
                clue = ownText(xml);
            else if (id == u"1" && xml.name() == u"text")
                translated = ownText(xml);
            else
                xml.skipCurrentElement();
        }
    }
    if (clue.trimmed().isEmpty())
        clue = translated;
    return {line, {word, clue}};
}

void readSection(QXmlStreamReader &xml, Grid &grid)
{
    const QString section = xml.name().toString();
    while (xml.readNextStartElement() && grid.rows.size() <= maxListEntries) {
        if (section == u"entries" && xml.name() == u"entry")
            grid.rows.push_back(readVersion2Entry(xml));
        else if (section == u"information" && xml.name() == u"title")
            grid.title = ownText(xml);
        else
            xml.skipCurrentElement();
    }
}

} // namespace

GridResult readKvtml(const QString &text)
{
    // The text is decoded already, so the declared encoding, which is sometimes wrong, must go.
    static const QRegularExpression declaration(QStringLiteral("^\\s*<\\?xml[^>]*>"));
    if (text.contains(u"<!ENTITY"))
        return ListRefusal{ListProblem::XmlEntities};
    QXmlStreamReader xml(text.mid(declaration.match(text).capturedLength()));
    Grid grid{.shape = Grid::Verbatim};
    if (xml.readNextStartElement() && xml.name() != u"kvtml")
        return ListRefusal{ListProblem::OtherXml};
    // The file's claim of a language is not taken over: many wrongly claim English.
    grid.title = xml.attributes().value("title").toString();
    while (xml.readNextStartElement() && grid.rows.size() <= maxListEntries) {
        if (xml.name() == u"e")
            grid.rows.push_back(readVersion1Entry(xml));
        else
            readSection(xml, grid);
    }
    if (xml.hasError())
        return ListRefusal{ListProblem::BrokenXml, xml.errorString(), static_cast<int>(xml.lineNumber())};
    return grid;
}

} // namespace lists

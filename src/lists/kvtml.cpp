#include "lists/kvtml.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace lists {
namespace {

/// The element's own text, without that of its children (KVTML 1 nests conjugations inside a word).
QString ownText(QXmlStreamReader &xml)
{
    return xml.readElementText(QXmlStreamReader::SkipChildElements);
}

RawEntry readVersion1Entry(QXmlStreamReader &xml)
{
    RawEntry entry{static_cast<int>(xml.lineNumber()), {}, {}};
    while (xml.readNextStartElement()) {
        if (xml.name() == u"o")
            entry.word = ownText(xml);
        else if (xml.name() == u"t" && entry.clue.isEmpty())
            entry.clue = ownText(xml);
        else
            xml.skipCurrentElement();
    }
    return entry;
}

RawEntry readVersion2Entry(QXmlStreamReader &xml)
{
    RawEntry entry{static_cast<int>(xml.lineNumber()), {}, {}};
    QString translated;
    while (xml.readNextStartElement()) {
        const QString id = xml.name() == u"translation" ? xml.attributes().value("id").toString() : QString();
        while (xml.readNextStartElement()) {
            if (id == u"0" && xml.name() == u"text")
                entry.word = ownText(xml);
            else if (id == u"0" && xml.name() == u"comment")
                entry.clue = ownText(xml);
            else if (id == u"1" && xml.name() == u"text")
                translated = ownText(xml);
            else
                xml.skipCurrentElement();
        }
    }
    if (entry.clue.trimmed().isEmpty())
        entry.clue = translated;
    return entry;
}

void readSection(QXmlStreamReader &xml, RawList &raw)
{
    const QString section = xml.name().toString();
    while (xml.readNextStartElement() && raw.entries.size() <= maxListEntries) {
        if (section == u"entries" && xml.name() == u"entry")
            raw.entries.push_back(readVersion2Entry(xml));
        else if (section == u"information" && xml.name() == u"title")
            raw.reading.list.title = ownText(xml);
        else
            xml.skipCurrentElement();
    }
}

} // namespace

core::Result<RawList, ListRefusal> readKvtml(const QString &text)
{
    // The text is decoded already, so the declared encoding, which is sometimes wrong, must go.
    static const QRegularExpression declaration(QStringLiteral("^\\s*<\\?xml[^>]*>"));
    if (text.contains(u"<!ENTITY"))
        return ListRefusal{ListProblem::XmlEntities};
    QXmlStreamReader xml(text.mid(declaration.match(text).capturedLength()));
    RawList raw;
    if (xml.readNextStartElement() && xml.name() != u"kvtml")
        return ListRefusal{ListProblem::OtherXml};
    // The file's claim of a language is not taken over: many wrongly claim English.
    raw.reading.list.title = xml.attributes().value("title").toString();
    while (xml.readNextStartElement() && raw.entries.size() <= maxListEntries) {
        if (xml.name() == u"e")
            raw.entries.push_back(readVersion1Entry(xml));
        else
            readSection(xml, raw);
    }
    if (xml.hasError())
        return ListRefusal{ListProblem::BrokenXml, xml.errorString(), static_cast<int>(xml.lineNumber())};
    return raw;
}

} // namespace lists

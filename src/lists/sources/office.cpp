#include "lists/sources/office.h"

#include "lists/sources/document.h"
#include "lists/sources/spreadsheet.h"

namespace lists {
namespace {

void readWordElement(QXmlStreamReader &xml, Document &document)
{
    const QStringView name = xml.name();
    if (name == u"t") {
        document.addText(xml.readElementText(QXmlStreamReader::SkipChildElements));
    } else if (name == u"tab" || name == u"br" || name == u"cr" || name == u"noBreakHyphen") {
        document.addText(name == u"tab" ? u"\t" : name == u"noBreakHyphen" ? u"-" : u"\n");
    } else if (name == u"tabs" || name == u"Fallback" || name == u"moveFrom" || name == u"rt") {
        xml.skipCurrentElement();
    } else if (name == u"tc") {
        document.beginCell();
    } else if (name == u"numPr" || name == u"outlineLvl") {
        document.markParagraph(name == u"numPr" ? Row::Item : Row::Heading);
    } else if (name == u"pStyle") {
        // Word names its styles in its own language, without accents.
        const QString style = attributeOf(xml, u"val").toLower();
        const auto isAny = [&](const QStringList &starts) {
            return std::ranges::any_of(starts, [&](const QString &start) { return style.startsWith(start); });
        };
        if (isAny({"heading", "tit", "subtitle", "berschrift", "ttulo"}))
            document.markParagraph(Row::Heading);
        else if (isAny({"listnumber", "listbullet"}))
            document.markParagraph(Row::Item);
    }
}

void readWordToken(QXmlStreamReader &xml, Document &document)
{
    if (xml.isStartElement())
        readWordElement(xml, document);
    else if (xml.isEndElement() && xml.name() == u"p")
        document.endParagraph();
    else if (xml.isEndElement() && xml.name() == u"tr")
        document.endRow();
}

void readOpenTextToken(QXmlStreamReader &xml, Document &document)
{
    const QStringView name = xml.name();
    if (xml.isEndElement() && name == u"table-row")
        document.endRow();
    if (!xml.isStartElement())
        return;
    if (name == u"p" || name == u"h") {
        if (name == u"h" || attributeOf(xml, u"style-name") == u"Title")
            document.markParagraph(Row::Heading);
        document.addText(openParagraph(xml));
        document.endParagraph();
    } else if (name == u"list-item") {
        document.markParagraph(Row::Item);
    } else if (name == u"table-cell" || name == u"covered-table-cell") {
        document.beginCell();
    } else if (name == u"tracked-changes") {
        xml.skipCurrentElement();
    }
}

GridResult readDocument(Package &package, const QString &part, void (*readToken)(QXmlStreamReader &, Document &),
                        const Choices &choices)
{
    Document document;
    package.scan(part, [&](QXmlStreamReader &xml) {
        readToken(xml, document);
        if (document.isTooLarge())
            package.fail(document.finish(choices).error());
    });
    return package.fault() ? GridResult(*package.fault()) : document.finish(choices);
}

} // namespace

GridResult readOfficeFile(const QByteArray &bytes, const Choices &choices)
{
    Package package(bytes);
    // OpenDocument starts with its media type, unpacked.
    const bool isOpenText = bytes.left(200).contains("opendocument.text");
    if (package.has(QStringLiteral("xl/workbook.xml")))
        return readExcelWorkbook(package, choices);
    if (package.has(QStringLiteral("word/document.xml")))
        return readDocument(package, QStringLiteral("word/document.xml"), readWordToken, choices);
    if (package.has(QStringLiteral("content.xml"))) {
        if (GridResult sheet = isOpenText ? ListRefusal{ListProblem::Document} : readOpenSpreadsheet(package, choices);
            sheet || sheet.error().problem != ListProblem::Document)
            return sheet;
        return readDocument(package, QStringLiteral("content.xml"), readOpenTextToken, choices);
    }
    const bool isOffice = bytes.contains("ppt/") || bytes.contains("Index/Document.iwa");
    return package.fault().value_or(ListRefusal{bytes.contains("xl/workbook") ? ListProblem::Spreadsheet
                                                : isOffice                    ? ListProblem::Document
                                                                              : ListProblem::Archive});
}

} // namespace lists

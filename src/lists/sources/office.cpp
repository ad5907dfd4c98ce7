#include "lists/sources/office.h"

#include "lists/sources/excel.h"
#include "lists/sources/opendocument.h"
#include "lists/sources/word.h"

namespace lists {

PageResult readOfficeFile(const QByteArray &bytes, const Choices &choices)
{
    Package package(bytes);
    for (const QString &main : {package.partsOf({}).value(QStringLiteral("officeDocument")),
                                QStringLiteral("xl/workbook.xml"), QStringLiteral("word/document.xml")})
        if (main.endsWith(u".xml") && !main.startsWith(u"ppt/") && package.has(main))
            return main.startsWith(u"xl/") || main.contains(u"workbook") ? readExcelWorkbook(package, main, choices)
                                                                         : readWordDocument(package, main);
    if (package.has(QStringLiteral("content.xml")))
        return readOpenDocument(package, choices);
    const bool isOffice = bytes.contains("ppt/") || bytes.contains("Index/Document.iwa");
    return package.fault().value_or(ListRefusal{bytes.contains("xl/workbook") ? ListProblem::Spreadsheet
                                                : isOffice                    ? ListProblem::Document
                                                                              : ListProblem::Archive});
}

} // namespace lists

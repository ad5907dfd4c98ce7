#include "support/officefiles.h"

#include <QTemporaryFile>

#include <minizip/zip.h>

namespace tests {
namespace {

/// "%1" in the patterns stands for a row's cells and a cell's text.
QString markUp(const Table &table, const QString &rowPattern, const QString &cellPattern)
{
    QString xml;
    for (const QStringList &row : table) {
        QString cells;
        for (const QString &cell : row)
            cells += cellPattern.arg(cell.toHtmlEscaped());
        xml += rowPattern.arg(cells);
    }
    return xml;
}

QByteArray openDocumentOf(const QString &kind, const QString &before, const Table &table)
{
    const QString rows = markUp(table, "<table-row>%1</table-row>", "<table-cell><p>%1</p></table-cell>");
    return zipOf(
        {{"content.xml",
          QString("<document><%1>%2<table name='Words'>%3</table></%1></document>").arg(kind, before, rows).toUtf8()}});
}

} // namespace

QByteArray zipOf(const QMap<QString, QByteArray> &parts)
{
    QTemporaryFile file;
    if (!file.open())
        qFatal("Cannot make a zip file");
    zipFile zip = zipOpen(QFile::encodeName(file.fileName()).constData(), APPEND_STATUS_CREATE);
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        zipOpenNewFileInZip(zip, part.key().toUtf8().constData(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                            Z_BEST_SPEED);
        zipWriteInFileInZip(zip, part->constData(), static_cast<unsigned>(part->size()));
        zipCloseFileInZip(zip);
    }
    zipClose(zip, nullptr);
    return file.readAll();
}

QByteArray xlsxOf(const QList<std::pair<QString, Table>> &sheets)
{
    QMap<QString, QByteArray> parts;
    QString names;
    QString targets;
    QString strings;
    int stringCount = 0;
    for (const auto &[name, table] : sheets) {
        const QString part = QString("worksheets/sheet%1.xml").arg(parts.size());
        names += QString("<sheet name='%1' id='%2'/>").arg(name, part);
        targets += QString("<Relationship Id='%1' Target='%1'/>").arg(part);
        QString rows;
        for (int line = 1; const QStringList &row : table) {
            rows += QString("<row r='%1'>").arg(line);
            for (char column = 'A'; const QString &cell : row) {
                rows += QString("<c r='%1%2' t='s'><v>%3</v></c>").arg(column++).arg(line).arg(stringCount++);
                strings += "<si><t>" + cell.toHtmlEscaped() + "</t></si>";
            }
            rows += "</row>";
            ++line;
        }
        parts["xl/" + part] = ("<worksheet><sheetData>" + rows + "</sheetData></worksheet>").toUtf8();
    }
    parts["xl/workbook.xml"] = ("<workbook>" + names + "</workbook>").toUtf8();
    parts["xl/_rels/workbook.xml.rels"] = ("<Relationships>" + targets + "</Relationships>").toUtf8();
    parts["xl/sharedStrings.xml"] = ("<sst>" + strings + "</sst>").toUtf8();
    return zipOf(parts);
}

QByteArray odsOf(const Table &table)
{
    return openDocumentOf("spreadsheet", {}, table);
}

QByteArray odtOf(const QString &heading, const Table &table)
{
    return openDocumentOf("text", "<h>" + heading + "</h>", table);
}

QByteArray docxOf(const QString &heading, const Table &table)
{
    const QString rows = markUp(table, "<tr>%1</tr>", "<tc><p><r><t>%1</t></r></p></tc>");
    return zipOf(
        {{"word/document.xml",
          QString("<document><p><pPr><pStyle val='Heading1'/></pPr><r><t>%1</t></r></p><tbl>%2</tbl></document>")
              .arg(heading, rows)
              .toUtf8()}});
}

QString htmlOf(const Table &table)
{
    return "<html><style>td { color: red }</style><table>" + markUp(table, "<tr>%1</tr>", "<td><b>%1</b></td>")
           + "</table>";
}

} // namespace tests

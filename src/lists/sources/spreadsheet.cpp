#include "lists/sources/spreadsheet.h"

#include "core/count.h"
#include "lists/sources/text.h"

#include <QHash>

namespace lists {
namespace {

/// The sheets that have words on them, held to the limits.
class Workbook {
public:
    explicit Workbook(Package &package) : m_package(package) {}

    void beginSheet(const QString &name)
    {
        dropSheetWithoutWords();
        m_sheets.push_back({name, {}});
    }

    void setCell(qint64 row, qint64 column, const QString &text)
    {
        constexpr qint64 mostRows = 2'000'000;
        if (m_sheets.empty() || text.isEmpty() || row > mostRows || column < 0)
            return;
        std::vector<Row> &rows = m_sheets.back().second;
        if (rows.empty() || rows.back().line != row)
            rows.push_back({static_cast<int>(row), {}, Row::Plain, !rows.empty() && row > rows.back().line + 1});
        QStringList &cells = rows.back().cells;
        m_size += text.size();
        m_cells += std::max<qint64>(1, column + 1 - cells.size());
        if (m_size > maxListBytes || m_cells > maxListCells)
            return m_package.fail({m_size > maxListBytes ? ListProblem::TooLarge : ListProblem::TooManyCells});
        cells.resize(std::max<qsizetype>(cells.size(), column + 1));
        cells[column] = text.trimmed();
    }

    GridResult finish(const Choices &choices)
    {
        dropSheetWithoutWords();
        const int chosen = choices.sheet.value_or(0);
        if (m_package.fault())
            return *m_package.fault();
        if (chosen < 0 || chosen >= core::countOf(m_sheets))
            return ListRefusal{m_sheets.empty() ? ListProblem::Empty : ListProblem::NoSuchSheet};
        GridResult grid = gridOf(std::move(m_sheets[chosen].second), choices);
        if (!grid)
            return grid;
        grid->sheet = chosen;
        for (const auto &[name, rows] : m_sheets)
            grid->sheets << name;
        if (m_sheets.size() > 1 && !choices.sheet)
            grid->doubts.insert(grid->doubts.begin(), {Doubt::Sheet, grid->sheets.front()});
        return grid;
    }

private:
    void dropSheetWithoutWords()
    {
        if (!m_sheets.empty()
            && std::ranges::none_of(m_sheets.back().second, [](const Row &row) { return hasLetter(row.text()); }))
            m_sheets.pop_back();
    }

    /// A single column is typed text, which may have clues and numbers in it.
    static GridResult gridOf(std::vector<Row> rows, const Choices &choices)
    {
        if (std::ranges::any_of(rows, [&](const Row &row) {
                return row.filledCells() > 1 || row.cells.size() != rows.front().cells.size();
            }))
            return Grid{std::move(rows)};
        QString text;
        for (int line = 1; const Row &row : rows) {
            text += QString(std::max(0, row.line - line), u'\n') + row.text().replace(u'\n', u' ') + u'\n';
            line = std::max(line, row.line) + 1;
        }
        return readText(text, choices);
    }

    Package &m_package;
    std::vector<std::pair<QString, std::vector<Row>>> m_sheets;
    qint64 m_size = 0;
    qint64 m_cells = 0;
};

/// Reads to the end of a shared string or a cell, without its formula or its guide to pronunciation.
QString excelText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::EndElement)
            --depth;
        else if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v"))
            text += xml.readElementText(QXmlStreamReader::SkipChildElements);
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skipCurrentElement();
        else if (xml.isStartElement())
            ++depth;
    }
    return text.remove(QStringLiteral("_x000D_"));
}

/// From a reference such as "AB12".
int columnOf(QStringView reference)
{
    int column = 0;
    for (const QChar letter : reference.left(3))
        if (letter >= u'A' && letter <= u'Z')
            column = column * 26 + letter.unicode() - 'A' + 1;
    return column - 1;
}

void readExcelSheet(Package &package, const QString &part, const QStringList &strings, Workbook &book)
{
    qint64 row = 0;
    qint64 column = -1;
    package.scan(part, [&](QXmlStreamReader &xml) {
        if (xml.isStartElement() && xml.name() == u"row") {
            row = std::max<qint64>(row + 1, attributeOf(xml, u"r").toInt());
            column = -1;
        } else if (xml.isStartElement() && xml.name() == u"c") {
            const QXmlStreamAttributes attributes = xml.attributes();
            column = std::max<qint64>(column + 1, columnOf(attributes.value(QLatin1String("r"))));
            const QString type = attributes.value(QLatin1String("t")).toString();
            const QString value = excelText(xml);
            // Excel turns the words "true" and "false" into numbers.
            if (type == u"b")
                book.setCell(row, column, value == u"1" ? QStringLiteral("true") : QStringLiteral("false"));
            else if (type != u"e" && !value.isEmpty())
                book.setCell(row, column, type == u"s" ? strings.value(value.toInt()) : value);
        }
    });
}

QString openCellText(QXmlStreamReader &xml)
{
    QStringList paragraphs;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"p")
            paragraphs << openParagraph(xml);
        else
            xml.skipCurrentElement();
    }
    return paragraphs.join(u' ');
}

} // namespace

QString openParagraph(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::Characters) {
            text += xml.text();
        } else if (xml.isEndElement()) {
            --depth;
        } else if (xml.isStartElement() && (xml.name() == u"annotation" || xml.name() == u"note")) {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            ++depth;
            if (xml.name() == u"s")
                text += attributeOf(xml, u"c").toInt() > 1 ? "  " : " ";
            else if (xml.name() == u"tab" || xml.name() == u"line-break" || xml.name() == u"p")
                text += xml.name() == u"tab" ? u'\t' : u'\n';
        }
    }
    return text;
}

GridResult readExcelWorkbook(Package &package, const Choices &choices)
{
    constexpr std::size_t mostSheets = 200;
    QHash<QString, QString> parts;
    package.scan(QStringLiteral("xl/_rels/workbook.xml.rels"), [&](QXmlStreamReader &xml) {
        if (const QString target = xml.isStartElement() ? attributeOf(xml, u"Target") : QString(); !target.isEmpty())
            parts.insert(attributeOf(xml, u"Id"), target.startsWith(u'/') ? target.mid(1) : "xl/" + target);
    });
    std::vector<std::pair<QString, QString>> sheets;
    package.scan(QStringLiteral("xl/workbook.xml"), [&](QXmlStreamReader &xml) {
        if (xml.isStartElement() && xml.name() == u"sheet" && !attributeOf(xml, u"state").endsWith(u"idden")
            && sheets.size() < mostSheets)
            sheets.emplace_back(attributeOf(xml, u"name"), parts.value(attributeOf(xml, u"id")));
    });
    QStringList strings;
    package.scan(QStringLiteral("xl/sharedStrings.xml"), [&](QXmlStreamReader &xml) {
        if (xml.isStartElement() && xml.name() == u"si")
            strings << excelText(xml);
        if (strings.size() > maxListCells)
            package.fail({ListProblem::TooManyCells});
    });
    Workbook book(package);
    for (const auto &[name, part] : sheets) {
        book.beginSheet(name);
        readExcelSheet(package, part, strings, book);
    }
    return book.finish(choices);
}

GridResult readOpenSpreadsheet(Package &package, const Choices &choices)
{
    Workbook book(package);
    bool isSpreadsheet = false;
    qint64 row = 0;
    qint64 nextRow = 1;
    qint64 column = 0;
    package.scan(QStringLiteral("content.xml"), [&](QXmlStreamReader &xml) {
        if (!xml.isStartElement())
            return;
        if (xml.name() == u"spreadsheet") {
            isSpreadsheet = true;
        } else if (xml.name() == u"table") {
            book.beginSheet(attributeOf(xml, u"name"));
            nextRow = 1;
        } else if (xml.name() == u"table-row") {
            // A repeated row is read once, as the others would be duplicates.
            row = std::exchange(nextRow, nextRow + std::max(1, attributeOf(xml, u"number-rows-repeated").toInt()));
            column = 0;
        } else if (xml.name() == u"table-cell" || xml.name() == u"covered-table-cell") {
            const qint64 end = column + std::max(1, attributeOf(xml, u"number-columns-repeated").toInt());
            const QString text = openCellText(xml);
            for (; column < end && !text.isEmpty() && !package.fault(); ++column)
                book.setCell(row, column, text);
            column = end;
        }
    });
    return isSpreadsheet || package.fault() ? book.finish(choices) : ListRefusal{ListProblem::Document};
}

} // namespace lists

#include "lists/sources/opendocument.h"

#include "lists/sources/document.h"
#include "lists/sources/workbook.h"
#include <QSet>

namespace lists {

namespace {

int countIn(const Xml &xml, QStringView attribute)
{
    return std::max(1, xml.attribute(attribute).toInt());
}

class OpenReader {
public:
    explicit OpenReader(Package &package) : m_package(package), m_book(package) {}

    void readToken(Xml &xml)
    {
        if (xml.isStartElement() && xml.name() == u"style")
            readStyle(xml);
        else if (xml.isStartElement() && xml.name() == u"spreadsheet")
            m_isSpreadsheet = true;
        else if (xml.isStartElement() && isUnseen(xml))
            xml.skip();
        else if (!m_isSpreadsheet)
            readText(xml);
        else if (xml.isStartElement())
            readSheet(xml);
        if (const auto fault = m_document.fault())
            m_package.fail(*fault);
    }

    PageResult finish(const Choices &choices)
    {
        return m_isSpreadsheet || m_package.fault() ? m_book.finish(choices) : m_document.finish();
    }

private:
    void readStyle(Xml &xml)
    {
        const QString name = xml.attribute(u"name");
        if (xml.attribute(u"parent-style-name").endsWith(u"itle"))
            m_titles << name;
        for (const int depth = xml.depth(); xml.nextWithin(depth);)
            if (const QString display = xml.isStartElement() ? xml.attribute(u"display") : QString();
                display == u"false" || display == u"none")
                m_hidden << name;
    }

    bool isUnseen(const Xml &xml) const
    {
        static const QSet<QStringView> others{u"annotation", u"note", u"tracked-changes", u"ruby-text",
                                              u"title",      u"desc", u"hidden-text",     u"shapes"};
        return others.contains(xml.name()) || (!m_hidden.isEmpty() && m_hidden.contains(xml.attribute(u"style-name")))
               || (xml.name() == u"section" && xml.attribute(u"display") == u"none");
    }

    static QStringView characterOf(const Xml &xml)
    {
        if (xml.isCharacters())
            return xml.text();
        const QStringView name = xml.isStartElement() ? xml.name() : QStringView();
        return name == u"s"            ? (countIn(xml, u"c") > 1 ? u"  " : u" ")
               : name == u"tab"        ? u"\t"
               : name == u"line-break" ? u"\n"
                                       : u"";
    }

    void readText(Xml &xml)
    {
        const QStringView name = xml.name();
        const bool isStart = xml.isStartElement();
        if (m_openParagraphs > 0)
            m_document.addText(characterOf(xml));
        if (name == u"p" || name == u"h") {
            m_openParagraphs += isStart ? 1 : -1;
            const bool isHeading = isStart && (name == u"h" || m_titles.contains(xml.attribute(u"style-name")));
            isStart ? m_document.markParagraph(isHeading ? Row::Heading : Row::Plain) : m_document.endParagraph();
        } else if (name == u"text-box") {
            isStart ? m_document.beginBox() : m_document.endBox();
        } else if (name == u"table") {
            isStart ? m_document.beginTable() : m_document.endTable();
        } else if (name == u"table-row" && !isStart) {
            m_document.endRow();
        } else if (name == u"list-item" && isStart) {
            m_document.markParagraph(Row::Item);
        } else if (name == u"table-cell" && isStart) {
            m_document.beginCell();
            m_document.span() = {countIn(xml, u"number-columns-spanned"), countIn(xml, u"number-rows-spanned")};
        }
    }

    QString readCell(Xml &xml) const
    {
        QString text;
        for (const int depth = xml.depth(); xml.nextWithin(depth);)
            if (xml.isStartElement() && isUnseen(xml))
                xml.skip();
            else if (xml.depth() > depth)
                text += xml.isStartElement() && xml.name() == u"p" ? u"\n" : characterOf(xml);
        return text.trimmed();
    }

    void readSheet(Xml &xml)
    {
        const QStringView name = xml.name();
        const auto isHidden = [&] {
            return !xml.attribute(u"visibility").isEmpty() && xml.attribute(u"visibility") != u"visible";
        };
        if (name == u"table") {
            m_book.beginSheet(xml.attribute(u"name"));
            m_hiddenColumns.clear();
            m_nextRow = 1;
        } else if (name == u"table-column") {
            m_hiddenColumns.resize(
                std::min<std::size_t>(1000, m_hiddenColumns.size() + countIn(xml, u"number-columns-repeated")),
                isHidden());
        } else if (name == u"table-row") {
            // A repeated row is read once, as the others would be duplicates.
            m_row = std::exchange(m_nextRow, m_nextRow + countIn(xml, u"number-rows-repeated"));
            m_column = 0;
            if (isHidden())
                xml.skip();
        } else if (name == u"table-cell" || name == u"covered-table-cell") {
            const qint64 end = m_column + countIn(xml, u"number-columns-repeated");
            const QSize span(std::min(1000, countIn(xml, u"number-columns-spanned")),
                             std::min(100'000, countIn(xml, u"number-rows-spanned")));
            if (span != QSize(1, 1) && std::max(m_column, m_row) < maxListCells)
                m_book.merge({QPoint(static_cast<int>(m_column), static_cast<int>(m_row)), span});
            for (const QString text = readCell(xml); m_column < end && !text.isEmpty() && !m_package.fault();
                 ++m_column)
                if (m_column >= std::ssize(m_hiddenColumns) || !m_hiddenColumns[m_column])
                    m_book.setCell(m_row, m_column, text);
            m_column = end;
        }
    }

    Package &m_package;
    Document m_document;
    Workbook m_book;
    QSet<QString> m_hidden;
    QSet<QString> m_titles{"Title", "Subtitle"};
    std::vector<bool> m_hiddenColumns;
    bool m_isSpreadsheet = false;
    int m_openParagraphs = 0;
    qint64 m_row = 0;
    qint64 m_nextRow = 1;
    qint64 m_column = 0;
};

} // namespace

PageResult readOpenDocument(Package &package, const Choices &choices)
{
    OpenReader reader(package);
    package.scan(QStringLiteral("content.xml"), [&](Xml &xml) { reader.readToken(xml); });
    return reader.finish(choices);
}

} // namespace lists

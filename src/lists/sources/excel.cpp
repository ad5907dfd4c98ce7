#include "lists/sources/excel.h"

#include "lists/sources/workbook.h"
#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace lists {

namespace {

/// Reads to the end of a shared string or a cell, without its formula or its guide to pronunciation.
QString textOf(Xml &xml)
{
    QString text;
    for (const int depth = xml.depth(); xml.nextWithin(depth);)
        if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v"))
            text += xml.ownText();
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skip();
    if (!text.contains(u"_x"))
        return text;
    static const QRegularExpression escape(QStringLiteral("_x([0-9A-Fa-f]{4})_"));
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        plain.append(QStringView(text).sliced(done, match.capturedStart() - done))
            .append(QChar(match.captured(1).toUShort(nullptr, 16)));
        done = match.capturedEnd();
    }
    return plain.append(QStringView(text).sliced(done)).remove(u'\r');
}

/// From a reference such as "AB12".
QPoint placeOf(QStringView reference)
{
    QPoint place;
    for (; !reference.isEmpty() && reference.front().isUpper() && place.x() < 1000; reference = reference.sliced(1))
        place.rx() = place.x() * 26 + reference.front().unicode() - 'A' + 1;
    return {place.x() - 1, std::clamp(reference.toInt(), 0, 2'000'000)};
}

class ExcelReader {
public:
    ExcelReader(Package &package, const QString &part)
        : m_package(package), m_parts(package.partsOf(part)), m_book(package)
    {
        constexpr std::size_t mostSheets = 200;
        package.scan(part, [&](Xml &xml) {
            if (xml.isStartElement() && xml.name() == u"sheet" && !xml.attribute(u"state").endsWith(u"idden")
                && m_sheets.size() < mostSheets)
                m_sheets.emplace_back(xml.attribute(u"name"), m_parts.value(xml.attribute(u"id")));
            else if (xml.isStartElement() && isOn(xml, u"date1904"))
                m_firstDay = QDate(1904, 1, 1);
        });
        package.scan(m_parts.value("sharedStrings", "xl/sharedStrings.xml"), [&](Xml &xml) {
            if (xml.isStartElement() && xml.name() == u"si")
                m_strings << textOf(xml);
            if (m_strings.size() > maxListCells)
                package.fail({ListProblem::TooManyCells});
        });
        readFormats();
    }

    PageResult read(const Choices &choices)
    {
        for (const auto &[name, part] : m_sheets) {
            m_book.beginSheet(name);
            readSheet(part);
        }
        return m_book.finish(choices);
    }

private:
    static bool isOn(const Xml &xml, QStringView attribute)
    {
        return xml.attribute(attribute) == u"1" || xml.attribute(attribute) == u"true";
    }

    void readFormats()
    {
        // The short date is the reader's own, so it is given in the one form that is the same everywhere.
        QHash<int, QString> codes{{2, "0.00"},      {9, "0%"},       {10, "0.00%"},          {14, "yyyy-mm-dd"},
                                  {15, "d-mmm-yy"}, {16, "d-mmm"},   {17, "mmm-yy"},         {18, "h:mm"},
                                  {20, "h:mm"},     {21, "h:mm:ss"}, {22, "yyyy-mm-dd h:mm"}};
        m_package.scan(m_parts.value("styles", "xl/styles.xml"), [&](Xml &xml) {
            if (xml.isStartElement() && xml.name() == u"numFmt")
                codes.insert(xml.attribute(u"numFmtId").toInt(), xml.attribute(u"formatCode").left(100));
            else if (xml.isStartElement() && xml.name() == u"cellXfs")
                for (; xml.nextChild(); xml.skip())
                    m_formats << codes.value(xml.attribute(u"numFmtId").toInt());
        });
    }

    QString shown(double value, const QString &code) const
    {
        static const QRegularExpression noise(QStringLiteral("\\[[^\\]]*\\]|\\\\|;.*"));
        static const QRegularExpression months(QStringLiteral("(?<![:m])m++(?!:)"));
        constexpr double lastDay = 3'000'000;
        constexpr int secondsADay = 86'400;
        QString format = QString(code).remove(noise).toLower();
        const QString bare = format.section(u'"', 0, 0);
        if (bare.contains(u'%'))
            return QString::number(100 * value, 'f', static_cast<int>(bare.section(u'.', 1).count(u'0'))) + u'%';
        if (std::ranges::none_of(bare, [](QChar each) { return isAnyOf(each, u"dyhm"); })
            || !(value >= 0 && value < lastDay))
            return QString::number(value, 'g', 15);
        for (const QRegularExpressionMatch &match : months.globalMatch(QString(format)))
            format.replace(match.capturedStart(), match.capturedLength(), match.captured().toUpper());
        const QDateTime time = m_firstDay.startOfDay(Qt::UTC).addSecs(qRound64(value * secondsADay));
        return QLocale::c().toString(time,
                                     format.replace(u'"', u'\'').replace(QLatin1String("am/pm"), QLatin1String("AP")));
    }

    QString readCell(Xml &xml) const
    {
        const QString type = xml.attribute(u"t");
        const QString format =
            type.isEmpty() || type == u"n" ? m_formats.value(xml.attribute(u"s").toInt()) : QString();
        const QString value = textOf(xml);
        if (value.isEmpty() || type == u"e")
            return {};
        // Excel turns the words "true" and "false" into numbers.
        if (type == u"b")
            return value == u"1" ? QStringLiteral("true") : QStringLiteral("false");
        return type == u"s"                     ? m_strings.value(value.toInt())
               : type.isEmpty() || type == u"n" ? shown(value.toDouble(), format)
                                                : value;
    }

    void readSheet(const QString &part)
    {
        constexpr int widest = 16'384;
        std::vector<bool> hidden(widest);
        qint64 row = 0;
        qint64 column = -1;
        m_package.scan(part, [&](Xml &xml) {
            const QStringView name = xml.isStartElement() ? xml.name() : QStringView();
            if (name == u"c") {
                column = std::max<qint64>(column + 1, placeOf(xml.attribute(u"r")).x());
                if (column >= widest || !hidden[column])
                    m_book.setCell(row, column, readCell(xml));
            } else if (name == u"row") {
                row = std::max<qint64>(row + 1, xml.attribute(u"r").toInt());
                column = -1;
                if (isOn(xml, u"hidden"))
                    xml.skip();
            } else if (name == u"col" && isOn(xml, u"hidden")) {
                const int first = std::clamp(xml.attribute(u"min").toInt(), 1, widest);
                std::fill(hidden.begin() + first - 1,
                          hidden.begin() + std::clamp(xml.attribute(u"max").toInt(), first, widest), true);
            } else if (name == u"mergeCell") {
                const QString range = xml.attribute(u"ref");
                m_book.merge({placeOf(range.section(u':', 0, 0)), placeOf(range.section(u':', 1))});
            }
        });
    }

    Package &m_package;
    QHash<QString, QString> m_parts;
    Workbook m_book;
    std::vector<std::pair<QString, QString>> m_sheets;
    QStringList m_strings;
    QStringList m_formats;
    QDate m_firstDay{1899, 12, 30};
};

} // namespace

PageResult readExcelWorkbook(Package &package, const QString &part, const Choices &choices)
{
    return ExcelReader(package, part).read(choices);
}

} // namespace lists

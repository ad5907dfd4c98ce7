#include "lists/sources/word.h"

#include "lists/sources/document.h"

namespace lists {

namespace {

/// What a style or a paragraph's or run's own properties say, where they say anything.
struct Format {
    QString basedOn = {};
    std::optional<bool> isHeading = {};
    std::optional<bool> isItem = {};
    std::optional<bool> isHidden = {};
};

bool isOn(const Xml &xml)
{
    const QString value = xml.attribute(u"val");
    return value != u"0" && value != u"false" && value != u"off";
}

/// Word stores the names of its own styles in English, and makes their ids from its language without accents.
void readStyleName(const QString &name, Format &format)
{
    const auto isAny = [plain = name.toLower().remove(u' ')](const QStringList &starts) {
        return std::ranges::any_of(starts, [&](const QString &start) { return plain.startsWith(start); });
    };
    if (isAny({"heading", "tit", "subtitle", "berschrift", "ttulo"}))
        format.isHeading = true;
    else if (isAny({"listnumber", "listbullet"}))
        format.isItem = true;
}

/// Reads to the end of a style or of a set of properties.
Format readFormat(Xml &xml)
{
    constexpr int bodyText = 9;
    const bool isOfParagraph = xml.name() == u"pPr";
    Format format;
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        const QStringView name = xml.isStartElement() ? xml.name() : QStringView();
        // A tracked change holds what was there before it.
        if (name.endsWith(u"Change") || name == u"tblStylePr" || (name == u"rPr" && isOfParagraph))
            xml.skip();
        else if (name == u"basedOn" || name == u"pStyle" || name == u"rStyle")
            format.basedOn = xml.attribute(u"val");
        else if (name == u"name")
            readStyleName(xml.attribute(u"val"), format);
        else if (name == u"outlineLvl")
            format.isHeading = xml.attribute(u"val").toInt() != bodyText;
        else if (name == u"numPr" || name == u"numId")
            format.isItem = isOn(xml);
        else if (name == u"vanish")
            format.isHidden = isOn(xml);
    }
    return format;
}

class WordReader {
public:
    void readStyle(Xml &xml)
    {
        if (xml.isStartElement() && xml.name() == u"style") {
            const QString id = xml.attribute(u"styleId");
            m_styles.insert(id, readFormat(xml));
        }
    }

    void readToken(Xml &xml)
    {
        const QStringView name = xml.name();
        if (xml.isStartElement())
            readElement(xml);
        else if (xml.isEndElement() && name == u"p")
            document.endParagraph();
        else if (xml.isEndElement() && name == u"tr")
            document.endRow();
        else if (xml.isEndElement() && name == u"tbl")
            document.endTable();
        else if (xml.isEndElement() && name == u"txbxContent")
            document.endBox();
    }

    Document document;

private:
    Format resolved(Format format) const
    {
        for (int step = 0; step < 10 && !format.basedOn.isEmpty(); ++step) {
            Format base = m_styles.value(format.basedOn);
            if (!m_styles.contains(format.basedOn))
                readStyleName(format.basedOn, base);
            format = {base.basedOn, format.isHeading ? format.isHeading : base.isHeading,
                      format.isItem ? format.isItem : base.isItem, format.isHidden ? format.isHidden : base.isHidden};
        }
        return format;
    }

    void readElement(Xml &xml)
    {
        static const QHash<QStringView, QStringView> characters{
            {u"tab", u"\t"}, {u"ptab", u"\t"}, {u"br", u"\n"}, {u"cr", u"\n"}, {u"noBreakHyphen", u"-"}};
        const QStringView name = xml.name();
        if (name == u"t" || characters.contains(name)) {
            const QString text = name == u"t" ? xml.ownText() : characters[name].toString();
            document.addText(m_isRunHidden ? QString() : text);
        } else if (name == u"p" || name == u"r") {
            m_isRunHidden = m_isParagraphHidden = m_isParagraphHidden && name == u"r";
        } else if (name == u"rPr") {
            m_isRunHidden = resolved(readFormat(xml)).isHidden.value_or(m_isParagraphHidden);
        } else if (name == u"pPr") {
            const Format format = resolved(readFormat(xml));
            m_isParagraphHidden = format.isHidden.value_or(false);
            document.markParagraph(format.isHeading == true ? Row::Heading
                                   : format.isItem == true  ? Row::Item
                                                            : Row::Plain);
        } else if (name == u"Fallback" || name == u"moveFrom" || name == u"del" || name == u"rt"
                   || name.endsWith(u"Change")) {
            xml.skip();
        } else {
            readLayout(xml);
        }
    }

    void readLayout(const Xml &xml)
    {
        const QStringView name = xml.name();
        if (name == u"txbxContent")
            document.beginBox();
        else if (name == u"tbl")
            document.beginTable();
        if (name == u"tc" || name == u"gridBefore")
            document.beginCell();
        if (name == u"gridSpan" || name == u"gridBefore")
            document.span().columns = xml.attribute(u"val").toInt();
        else if (name == u"vMerge")
            document.span().continues = xml.attribute(u"val") != u"restart";
    }

    QHash<QString, Format> m_styles;
    bool m_isParagraphHidden = false;
    bool m_isRunHidden = false;
};

} // namespace

PageResult readWordDocument(Package &package, const QString &part)
{
    WordReader reader;
    package.scan(package.partsOf(part).value(QStringLiteral("styles"), QStringLiteral("word/styles.xml")),
                 [&](Xml &xml) { reader.readStyle(xml); });
    package.scan(part, [&](Xml &xml) {
        reader.readToken(xml);
        if (const auto fault = reader.document.fault())
            package.fail(*fault);
    });
    return package.fault() ? PageResult(*package.fault()) : reader.document.finish();
}

} // namespace lists

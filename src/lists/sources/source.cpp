#include "lists/sources/source.h"

#include "lists/sources/encoding.h"
#include "lists/sources/html.h"
#include "lists/sources/json.h"
#include "lists/sources/kvtml.h"
#include "lists/sources/office.h"
#include "lists/sources/text.h"
#include "words/alphabet.h"

#include <QRegularExpression>

namespace lists {
namespace {

std::optional<ListProblem> foreignFormat(const QByteArray &bytes)
{
    if (bytes.startsWith("%PDF-"))
        return ListProblem::Pdf;
    if (bytes.startsWith("{\\rtf"))
        return ListProblem::Document;
    if (bytes.startsWith("\xd0\xcf\x11\xe0"))
        return bytes.contains(QByteArrayView("W\0o\0r\0k\0b\0o\0o\0k", 15)) ? ListProblem::Spreadsheet
                                                                            : ListProblem::Document;
    return bytes.startsWith("\x1f\x8b") ? std::optional(ListProblem::Archive) : std::nullopt;
}

bool looksBinary(QStringView text)
{
    const QStringView sample = text.left(8000);
    const auto controls = std::ranges::count_if(
        sample, [](QChar character) { return character.unicode() < 0x20 && !character.isSpace(); });
    return text.contains(QChar(0)) || controls > 1 + sample.size() / 50;
}

QString plainText(QString text)
{
    text.remove(QChar::ByteOrderMark)
        .remove(QChar(0x200b))
        .replace(QChar::Nbsp, u' ')
        .replace(QStringLiteral("\r\r\n"), QStringLiteral("\n"))
        .replace(QStringLiteral("\r\n"), QStringLiteral("\n"));
    for (QChar &character : text)
        if (character == u'\r' || character == u'\v' || character == u'\f' || character == QChar::LineSeparator
            || character == QChar::ParagraphSeparator)
            character = u'\n';
    // Some programs pad a file with zeros or end it with Ctrl+Z.
    while (text.endsWith(QChar(0x1a)) || (text.endsWith(QChar(0)) && text.front() != QChar(0)))
        text.chop(1);
    // A list copied from a chat comes between code fences. Their lines are emptied, so the others keep their numbers.
    static const QRegularExpression fence(QStringLiteral("^```\\w* *$"), QRegularExpression::MultilineOption);
    return (text.contains(u"```") ? text.remove(fence) : text).normalized(QString::NormalizationForm_C);
}

PageResult readAnyText(const QString &decoded, const Choices &choices)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression html(
        QStringLiteral("^\\s*<(!DOCTYPE html|html|head|body|table|meta|div|h[1-6]|p|[uod]l)\\b"), anyCase);
    static const QRegularExpression xml(QStringLiteral("^\\s*<(\\?xml|!DOCTYPE|!--|kvtml)"), anyCase);
    static const QRegularExpression json(QStringLiteral("^\\s*(\\[\\s*[\\[{\"]|\\{\\s*\")"));
    const QString text = plainText(decoded);
    const QString start = text.left(2000);
    if (looksBinary(text))
        return ListRefusal{ListProblem::Binary};
    if (QStringView(text).trimmed().isEmpty())
        return ListRefusal{ListProblem::Empty};
    // Markdown may hold a web table.
    if (start.contains(html) || (QStringView(text).left(20'000).contains(u"\n<table") && text.contains(u"</table>")))
        return readHtml(text);
    const bool isXml = start.contains(xml);
    if (!isXml && !start.contains(json))
        return readText(text, choices);
    PageResult page = isXml ? readKvtml(text) : readJson(text);
    if (page || (page.error().problem != ListProblem::OtherXml && page.error().problem != ListProblem::BrokenJson))
        return page;
    PageResult plain = readText(text, choices);
    if (plain)
        plain->fault = page.error();
    return plain;
}

/// No detector is sure of an old code page, so a word is shown for checking unless its letters are familiar ones.
QString wordToCheck(const DecodedText &decoded)
{
    static const QRegularExpression accented(QStringLiteral("[^\\s,;\"]*[^\\x00-\\x7f\\p{P}\\p{Z}€£°][^\\s,;\"]*"));

    if (decoded.encoding == "UTF-8" || decoded.text.startsWith(QChar::ByteOrderMark))
        return {};
    const bool isWestern = decoded.encoding == "ISO-8859-1" || decoded.encoding == "windows-1252";
    const auto isStrange = [](QChar character) {
        return character.unicode() >= 0x80 && !character.isPunct() && !words::isWesternLetter(character.unicode());
    };
    for (const QRegularExpressionMatch &word : accented.globalMatch(decoded.text.left(4000)))
        if (!isWestern || std::ranges::any_of(word.capturedView(), isStrange))
            return word.captured();
    return {};
}

PageResult readFile(const QByteArray &bytes, const Choices &choices)
{
    if (const auto problem = foreignFormat(bytes))
        return ListRefusal{*problem};
    if (bytes.startsWith("PK\x03\x04"))
        return readOfficeFile(bytes, choices);
    const auto decoded = decodeText(bytes, choices.encoding);
    if (!decoded)
        return decoded.error();
    PageResult page = readAnyText(decoded->text, choices);
    if (!page)
        return page;
    page->encoding = decoded->encoding;
    page->wordToCheck = wordToCheck(*decoded);
    return page;
}

} // namespace

PageResult readPage(const Source &source, const Choices &choices)
{
    if (source.bytes.size() > maxListBytes || source.text.size() > maxListBytes)
        return ListRefusal{ListProblem::TooLarge};
    if (!source.bytes.isEmpty())
        return readFile(source.bytes, choices);
    // Copied as plain text, a table often has one cell on each line.
    if (source.html.size() <= maxUnpackedBytes && choices.separator.isEmpty()
        && source.html.contains(u"<table", Qt::CaseInsensitive))
        if (PageResult table = readHtml(source.html); table && hasLetter(table->text))
            return table;
    return readAnyText(source.text, choices);
}

} // namespace lists

#include "lists/decoding.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <optional>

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
    if (bytes.startsWith("\x1f\x8b"))
        return ListProblem::Archive;
    if (!bytes.startsWith("PK\x03\x04"))
        return std::nullopt;
    if (bytes.contains("xl/workbook") || bytes.contains("xl/worksheets") || bytes.contains("opendocument.spreadsheet"))
        return ListProblem::Spreadsheet;
    const bool isOffice = bytes.contains("word/document") || bytes.contains("opendocument") || bytes.contains("ppt/")
                          || bytes.contains("Index/Document.iwa");
    return isOffice ? ListProblem::Document : ListProblem::Archive;
}

std::optional<QStringConverter::Encoding> wideEncoding(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes); marked && *marked != QStringConverter::Utf8)
        return marked;
    // Without a byte order mark, UTF-16 shows as a zero in every other byte.
    std::array<qsizetype, 2> zeros{};
    const qsizetype sample = std::min<qsizetype>(bytes.size(), 2000);
    for (qsizetype index = 0; index < sample; ++index)
        zeros[index % 2] += bytes[index] == 0 ? 1 : 0;
    if (zeros[0] == 0 && zeros[1] > sample / 4)
        return QStringConverter::Utf16LE;
    if (zeros[1] == 0 && zeros[0] > sample / 4)
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

QChar fromWindows1252(unsigned char byte)
{
    static constexpr std::u16string_view high = u"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    return byte >= 0x80 && byte < 0xa0 ? QChar(high[byte - 0x80]) : QChar(byte);
}

/// A run of bytes that is UTF-8 is read as such, so a file that mixes the two encodings keeps all its words.
QString decodeMixed(const QByteArray &bytes)
{
    QString text;
    text.reserve(bytes.size());
    for (qsizetype start = 0; start < bytes.size();) {
        const auto isHigh = [&](qsizetype at) { return static_cast<unsigned char>(bytes[at]) >= 0x80; };
        qsizetype end = start + 1;
        while (end < bytes.size() && isHigh(end) == isHigh(start))
            ++end;
        const QByteArrayView run(bytes.constData() + start, end - start);
        if (run.isValidUtf8())
            text += QString::fromUtf8(run);
        else
            for (const char byte : run)
                text += fromWindows1252(static_cast<unsigned char>(byte));
        start = end;
    }
    return text;
}

/// In valid UTF-8, a replacement character was written as such, so it is text.
bool looksBinary(QStringView text, bool isUtf8)
{
    const QStringView sample = text.left(8000);
    const auto controls = std::ranges::count_if(sample, [isUtf8](QChar c) {
        return (c.unicode() < 0x20 && !c.isSpace()) || (!isUtf8 && c == QChar::ReplacementCharacter);
    });
    return text.contains(QChar(0)) || controls > 1 + sample.size() / 50;
}

QString entityText(const QString &name)
{
    static const QHash<QString, char16_t> plain{{"amp", u'&'},    {"lt", u'<'},       {"gt", u'>'},    {"quot", u'"'},
                                                {"apos", u'\''},  {"nbsp", u' '},     {"szlig", u'ß'}, {"rsquo", u'’'},
                                                {"lsquo", u'‘'},  {"ldquo", u'“'},    {"rdquo", u'”'}, {"ndash", u'–'},
                                                {"mdash", u'—'},  {"hellip", u'…'},   {"oelig", u'œ'}, {"aelig", u'æ'},
                                                {"oslash", u'ø'}, {"shy", u'\u00ad'}, {"deg", u'°'}};
    static const QHash<QString, char16_t> accents{{"grave", 0x300}, {"acute", 0x301}, {"circ", 0x302}, {"tilde", 0x303},
                                                  {"uml", 0x308},   {"ring", 0x30a},  {"cedil", 0x327}};
    if (name.startsWith(u'#')) {
        const bool isHex = name.startsWith(u"#x", Qt::CaseInsensitive);
        const char32_t code = name.mid(isHex ? 2 : 1).toUInt(nullptr, isHex ? 16 : 10);
        return code > 0 && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code) ? QString::fromUcs4(&code, 1)
                                                                                          : QString();
    }
    if (plain.contains(name))
        return QChar(plain.value(name));
    return accents.contains(name.mid(1)) ? name.left(1) + QChar(accents.value(name.mid(1))) : u'&' + name + u';';
}

} // namespace

core::Result<DecodedText, ListRefusal> decodeText(const QByteArray &bytes)
{
    if (bytes.size() > maxListBytes)
        return ListRefusal{ListProblem::TooLarge};
    if (const auto problem = foreignFormat(bytes))
        return ListRefusal{*problem};
    DecodedText decoded;
    if (const auto encoding = wideEncoding(bytes)) {
        // Through UTF-8 and back, since half a surrogate pair could not be saved as it was read.
        decoded.text = QString::fromUtf8(QString(QStringDecoder(*encoding).decode(bytes)).toUtf8());
    } else {
        decoded.usedWindows1252 = !bytes.isValidUtf8();
        decoded.text = decoded.usedWindows1252 ? decodeMixed(bytes) : QString::fromUtf8(bytes);
    }
    // Some programs pad a file with zeros or end it with Ctrl+Z.
    while (decoded.text.endsWith(QChar(0x1a)) || (decoded.text.endsWith(QChar(0)) && decoded.text.front() != QChar(0)))
        decoded.text.chop(1);
    if (looksBinary(decoded.text, bytes.isValidUtf8()))
        return ListRefusal{ListProblem::Binary};
    return decoded;
}

QString withoutHtml(QString html)
{
    static const QRegularExpression breaks(QStringLiteral("</?(br|div|p|li|tr|td|ul|ol)\\b[^<>]*>"),
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tags(QStringLiteral("</?[a-zA-Z!][^<>]*>"));
    static const QRegularExpression entities(QStringLiteral("&(#?[a-zA-Z0-9]{2,8});"));
    if (html.contains(u'<'))
        html.replace(breaks, QStringLiteral(" ")).remove(tags);
    if (!html.contains(u'&'))
        return html;
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : entities.globalMatch(html)) {
        text += html.mid(copied, match.capturedStart() - copied) + entityText(match.captured(1));
        copied = match.capturedEnd();
    }
    return text + html.mid(copied);
}

} // namespace lists

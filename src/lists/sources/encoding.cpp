#include "lists/sources/encoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

namespace lists {
namespace {

QByteArray detectedEncoding(const QByteArray &bytes)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.constData(), static_cast<int32_t>(bytes.size()), &status);
    int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    const std::span rated(matches, static_cast<std::size_t>(count));
    // ICU rates valid UTF-8 at 80 or more, but may rate an old code page higher still for a few words.
    for (const UCharsetMatch *match : rated)
        if (qstrcmp(ucsdet_getName(match, &status), "UTF-8") == 0 && ucsdet_getConfidence(match, &status) >= 80)
            return "UTF-8";
    // Best first. ICU cannot be told not to suggest mainframe encodings, for which it has no converters.
    for (const UCharsetMatch *match : rated)
        if (const QByteArray name = ucsdet_getName(match, &status); !name.startsWith("IBM42"))
            return name;
    return {};
}

} // namespace

core::Result<DecodedText, ListRefusal> decodeText(const QByteArray &bytes, const QByteArray &encoding)
{
    DecodedText decoded{QString(bytes.size(), Qt::Uninitialized),
                        encoding.isEmpty() ? detectedEncoding(bytes) : encoding};
    if (decoded.encoding.isEmpty())
        return ListRefusal{ListProblem::Binary};
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(decoded.encoding.constData(), &status));
    decoded.text.truncate(ucnv_toUChars(converter.getAlias(), reinterpret_cast<UChar *>(decoded.text.data()),
                                        static_cast<int32_t>(decoded.text.size()), bytes.constData(),
                                        static_cast<int32_t>(bytes.size()), &status));
    if (U_FAILURE(status) != 0)
        return ListRefusal{ListProblem::UnknownEncoding, QString::fromUtf8(decoded.encoding)};
    return decoded;
}

QByteArrayList commonEncodings()
{
    return {"UTF-8",        "UTF-16LE",     "windows-1252", "macintosh",    "windows-1250", "windows-1251",
            "windows-1253", "windows-1254", "windows-1255", "windows-1256", "windows-1257", "ISO-8859-2",
            "KOI8-R",       "IBM850",       "Shift_JIS",    "GB18030",      "Big5",         "EUC-KR"};
}

} // namespace lists

#pragma once

#include "lists/page.h"

namespace lists {

struct DecodedText {
    QString text;
    QByteArray encoding;
};

/// ICU detects the encoding unless one is given. Bytes that do not fit it become U+FFFD.
core::Result<DecodedText, ListRefusal> decodeText(const QByteArray &bytes, const QByteArray &encoding = {});
/// Those that the preview offers. ICU knows more.
QByteArrayList commonEncodings();

} // namespace lists

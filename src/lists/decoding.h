#pragma once

#include "lists/reading.h"

namespace lists {

struct DecodedText {
    QString text;
    bool usedWindows1252 = false;
};

/// Turns a file's bytes into text, or says what kind of file it is instead.
core::Result<DecodedText, ListRefusal> decodeText(const QByteArray &bytes);

/// The text of an HTML fragment, such as a field of an Anki note.
QString withoutHtml(QString html);

} // namespace lists

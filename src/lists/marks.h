#pragma once

#include <QString>

namespace lists {

// What is written around a word without being part of it.

/// The length of a leading number or bullet.
qsizetype markerLength(QStringView text);
/// Without the line to write on, tick box or score that follows it on a worksheet.
QStringView withoutAnswerLine(QStringView text);
/// Without any of those, quotation marks, emphasis, stars, its part of speech or its pronunciation.
QStringView bareWord(QStringView cell);
/// Whether something that is no part of any word is still in it.
bool isGarbled(QStringView word);

} // namespace lists

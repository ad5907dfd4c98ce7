#pragma once

#include <QString>

/// What is written around a word without being part of it.
namespace lists {

/// The length of a leading number or bullet.
qsizetype markerLength(const QString &text);
/// Without the line to write on, tick box or marks that follow it on a worksheet.
QString withoutAnswerLine(QString text);
/// Without any of those, quotation marks or emphasis.
QString bareWord(const QString &cell);
bool isOnlyLetters(QStringView text);

} // namespace lists

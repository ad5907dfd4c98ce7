#pragma once

#include "lists/grid.h"

namespace lists {

/// A list as people type it: a word or several on a line, with or without numbers, bullets and clues.
/// `separator` is guessed if it is empty.
Grid readTyped(QStringView text, int firstLine, const QString &separator);
/// Whether the lines have list markers or clue dashes that explain them better than this separator does.
bool isTypedList(QStringView text, QChar separator);
/// A dash, colon or other sign such as stands between a word and its clue.
bool hasClueSign(const QString &text);

} // namespace lists

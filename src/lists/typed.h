#pragma once

#include "lists/reading.h"

namespace lists {

/// Reads a list as people type it: a word or several on a line, with or without numbers, bullets and clues.
RawList readTypedList(const QString &text);

/// Whether the lines have list markers or clue dashes that explain them better than this separator does.
bool isTypedList(const QString &text, QChar separator);

/// The text without a leading number or bullet.
QString withoutListMarker(const QString &text);

} // namespace lists

#pragma once

#include "lists/sources/declarations.h"

namespace lists {

/// For exports from before Anki wrote header lines.
bool looksLikeAnki(QStringView text);
/// Notes or cards in plain text, without their markup, media and comment lines.
Page readAnki(QStringView text, QChar separator, const Declarations &declared);

} // namespace lists

#pragma once

#include "lists/grid.h"

namespace lists {

/// The tab, semicolon, bar or comma that makes the text a table; null if none does.
QChar findDelimiter(QStringView text);
/// CSV, copied cells, or a Markdown table with the text around it.
Grid readDelimited(QStringView text, QChar separator, int firstLine);

} // namespace lists

#pragma once

#include "lists/sources/package.h"

/// Without a choice, the first sheet that shows and has words on it is read.
namespace lists {

GridResult readExcelWorkbook(Package &package, const Choices &choices);
/// Refused as a Document if that is what it is.
GridResult readOpenSpreadsheet(Package &package, const Choices &choices);
/// Reads to the end of an OpenDocument paragraph.
QString openParagraph(QXmlStreamReader &xml);

} // namespace lists

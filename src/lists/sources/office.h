#pragma once

#include "lists/grid.h"

namespace lists {

/// .xlsx, .docx, .ods or .odt.
GridResult readOfficeFile(const QByteArray &bytes, const Choices &choices);

} // namespace lists

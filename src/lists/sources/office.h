#pragma once

#include "lists/choices.h"
#include "lists/page.h"

namespace lists {

/// .xlsx, .docx, .ods or .odt.
PageResult readOfficeFile(const QByteArray &bytes, const Choices &choices);

} // namespace lists

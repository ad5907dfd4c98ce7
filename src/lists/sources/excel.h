#pragma once

#include "lists/choices.h"
#include "lists/page.h"
#include "lists/sources/package.h"

namespace lists {

PageResult readExcelWorkbook(Package &package, const QString &part, const Choices &choices);

} // namespace lists

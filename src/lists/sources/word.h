#pragma once

#include "lists/page.h"
#include "lists/sources/package.h"

namespace lists {

PageResult readWordDocument(Package &package, const QString &part);

} // namespace lists

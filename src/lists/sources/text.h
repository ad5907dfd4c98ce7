#pragma once

#include "lists/choices.h"
#include "lists/page.h"

namespace lists {

/// Plain text with LF line ends: typed, CSV, Markdown, or exported by us or by Anki.
PageResult readText(const QString &text, const Choices &choices);

} // namespace lists

#pragma once

#include "lists/page.h"

namespace lists {

/// The text of an HTML fragment, such as a field of an Anki note.
QString withoutHtml(const QString &html);
/// A page, or the part of one that is on the clipboard. Nothing that it links to is loaded.
PageResult readHtml(const QString &html);

} // namespace lists

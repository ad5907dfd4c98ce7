#pragma once

#include "lists/reader.h"

class QMimeData;

namespace widgets {

/// Where words come from: a file, or else what was copied.
struct ListSource {
    QString path;
    QString text = {};
    QString html = {};

    /// What is on the clipboard or is being dropped.
    static ListSource from(const QMimeData *data);
    static ListSource clipboard();

    bool isEmpty() const { return path.isEmpty() && text.isEmpty() && html.isEmpty(); }
    /// May take a second, so call it off the UI thread.
    lists::PageResult readPage(const lists::Choices &choices) const;
};

} // namespace widgets

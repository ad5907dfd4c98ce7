#pragma once

#include "lists/reading.h"

class QMimeData;

namespace widgets {

/// Where words come from: a file, or else text.
struct ListSource {
    QString path;
    QString text = {};

    /// What is on the clipboard or is being dropped.
    static ListSource from(const QMimeData *data);
    static ListSource clipboard();
    bool isEmpty() const { return path.isEmpty() && text.isEmpty(); }
    /// May take a second, so call it off the UI thread.
    lists::ListResult read(bool isSwapped) const;
};

} // namespace widgets

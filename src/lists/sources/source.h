#pragma once

#include "lists/choices.h"
#include "lists/page.h"

namespace lists {

/// A file's bytes, or else what was pasted: its text and perhaps its HTML.
struct Source {
    QByteArray bytes = {};
    QString text = {};
    QString html = {};
};

/// The first stage of reading a list.
PageResult readPage(const Source &source, const Choices &choices = {});

} // namespace lists

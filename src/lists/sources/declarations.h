#pragma once

#include "lists/page.h"

namespace lists {

/// What a file's first lines declare about the rest: Excel's "sep=;", and Anki's and our own "#key:value".
struct Declarations {
    QChar separator;
    bool isAnki = false;
    bool isOurs = false;
    std::optional<bool> isHtml;
    QString columnNames;
    QList<int> ignoredColumns;
    QString title;
    QString language;
    qsizetype bodyStart = 0;
    int firstLine = 1;
};

Declarations readDeclarations(const QString &text);
/// "tab", "comma" and the other names that Anki and the tool use; any other text stands for itself.
QString separatorNamed(const QString &name);

} // namespace lists

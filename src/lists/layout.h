#pragma once

#include <QSet>
#include <QString>

namespace lists {

/// What a file's first lines declare about the rest: Excel's "sep=;" and Anki's "#key:value".
struct Layout {
    QChar separator;
    bool isAnki = false;
    bool isHtml = false;
    QSet<int> ignoredColumns;
    QString title;
    QString language;
    qsizetype bodyStart = 0;
    int firstLine = 1;
};

Layout readLayout(const QString &text);

} // namespace lists

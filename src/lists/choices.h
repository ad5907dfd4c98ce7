#pragma once

#include <QList>
#include <QMap>
#include <QString>
#include <optional>

namespace lists {

/// Besides these and a wide space, a separator may be any text.
namespace separators {
inline const QString none = QStringLiteral("none");
inline const QString lineBreak = QStringLiteral("\n");   ///< A word on one line, and its clue on the next.
inline const QString labelled = QStringLiteral("label"); ///< A label, and then a run of words.
} // namespace separators

/// One entry that is in the source.
struct Example {
    QString word;
    QString clue = {};
    qsizetype position = 0; ///< Where in the page's text to look for the word first.
};

/// What the user has settled. Whatever is empty is guessed. Sheets and columns count from 0.
struct Choices {
    QByteArray encoding = {};
    std::optional<int> sheet = {};
    QList<Example> examples = {};
    QString separator = {};
    std::optional<QList<int>> wordColumns = {};
    std::optional<QList<int>> clueColumns = {};
    QMap<int, bool> keptLines = {};
    bool isSwapped = false;
};

} // namespace lists

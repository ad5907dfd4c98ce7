#pragma once

#include "words/wordlist.h"

#include <QJsonObject>

/// A list as text: "#key:value" lines, then a word, its clue, its level, its sentence and its category on each line,
/// with tabs. Its content is an object with "title", "language" and "rows".
namespace words {

QJsonObject parseList(const QByteArray &bytes);
QJsonObject contentOf(const WordList &list);
/// The entries are as they stand in the text, unchecked.
WordList listFromContent(const QString &id, const QJsonObject &content);

} // namespace words

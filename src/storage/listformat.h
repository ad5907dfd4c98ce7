#pragma once

#include "hangman/wordlist.h"
#include "storage/fileformat.h"

/// The file of a word list: "#key:value" lines, then a word, a tab and a clue on each line. Its content is an object
/// with "title", "language" and "rows".
namespace storage {

FileState stateOfList(const QByteArray &bytes);
QJsonObject parseList(const QByteArray &bytes);
QByteArray formatList(const QJsonObject &content);
/// The whole lines of a damaged list; empty if there are none.
QJsonObject salvageList(const QByteArray &bytes);

/// A file that the list reader opens with its title, language and clues.
QByteArray portableList(const hangman::WordList &list);
QJsonObject contentOf(const hangman::WordList &list);
/// The entries are as they stand in the file, unchecked.
hangman::WordList listFromContent(const QString &id, const QJsonObject &content);

} // namespace storage

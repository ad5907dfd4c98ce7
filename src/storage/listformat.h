#pragma once

#include "storage/fileformat.h"
#include "words/listtext.h"

/// A word list as it is sent home, and as data format 1 kept it: its text, with a format and a checksum.
namespace storage {

FileState stateOfList(const QByteArray &bytes);
QByteArray formatList(const QJsonObject &content);
/// The whole lines of a damaged list; empty if there are none.
QJsonObject salvageList(const QByteArray &bytes);

/// A file that the list reader opens with its title, language, clues and recordings.
QByteArray portableList(const words::WordList &list);
/// The id that the list has at school; empty unless it is a file of that kind.
QString originOf(const QByteArray &portable);
} // namespace storage

#pragma once

#include <QStringList>

namespace spelling {

/// What a word is built from: its parts, and a few that are tempting but wrong. They are shuffled, the same way each
/// time.
struct Tiles {
    QStringList parts;
    QStringList offered;
};
Tiles tilesFor(const QString &word, const QString &language);
/// The tiles that typed text stands for. A letter that no tile has stands for itself.
QStringList tilesIn(const QString &text, const Tiles &tiles);

} // namespace spelling

#pragma once

#include <QStringList>

#include <vector>

#include "words/dialect.h"

namespace words {

/// The letters that spell one sound, as "igh" does in "knight".
struct SoundPart {
    QString letters;
    /// As CMUdict names it. Empty for the e that makes a vowel long, and wherever the sound is not known.
    QString sound = {};
    QString marked = {}; ///< The letters in lower case, with the silent ones as capitals.

    bool lengthensVowel() const { return marked == u"E"; }
};
using SoundParts = std::vector<SoundPart>;

/// Together they are the word. One that is not English, or that could not be aligned, is split into its letters.
SoundParts soundsIn(const QString &word, const QString &language);
/// Of an English word; empty if it is not known. In England, "saw" and "sore" have the same.
QString pronunciationOf(const QString &word, Dialect dialect = Dialect::American);
/// The usual ways to spell a sound, as regular expressions that say where each can stand.
QStringList waysToSpell(const QString &sound, Dialect dialect = Dialect::American);
/// Another word whose part has the same silent letter; empty if there is none.
QString exampleOfSilence(const SoundPart &part, const QString &word);

} // namespace words

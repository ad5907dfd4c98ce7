#pragma once

#include "words/sounds.h"

#include <optional>

namespace spelling {

/// What can truly be said of one try at a word.
struct Mistake {
    enum class Kind {
        Right,
        Capital,
        Apostrophe,
        Homophone,
        Doubling,
        Silent,
        Swapped,
        Ending,
        SameSound,
        Accent,
        Other
    };

    Kind kind = Kind::Other;
    QString letters = {}; ///< What the word has in that place; for a homophone, the other word.
    QString example = {}; ///< Another word with that silent letter.
    bool isExtra = false; ///< The try has a capital, an apostrophe, a letter or an ending too many.
};

constexpr const char *nameOf(Mistake::Kind kind)
{
    switch (kind) {
    case Mistake::Kind::Right: return "right";
    case Mistake::Kind::Capital: return "capital";
    case Mistake::Kind::Apostrophe: return "apostrophe";
    case Mistake::Kind::Homophone: return "homophone";
    case Mistake::Kind::Doubling: return "doubling";
    case Mistake::Kind::Silent: return "silent";
    case Mistake::Kind::Swapped: return "swapped";
    case Mistake::Kind::Ending: return "ending";
    case Mistake::Kind::SameSound: return "same-sound";
    case Mistake::Kind::Accent: return "accent";
    case Mistake::Kind::Other: return "other";
    }
    return nullptr;
}

/// A kind is named only if it explains the whole difference. Sounds and endings are known for English alone, and
/// accents are named only in other languages.
Mistake mistakeIn(const QString &written, const QString &word, const QString &language, words::Dialect dialect);
/// The mistake of leaving out the word's first silent letter, if it has one worth telling of.
std::optional<Mistake> silentLetterIn(const QString &word, const QString &language);

} // namespace spelling

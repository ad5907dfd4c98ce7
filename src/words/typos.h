#pragma once

#include "words/wordlist.h"
#include <span>

namespace words {

/// In either spelling and any letter case.
bool isCommonEnglish(QStringView word);

struct Typo {
    QString written;
    QString meant;

    bool operator==(const Typo &) const = default;
};

/// The words of an English list that are a slip away from a common one. A list that is mostly in another language has
/// none, and nor has what may be a name.
std::vector<Typo> likelyTypos(std::span<const Entry> all, const QString &language);

} // namespace words

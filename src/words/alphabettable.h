#pragma once

#include "words/alphabet.h"

#include <map>

namespace words {

/// One language's line of resources/alphabets/alphabets.tsv, which comes from CLDR.
struct LanguageLetters {
    QString language;
    Letters keys;
    Letters capitals; ///< Of the keys.
    Letters written;  ///< With those that share a key.
    std::map<Letter, Letters> folds;
};

const std::vector<LanguageLetters> &alphabetTable();
/// English for a language that is not in the table.
const LanguageLetters &lettersOfLanguage(const QString &language);
/// Letters such as ø and ß, which have no accent to take off where they are foreign.
const std::map<Letter, Letters> &foreignLatinFolds();

/// Which letters had keys of their own in data format 1 and network protocol 1. Never change these.
Letters ownLettersInFirstRelease(const QString &language);
const std::map<Letter, Letters> &foreignLatinFoldsInFirstRelease();

} // namespace words

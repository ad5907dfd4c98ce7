#pragma once

#include "words/wordlist.h"
#include <QHash>
#include <QJsonObject>

namespace words {

/// An own list whose words each have an id that a correction does not change. At first it is the word itself.
struct KeptList {
    WordList list;
    QHash<QString, QString> corrected = {}; ///< The ids of the words that are no longer their id.

    QString idOf(const QString &word) const { return corrected.value(word, word); }
    /// What an editor did to `original` to get `edited`, and nothing else, so that others' edits stand beside it.
    QJsonObject editBetween(const WordList &original, const WordList &edited) const;
    void apply(const QJsonObject &edit);
};

/// Whether the one is the other with its spelling put right, and not another word.
bool isCorrection(const QString &from, const QString &to, const QString &language);

} // namespace words

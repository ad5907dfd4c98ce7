#pragma once

#include "words/wordlist.h"

#include <QHash>

namespace words {

/// The built-in clues of one language, for own words that have none. Making one takes a moment, so not on the UI
/// thread.
class Glossary {
public:
    explicit Glossary(const QString &language);

    const QString &language() const { return m_language; }
    /// In exactly this letter case.
    bool hasWord(const QString &word) const { return m_clues.contains(word) || m_bases.contains(word); }
    /// That of the word, or of the word that it is a form of. Empty if there is none, or if it would give the word
    /// away.
    QString clueFor(const QString &word) const;

private:
    QString m_language;
    QHash<QString, QString> m_clues;
    QHash<QString, QString> m_bases;
};

/// The resource of the picture that shows the word; empty if there is none. Quick, and for any thread.
QString pictureOf(const QString &word, const QString &language);

} // namespace words

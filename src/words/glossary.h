#pragma once

#include "words/dialect.h"
#include "words/wordlist.h"

#include <QHash>

namespace words {

/// The built-in clues of one language, for own words that have none. Making one takes a moment, so not on the UI
/// thread.
class Glossary {
public:
    enum class Capital : quint8 { None, Habit, Needed, Unknown };

    explicit Glossary(const QString &language, Dialect dialect = Dialect::American);

    const QString &language() const { return m_language; }
    /// Whether its capitals are part of its spelling, or only how someone wrote it down.
    Capital capitalOf(const QString &word) const;
    /// Where the word alone does not tell, they are, unless the list's writer gives capitals to ordinary words.
    bool needsCapital(const QString &word, const WordList &list) const;
    /// That of the word, or of the word that it is a form of. Empty if there is none, or if it would give the word
    /// away.
    QString clueFor(const QString &word) const;

    /// With a sentence or else a clue, if it has neither. One with a meaning of its own gets no other sense's sentence.
    Entry completed(Entry entry) const;

private:
    bool hasWord(const QString &word) const;

    QString m_language;
    Dialect m_dialect;
    QHash<QString, QString> m_clues;
    QHash<QString, QString> m_sentences;
    QHash<QString, QString> m_bases;
};

/// Whether it can be asked for in silence, without being shown.
bool hasCue(const Entry &entry, const QString &language);
/// The resource of the picture that shows the word; empty if there is none. Quick, and for any thread.
QString pictureOf(const QString &word, const QString &language);

} // namespace words

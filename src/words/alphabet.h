#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace words {

/// What one key stands for: a lower-case letter of the list's alphabet.
using Letter = char32_t;
using Letters = std::u32string;

constexpr int maxWordLetters = 64;
/// In a pattern, a letter that has not been found, and anything that is not a letter.
constexpr Letter blank = U'_';
constexpr Letter gap = U' ';

/// One place in a word as it is laid out on the page.
struct Slot {
    QString text;     ///< As it is spelt. Empty while it is hidden.
    Letter key = gap; ///< The key that reveals it; `gap` if it is shown from the start.

    bool operator==(const Slot &) const = default;
};
using Spelling = std::vector<Slot>;

struct LanguageLetters;

/// The letters of a language. Accents that are foreign to it fold to the base letter.
class Alphabet {
public:
    /// Rounds that the first release saved, and all network rounds, keep its view of which letters share a key.
    enum class Edition { Current, FirstRelease };

    explicit Alphabet(const QString &language = QStringLiteral("en"), Edition edition = Edition::Current);

    /// The languages to offer for a list, the commonest first.
    static QStringList languages();
    /// One of those.
    QString language() const;
    /// In order, with the accented ones.
    const Letters &writtenLetters() const;

    Spelling spell(const QString &word) const;
    /// The key of each slot.
    Letters keysOf(const QString &word) const;
    /// The keys that a guess of this text must match: its letters alone.
    Letters lettersOf(const QString &word) const;
    /// The buttons for a round: whole alphabets, or the word's letters among decoys where a script is too large.
    Letters keyboardFor(const QString &word) const;
    /// For a beginner: the word's letters among a few others, in the keyboard's order.
    Letters fewKeysFor(const QString &word) const;
    /// How the key is written on its button.
    QString label(Letter key) const;

    /// Letter for letter, so ß stays as it is.
    QString inCapitals(const QString &text) const;

private:
    /// This one, unless the letter is of another script.
    const LanguageLetters *languageFor(Letter letter) const;
    Letters fold(char32_t character) const;
    Letters scriptKeys(Letter sample) const;

    const LanguageLetters *m_letters;
    Edition m_edition;
    Letters m_ownLetters;
    bool m_hasDottedI;
};

/// Whether one of the interface's five languages writes it.
bool isWesternLetter(Letter letter);
/// The usual language, unless the words have letters that tell of another.
QString likelyLanguage(const QString &words, const QString &usual);

bool isVowel(Letter letter);
Letters withoutGaps(Letters keys);
QString toText(const Letters &letters);

inline bool contains(const Letters &letters, Letter letter)
{
    return letters.find(letter) != Letters::npos;
}

} // namespace words

#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace hangman {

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

/// The letters of a language. Accents that are foreign to it fold to the base letter.
class Alphabet {
public:
    explicit Alphabet(const QString &language = QStringLiteral("en"));

    /// The languages to offer for a list: the commonest, then every one with letters of its own.
    static QStringList languages();

    Spelling spell(const QString &word) const;
    /// The key of each slot.
    Letters keysOf(const QString &word) const;
    /// The keys that a guess of this text must match: its letters alone.
    Letters lettersOf(const QString &word) const;
    /// The buttons for a round: whole alphabets, or the word's letters among decoys where a script is too large.
    Letters keyboardFor(const QString &word) const;
    /// How the key is written on its button.
    QString label(Letter key) const;

private:
    Letters fold(char32_t character) const;
    Letters scriptKeys(Letter sample) const;

    Letters m_ownLetters;
    bool m_hasDottedI;
};

Letters withoutGaps(Letters keys);
QString toText(const Letters &letters);

inline bool contains(const Letters &letters, Letter letter)
{
    return letters.find(letter) != Letters::npos;
}

} // namespace hangman

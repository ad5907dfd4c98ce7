#pragma once

#include "widgets/hangman/letterkeys.h"
#include "widgets/spelling/wordfield.h"
#include "words/alphabet.h"

namespace widgets {

/// The keys that write in a field, or its tiles when it has any. Neither moves while a word is written.
class SpellingKeys : public LetterKeys {
    Q_OBJECT

public:
    explicit SpellingKeys(QWidget *parent = nullptr) : LetterKeys(parent) {}

    void writeIn(WordField *field);
    void setLetters(const words::Letters &letters, const QString &language, bool marksVowels);

Q_SIGNALS:
    /// Before the field is written in, which it then is if it is enabled.
    void aboutToWrite();

private:
    void press(const QString &text);
    void arrange();
    std::vector<Key> letterKeys() const;
    std::vector<Key> tileKeys() const;

    WordField *m_field = nullptr;
    words::Letters m_letters;
    words::Alphabet m_alphabet;
    bool m_marksVowels = false;
    bool m_isShifted = false;
};

} // namespace widgets

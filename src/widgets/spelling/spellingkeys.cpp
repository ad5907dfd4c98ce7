#include "widgets/spelling/spellingkeys.h"

#include "hangman/spelling/marking.h"
#include "widgets/look/icons.h"

namespace widgets {

std::vector<LetterKeys::Key> spellingKeys(const hangman::Sitting &sitting, bool isBeginner, bool isShifted)
{
    const hangman::Alphabet &alphabet = sitting.alphabet();
    hangman::Letters letters = keysForSitting(sitting);
    if (isBeginner && sitting.way() != hangman::Way::Test) {
        const QString word = sitting.current().entry.word;
        const hangman::Letters few = alphabet.fewKeysFor(word) + word.toLower().toStdU32String();
        std::erase_if(letters, [&](hangman::Letter key) { return !hangman::contains(few, key); });
    }
    std::vector<LetterKeys::Key> keys;
    for (const hangman::Letter letter : letters) {
        const QString text = isShifted ? alphabet.label(letter) : hangman::toText({letter});
        keys.push_back({.name = letter == U' ' ? LetterKeys::tr("Space") : alphabet.label(letter),
                        .text = text,
                        .isMarked = isBeginner && hangman::isVowel(letter)});
    }
    keys.push_back({.name = LetterKeys::tr("Capital letter"),
                    .text = shiftKey,
                    .isMarked = isShifted,
                    .picture = arrowPicture(-90)});
    keys.push_back({.name = LetterKeys::tr("Rub out"), .text = rubOutKey, .picture = rubberPicture()});
    return keys;
}

} // namespace widgets

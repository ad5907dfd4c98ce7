#include "widgets/spelling/spellingkeys.h"

#include "spelling/marking.h"
#include "widgets/look/icons.h"

namespace widgets {

std::vector<LetterKeys::Key> spellingKeys(const spelling::Sitting &sitting, bool isBeginner, bool isShifted)
{
    const words::Alphabet &alphabet = sitting.alphabet();
    words::Letters letters = keysForSitting(sitting);
    if (isBeginner && sitting.rules().helps) {
        const QString word = sitting.current().entry.word;
        const words::Letters few = alphabet.fewKeysFor(word) + word.toLower().toStdU32String();
        std::erase_if(letters, [&](words::Letter key) { return !words::contains(few, key); });
    }
    std::vector<LetterKeys::Key> keys;
    for (const words::Letter letter : letters) {
        const QString text = isShifted ? alphabet.label(letter) : words::toText({letter});
        keys.push_back({.name = letter == U' ' ? LetterKeys::tr("Space") : alphabet.label(letter),
                        .text = text,
                        .isMarked = isBeginner && words::isVowel(letter)});
    }
    keys.push_back({.name = LetterKeys::tr("Capital letter"),
                    .text = shiftKey,
                    .isMarked = isShifted,
                    .picture = arrowPicture(-90)});
    keys.push_back({.name = LetterKeys::tr("Rub out"), .text = rubOutKey, .picture = rubberPicture()});
    return keys;
}

} // namespace widgets

#include "widgets/spelling/spellingkeys.h"

#include "widgets/look/icons.h"

namespace widgets {
namespace {

const QString shiftKey = QStringLiteral("\x0e");
const QString rubOutKey = QStringLiteral("\b");

} // namespace

void SpellingKeys::writeIn(WordField *field)
{
    m_field = field;
    connect(this, &LetterKeys::chosen, this, &SpellingKeys::press);
    connect(field, &WordField::tilesChanged, this, &SpellingKeys::arrange);
}

void SpellingKeys::setLetters(const words::Letters &letters, const QString &language, bool marksVowels)
{
    std::tie(m_letters, m_alphabet, m_marksVowels) = std::tuple(letters, words::Alphabet(language), marksVowels);
    arrange();
}

void SpellingKeys::press(const QString &text)
{
    m_isShifted = text == shiftKey && !m_isShifted;
    if (text != shiftKey && text != rubOutKey && !text.isEmpty())
        Q_EMIT aboutToWrite();
    if (m_field->isEnabled() && text != shiftKey && !text.isEmpty())
        text == rubOutKey ? m_field->rubOut() : m_field->write(text);
    arrange();
    if (!showsFocus() && m_field->isEnabled())
        m_field->setFocus();
}

std::vector<LetterKeys::Key> SpellingKeys::letterKeys() const
{
    std::vector<Key> keys;
    for (const words::Letter letter : m_letters)
        keys.push_back({.name = letter == U' ' ? LetterKeys::tr("Space") : m_alphabet.label(letter),
                        .text = m_isShifted ? m_alphabet.label(letter) : words::toText({letter}),
                        .isMarked = m_marksVowels && words::isVowel(letter)});
    keys.push_back({.name = LetterKeys::tr("Capital letter"),
                    .text = shiftKey,
                    .isMarked = m_isShifted,
                    .picture = arrowPicture(-90)});
    return keys;
}

/// A tile that has been laid leaves its place empty.
std::vector<LetterKeys::Key> SpellingKeys::tileKeys() const
{
    std::vector<Key> keys;
    QStringList laid = m_field->laid();
    for (const QString &tile : m_field->tiles().offered) {
        const QString name = tile == u" " ? LetterKeys::tr("Space") : m_alphabet.inCapitals(tile);
        keys.push_back(laid.removeOne(tile) ? Key{tr("%1, used").arg(name), {}} : Key{name, tile});
    }
    return keys;
}

void SpellingKeys::arrange()
{
    std::vector<Key> keys = m_field->tiles().offered.isEmpty() ? letterKeys() : tileKeys();
    keys.push_back({.name = LetterKeys::tr("Rub out"), .text = rubOutKey, .picture = rubberPicture()});
    setKeys(std::move(keys));
}

} // namespace widgets

#include "hangman/alphabet.h"

#include "core/random.h"

#include <QMap>

#include <algorithm>
#include <map>

namespace hangman {
namespace {

constexpr std::u32string_view latinKeys = U"abcdefghijklmnopqrstuvwxyz";
constexpr std::u32string_view greekKeys = U"αβγδεζηθικλμνξοπρστυφχψω";
constexpr std::u32string_view cyrillicKeys = U"абвгдеёжзийклмнопрстуфхцчшщъыьэюя";
constexpr std::u32string_view rarerCyrillicKeys = U"ґђѓєѕіїјљњћќўџ";
constexpr std::size_t largestKeyboard = 72;

/// Letters that a language counts as its own, beyond the plain alphabet of its script.
const QMap<QString, Letters> &ownLetters()
{
    static const QMap<QString, Letters> table{
        {"be", U"іў"},      {"bs", U"čćđšž"},     {"cs", U"čřšž"},       {"da", U"æøå"},         {"de", U"äöüß"},
        {"eo", U"ĉĝĥĵŝŭ"},  {"es", U"ñ"},         {"et", U"šžõäöü"},     {"fi", U"åäö"},         {"gl", U"ñ"},
        {"hr", U"čćđšž"},   {"hu", U"áéíóöőúüű"}, {"is", U"áðéíóúýþæö"}, {"lt", U"ąčęėįšųūž"},   {"lv", U"āčēģīķļņšūž"},
        {"mk", U"ѓѕјљњќџ"}, {"nb", U"æøå"},       {"nn", U"æøå"},        {"no", U"æøå"},         {"pl", U"ąćęłńóśźż"},
        {"ro", U"ăâîșț"},   {"sk", U"äčôšž"},     {"sl", U"čšž"},        {"sr", U"ђјљњћџčćđšž"}, {"sv", U"åäö"},
        {"tg", U"ғӣқӯҳҷ"},  {"tr", U"çğıöşü"},    {"uk", U"ґєії"}};
    return table;
}

bool isPlainAscii(const QString &word)
{
    return std::ranges::all_of(word, [](QChar character) { return character.unicode() < 0x80; });
}

bool isKeyed(char32_t character)
{
    // Modifier letters, such as the ʻokina, are written like apostrophes and shown like them.
    return QChar::isLetter(character) && QChar::category(character) != QChar::Letter_Modifier;
}

Letters neighboursOf(Letter letter, char32_t reach)
{
    Letters found;
    const char32_t first = letter - letter % reach;
    for (char32_t other = first; other < first + reach; ++other)
        if (isKeyed(other) && QChar::script(other) == QChar::script(letter) && QChar::toCaseFolded(other) == other)
            found += other;
    return found;
}

} // namespace

Letters withoutGaps(Letters keys)
{
    std::erase(keys, gap);
    return keys;
}

QString toText(const Letters &letters)
{
    return QString::fromStdU32String(letters);
}

QStringList Alphabet::languages()
{
    QStringList codes = QStringList{"en", "de", "es", "fr", "it", "pt", "nl", "el", "ru"} + ownLetters().keys();
    codes.removeDuplicates();
    return codes;
}

Alphabet::Alphabet(const QString &language)
    : m_ownLetters(ownLetters().value(language)), m_hasDottedI(language == u"tr")
{
}

Letters Alphabet::fold(char32_t character) const
{
    static const std::map<Letter, Letters> undecomposed{{U'ß', U"ss"}, {U'æ', U"ae"}, {U'œ', U"oe"}, {U'ĳ', U"ij"},
                                                        {U'ø', U"o"},  {U'ł', U"l"},  {U'đ', U"d"},  {U'ð', U"d"},
                                                        {U'þ', U"th"}, {U'ı', U"i"},  {U'ħ', U"h"},  {U'ŀ', U"l"}};
    if (character == U'İ' || (m_hasDottedI && character == U'I'))
        return character == U'İ' ? U"i" : U"ı";
    const Letter lower = QChar::toCaseFolded(character);
    if (lower < 0x80 || contains(m_ownLetters, lower))
        return {lower};
    if (const auto found = undecomposed.find(lower); found != undecomposed.end())
        return found->second;
    const QChar::Script script = QChar::script(lower);
    if ((script != QChar::Script_Latin && script != QChar::Script_Greek)
        || QChar::decompositionTag(lower) == QChar::NoDecomposition)
        return {lower};
    Letters base;
    for (const char32_t part : QChar::decomposition(lower).toStdU32String())
        if (isKeyed(part))
            base += fold(part);
    return base.empty() ? Letters{lower} : base;
}

Spelling Alphabet::spell(const QString &word) const
{
    Spelling spelling;
    const QString text = word.normalized(QString::NormalizationForm_C);
    for (const char32_t character : text.toStdU32String()) {
        const QString written = toText({character});
        const bool attaches = QChar::isMark(character) || QChar::category(character) == QChar::Other_Format;
        if (attaches && !spelling.empty()) {
            spelling.back().text += written;
        } else if (!isKeyed(character)) {
            spelling.push_back({written, gap});
        } else {
            // A ligature such as œ takes a slot for each of its letters.
            const Letters keys = fold(character);
            for (const Letter key : keys)
                spelling.push_back({keys.size() == 1 ? written : toText({key}), key});
        }
    }
    return spelling;
}

Letters Alphabet::keysOf(const QString &word) const
{
    Letters keys;
    if (!m_hasDottedI && isPlainAscii(word)) {
        for (const QChar character : word)
            keys += character.isLetter() ? character.toLower().unicode() : gap;
        return keys;
    }
    for (const Slot &slot : spell(word))
        keys += slot.key;
    return keys;
}

Letters Alphabet::lettersOf(const QString &word) const
{
    return withoutGaps(keysOf(word));
}

Letters Alphabet::scriptKeys(Letter sample) const
{
    const QChar::Script script = QChar::script(sample);
    Letters keys;
    if (script == QChar::Script_Latin)
        keys = latinKeys;
    else if (script == QChar::Script_Greek)
        keys = greekKeys;
    else if (script == QChar::Script_Cyrillic)
        keys = cyrillicKeys;
    for (const Letter own : m_ownLetters)
        if (QChar::script(own) == script)
            keys.insert(own == U'ñ' ? keys.find(U'o') : keys.size(), 1, own);
    if (script == QChar::Script_Cyrillic && !contains(keys, sample) && rarerCyrillicKeys.find(sample) != Letters::npos)
        keys += rarerCyrillicKeys;
    if (keys.empty())
        keys = neighboursOf(sample, 128);
    return keys.size() <= largestKeyboard ? keys : Letters{};
}

Letters Alphabet::keyboardFor(const QString &word) const
{
    const Letters letters = lettersOf(word);
    Letters keyboard;
    const auto add = [](Letters &keys, Letter key) {
        if (!contains(keys, key))
            keys += key;
    };
    for (const Letter letter : letters)
        if (!contains(keyboard, letter))
            for (const Letter key : scriptKeys(letter))
                add(keyboard, key);

    Letters strays;
    std::uint64_t seed = 0;
    for (const Letter letter : letters) {
        seed = core::Random(seed + letter).next();
        if (!contains(keyboard, letter))
            add(strays, letter);
    }
    if (strays.empty())
        return keyboard;
    // Decoys come from around each stray letter, so that no button stands out. The word seeds them so that a saved
    // round gets the same buttons back.
    core::Random random(seed);
    const Letters needed = strays;
    const std::size_t wanted = std::min(largestKeyboard, needed.size() + (keyboard.empty() ? 30 : 8));
    for (int attempt = 0; attempt < 400 && strays.size() < wanted; ++attempt) {
        const Letter near = random.pick(needed);
        const Letters decoy = fold(random.pick(neighboursOf(near, near < 0x3400 ? 128 : 0x2000)));
        if (decoy.size() == 1 && !contains(keyboard, decoy[0]))
            add(strays, decoy[0]);
    }
    std::ranges::sort(strays);
    return keyboard + strays;
}

QString Alphabet::label(Letter key) const
{
    if (m_hasDottedI && key == U'i')
        return toText(U"İ");
    return toText({key == U'ß' ? key : QChar::toUpper(key)});
}

} // namespace hangman

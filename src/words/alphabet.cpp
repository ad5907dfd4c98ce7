#include "words/alphabet.h"

#include "core/random.h"
#include "words/alphabettable.h"

#include <algorithm>
#include <numeric>

namespace words {
namespace {

constexpr std::size_t largestKeyboard = 72;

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

Letters inScriptOf(Letter sample, Letters letters)
{
    std::erase_if(letters, [&](Letter letter) { return QChar::script(letter) != QChar::script(sample); });
    return letters;
}

void addNew(Letters &keys, const Letters &more)
{
    for (const Letter key : more)
        if (!contains(keys, key))
            keys += key;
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
    QStringList codes;
    for (const LanguageLetters &letters : alphabetTable())
        codes << letters.language;
    return codes;
}

Alphabet::Alphabet(const QString &language, Edition edition)
    : m_letters(&lettersOfLanguage(language)), m_edition(edition),
      m_ownLetters(edition == Edition::FirstRelease ? ownLettersInFirstRelease(language) : m_letters->keys),
      m_hasDottedI(contains(m_letters->capitals, U'İ'))
{
}

QString Alphabet::language() const
{
    return m_letters->language;
}

const Letters &Alphabet::writtenLetters() const
{
    return m_letters->written;
}

const LanguageLetters *Alphabet::languageFor(Letter letter) const
{
    const auto writes = [&](const LanguageLetters &letters) {
        return contains(letters.written, letter) || letters.folds.contains(letter);
    };
    if (writes(*m_letters) || QChar::script(letter) == QChar::script(m_letters->keys.front()))
        return m_letters;
    if (QChar::script(letter) == QChar::Script_Latin)
        return &alphabetTable().front();
    const auto found = std::ranges::find_if(alphabetTable(), writes);
    return found != alphabetTable().end() ? &*found : nullptr;
}

Letters Alphabet::fold(char32_t character) const
{
    if (character == U'İ' || (m_hasDottedI && character == U'I'))
        return character == U'İ' ? U"i" : U"ı";
    const Letter lower = QChar::toCaseFolded(character);
    if (lower < 0x80 || contains(m_ownLetters, lower))
        return {lower};
    const bool isCurrent = m_edition == Edition::Current;
    const QChar::Script script = QChar::script(lower);
    if (const LanguageLetters *language = isCurrent && script != QChar::Script_Han ? languageFor(lower) : nullptr;
        language != nullptr && language->folds.contains(lower))
        return language->folds.at(lower);
    if (const auto &folds = isCurrent ? foreignLatinFolds() : foreignLatinFoldsInFirstRelease(); folds.contains(lower))
        return folds.at(lower);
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
        keys.reserve(word.size());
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
    const LanguageLetters *language = languageFor(sample);
    Letters keys = language != nullptr ? inScriptOf(sample, language->written) : neighboursOf(sample, 128);
    std::erase_if(keys, [&](Letter key) { return fold(key) != Letters{key}; });
    return keys.size() <= largestKeyboard ? keys : Letters{};
}

Letters Alphabet::keyboardFor(const QString &word) const
{
    const Letters letters = lettersOf(word);
    Letters keyboard;
    Letters strays;
    std::uint64_t seed = 0;
    for (const Letter letter : letters) {
        seed = core::Random(seed + letter).next();
        if (!contains(keyboard, letter))
            addNew(keyboard, scriptKeys(letter));
        if (!contains(keyboard, letter))
            addNew(strays, {letter});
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
            addNew(strays, decoy);
    }
    std::ranges::sort(strays);
    addNew(keyboard, strays);
    return keyboard;
}

Letters Alphabet::fewKeysFor(const QString &word) const
{
    constexpr std::size_t fewestKeys = 14;
    constexpr std::size_t fewestDecoys = 6;
    const Letters letters = lettersOf(word);
    Letters keyboard = keyboardFor(word);
    std::vector<Letter> decoys;
    std::ranges::copy_if(keyboard, std::back_inserter(decoys), [&](Letter key) { return !contains(letters, key); });
    core::Random(std::accumulate(letters.begin(), letters.end(), std::uint64_t{},
                                 [](std::uint64_t seed, Letter letter) { return seed * 31 + letter; }))
        .shuffle(decoys);
    for (; keyboard.size() > fewestKeys && decoys.size() > fewestDecoys; decoys.pop_back())
        std::erase(keyboard, decoys.back());
    return keyboard;
}

QString Alphabet::inCapitals(const QString &text) const
{
    Letters capitals = text.toStdU32String();
    for (Letter &letter : capitals) {
        const LanguageLetters *language = languageFor(letter);
        const std::size_t key = language != nullptr ? language->keys.find(letter) : Letters::npos;
        // Outside Turkish, the capital of ı would read as that of i.
        letter = key != Letters::npos ? language->capitals[key] : letter == U'ı' ? letter : QChar::toUpper(letter);
    }
    return toText(capitals);
}

QString Alphabet::label(Letter key) const
{
    return inCapitals(toText({key}));
}

bool isVowel(Letter letter)
{
    const QString base = toText({QChar::toLower(letter)}).normalized(QString::NormalizationForm_D).left(1);
    return letter != U'й' && QStringView(u"aeiouıæœøαεηιουωаеиоуыэюяієї").contains(base);
}

bool isWesternLetter(Letter letter)
{
    static const Letters western = lettersOfLanguage("de").written + lettersOfLanguage("es").written
                                   + lettersOfLanguage("fr").written + lettersOfLanguage("it").written;
    return contains(western, QChar::toLower(letter));
}

QString likelyLanguage(const QString &words, const QString &usual)
{
    Letters used;
    for (const Letter letter : words.toLower().toStdU32String())
        if (isKeyed(letter))
            used += QChar::toCaseFolded(letter);
    const auto missing = [&](const LanguageLetters &language) {
        return std::ranges::count_if(used, [&](Letter letter) {
            return !contains(language.written, letter) && !language.folds.contains(letter);
        });
    };
    // A borrowed "café" says nothing.
    const auto telling = std::ranges::count_if(used, [](Letter letter) { return !isWesternLetter(letter); });
    const LanguageLetters &best = *std::ranges::min_element(alphabetTable(), {}, missing);
    return telling > 1 && 50 * telling > std::ssize(used) && missing(best) < missing(lettersOfLanguage(usual))
               ? best.language
               : usual;
}

} // namespace words

#include "spelling/tiles.h"

#include "core/random.h"
#include "words/alphabet.h"
#include "words/sounds.h"
#include "words/spellings.h"

#include <QRegularExpression>

namespace spelling {
namespace {

/// Other spellings of its sounds, first of those that are not spelt the commonest way.
QStringList otherSpellings(words::SoundParts parts, core::Random &random)
{
    static const QRegularExpression place(QStringLiteral("\\(\\?[^)]*\\)|\\$"));
    const auto waysOf = [](const words::SoundPart &part) {
        return words::waysToSpell(part.sound).replaceInStrings(place, {});
    };
    random.shuffle(parts);
    std::ranges::stable_sort(parts, std::greater(), [&](const words::SoundPart &part) {
        return std::pair(waysOf(part).value(0) != part.letters.toLower(), part.letters.size());
    });
    QStringList others;
    for (qsizetype choice = 0; choice < 2; ++choice)
        for (const words::SoundPart &part : parts) {
            QStringList ways = waysOf(part);
            ways.removeAll(part.letters.toLower());
            others += ways.mid(choice, 1);
        }
    return others;
}

/// Its letters with another accent or none, and then any others.
QStringList otherLetters(const QString &word, const words::Alphabet &alphabet, core::Random &random)
{
    const auto base = [](const QString &letter) { return letter.normalized(QString::NormalizationForm_D).left(1); };
    const QString lower = word.toLower();
    QStringList others;
    for (const QChar letter : lower)
        others << base(letter);
    std::vector<QString> letters;
    for (const words::Letter letter : alphabet.writtenLetters() + alphabet.fewKeysFor(word))
        if (const QString text = words::toText({letter});
            lower.contains(base(text)) || words::contains(alphabet.fewKeysFor(word), letter))
            letters.push_back(text);
    random.shuffle(letters);
    others.removeIf([](const QString &letter) { return !letter.front().isLetter(); });
    return others + QStringList(letters.begin(), letters.end());
}

} // namespace

Tiles tilesFor(const QString &word, const QString &language)
{
    const QString spelling = words::spellingsOf(word).front();
    const words::SoundParts parts = words::soundsIn(spelling, language);
    core::Random random(qChecksum(word.toUtf8()));
    Tiles tiles;
    for (const words::SoundPart &part : parts)
        tiles.parts << part.letters;
    const qsizetype wanted = tiles.parts.size() + (parts.size() < 4 ? 2 : 3);
    tiles.offered = tiles.parts;
    for (const QString &wrong :
         otherSpellings(parts, random) + otherLetters(spelling, words::Alphabet(language), random))
        if (tiles.offered.size() < wanted && !tiles.offered.contains(wrong, Qt::CaseInsensitive))
            tiles.offered << wrong;
    std::vector<QString> shuffled(tiles.offered.begin(), tiles.offered.end());
    random.shuffle(shuffled);
    if (parts.size() > 1 && std::ranges::search(shuffled, tiles.parts))
        std::ranges::reverse(shuffled);
    tiles.offered = QStringList(shuffled.begin(), shuffled.end());
    return tiles;
}

QStringList tilesIn(const QString &text, const Tiles &tiles)
{
    QStringList free = tiles.offered;
    QStringList placed;
    for (QString rest = text; !rest.isEmpty(); rest.remove(0, placed.back().size())) {
        const auto fits = [&](const QString &tile) { return rest.startsWith(tile, Qt::CaseInsensitive); };
        QString chosen = words::soundsIn(rest, {}).front().letters;
        for (const QString &tile : std::as_const(free))
            if (fits(tile) && tile.size() >= chosen.size())
                chosen = tile;
        if (const QString due = tiles.parts.value(placed.size()); free.contains(due) && fits(due))
            chosen = due;
        free.removeOne(chosen);
        placed << rest.left(chosen.size());
    }
    return placed;
}

} // namespace spelling

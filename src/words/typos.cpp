#include "words/typos.h"
#include "words/builtinlists.h"

#include <QRegularExpression>
#include <QResource>
#include <algorithm>
#include <span>

namespace words {

namespace {

constexpr int rarestOffered = 4;
constexpr int unknown = 10;

/// From 1 for the commonest words to 9 for names and variants.
int rarityOf(const QByteArray &word)
{
    static const QByteArray all = QResource(QStringLiteral(":/lexicon/en.txt")).uncompressedData();
    const QByteArray rarity = sortedValue(all, word);
    return rarity.isEmpty() ? unknown : rarity.front() - '0';
}

struct Slip {
    QByteArray word;
    int cost;
};

/// Doubling, swapping and the wrong vowel are the usual slips.
std::vector<Slip> slipsOf(const QByteArray &word)
{
    const auto isVowel = [](char letter) { return QByteArrayView("aeiouy").contains(letter); };
    std::vector<Slip> slips;
    for (qsizetype at = 0; at <= word.size(); ++at) {
        const QByteArray before = word.left(at);
        const char last = at > 0 ? word[at - 1] : '\0';
        for (const char letter : QByteArrayView("abcdefghijklmnopqrstuvwxyz'")) {
            slips.push_back({before + letter + word.mid(at), letter == last || letter == '\'' ? 1 : 3});
            if (at > 0 && at < word.size())
                slips.push_back({before + letter + word.mid(at + 1), isVowel(letter) && isVowel(word[at]) ? 2 : 5});
        }
        if (at < word.size())
            slips.push_back({before + word.mid(at + 1), word[at] == last ? 1 : 4});
        if (at + 1 < word.size())
            slips.push_back({before + word[at + 1] + word[at] + word.mid(at + 2), 1});
    }
    return slips;
}

QByteArray nearestTo(const QByteArray &word)
{
    Slip best{{}, 100};
    const auto offer = [&](const QByteArray &meant, int cost) {
        if (const int rarity = rarityOf(meant);
            rarity <= rarestOffered && 2 * cost + rarity < best.cost && !meant.endsWith("'s"))
            best = {meant, 2 * cost + rarity};
    };
    for (const Slip &slip : slipsOf(word)) {
        offer(slip.word, slip.cost);
        // "tommorow" has two.
        for (qsizetype at = 0;
             slip.cost == 1 && slip.word.size() != word.size() && word.size() > 6 && at < slip.word.size(); ++at)
            offer(slip.word.left(at + 1) + slip.word.mid(at), 3);
    }
    return best.word;
}

} // namespace

bool isCommonEnglish(QStringView word)
{
    return rarityOf(word.left(100).toString().toLower().toUtf8()) <= rarestOffered;
}

std::vector<Typo> likelyTypos(std::span<const Entry> all, const QString &language)
{
    static const QRegularExpression between(QStringLiteral("[^\\p{L}']"));
    constexpr std::size_t mostTypos = 20;
    const auto entries = all.first(std::min<std::size_t>(all.size(), language == u"en" ? 1000 : 0));
    const auto isCapitalised = [](const Entry &entry) { return !entry.word.isEmpty() && entry.word.front().isUpper(); };
    const bool hasCapitalsByHabit =
        std::ranges::all_of(entries, isCapitalised)
        && std::ranges::any_of(entries, [](const Entry &entry) { return isCommonEnglish(entry.word); });
    std::vector<Typo> typos;
    qsizetype known = 0;
    qsizetype foreign = 0;
    for (const Entry &entry : entries) {
        const QByteArray plain = entry.word.toLower().toUtf8();
        if (std::ranges::all_of(entry.word.toLower().split(between, Qt::SkipEmptyParts),
                                [](const QString &part) { return rarityOf(part.toUtf8()) != unknown; })) {
            ++known;
            continue;
        }
        const bool mayBeTypo =
            plain.size() > 3 && plain.size() < 24 && typos.size() < mostTypos && foreign <= known + 10
            && std::ranges::all_of(plain, [](char letter) { return letter >= 'a' && letter <= 'z'; });
        const QString meant = QString::fromLatin1(mayBeTypo ? nearestTo(plain) : QByteArray());
        const bool isName = isCapitalised(entry) && !hasCapitalsByHabit && plain.size() < 7;
        foreign += meant.isEmpty() && !isCapitalised(entry) ? 1 : 0;
        if (!meant.isEmpty() && !isName)
            typos.push_back({entry.word, entry.word.isUpper()   ? meant.toUpper()
                                         : isCapitalised(entry) ? meant.left(1).toUpper() + meant.mid(1)
                                                                : meant});
    }
    // Short words of any language are a slip away from English ones.
    const auto longTypos = std::ranges::count_if(typos, [](const Typo &typo) { return typo.written.size() > 5; });
    return 2 * foreign <= known && std::ssize(typos) - longTypos <= known ? typos : std::vector<Typo>();
}

} // namespace words

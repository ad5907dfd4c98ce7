#include "hangman/fivedealer.h"

#include "hangman/ai/goodplayer.h"
#include "words/builtinlists.h"
#include "words/levels.h"

#include <algorithm>

namespace hangman {
namespace {

/// With these, the good player finishes about two days in three.
int livesFor(const QString &language)
{
    static const QHash<QString, int> lives{{"en", 16}, {"de", 16}, {"es", 13}, {"fr", 14}, {"it", 13}};
    return lives.value(language, lives["en"]);
}

/// A level's words come round in a fixed order, so that none is met twice until all have been.
void addWords(FiveDeal &deal, const WordList &list, WordLevel level, int count, qint64 day,
              const QSet<QString> &withheld)
{
    std::vector<const Entry *> pool = playableWords(list, level, {});
    // Everyone must have the same blanks.
    std::erase_if(pool, [&](const Entry *entry) {
        return list.language == u"en" && respell(entry->word, Dialect::British) != entry->word;
    });
    core::Random(static_cast<std::uint64_t>(level)).shuffle(pool);
    const std::size_t half = pool.size() / 2;
    for (qint64 place = day * count; place < (day + 1) * count; ++place) {
        const Entry *entry = pool[place % pool.size()];
        for (std::size_t step = 0;
             step < half && (withheld.contains(banKey(entry->word)) || std::ranges::count(deal.entries, *entry) > 0);
             ++step)
            entry = pool[(place + half + step) % pool.size()];
        deal.entries.push_back(*entry);
    }
}

} // namespace

FiveDeal dealFive(qint64 julianDay, const QString &language, const QSet<QString> &withheld, Dialect dialect)
{
    constexpr int tries = 25;
    const SharedList list = loadBuiltInList(chosenWordsOf(language));
    FiveDeal deal{language, {}, livesFor(language)};
    for (const auto &[level, count] : {std::pair(WordLevel::Easy, 1), {WordLevel::Medium, 2}, {WordLevel::Hard, 2}})
        addWords(deal, *list, level, count, julianDay, withheld);
    core::Random random(julianDay);
    const GoodPlayer player(*list);
    std::vector<int> lost(tries);
    for (int &total : lost)
        for (const Entry &entry : deal.entries)
            total += player.livesLostOn(entry, random);
    std::ranges::sort(lost);
    deal.par = lost[tries / 2];
    for (Entry &entry : deal.entries)
        entry.clue = language == u"en" ? respell(entry.clue, dialect) : entry.clue;
    return deal;
}

} // namespace hangman

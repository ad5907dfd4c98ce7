#include "play/wordships/shipsdealer.h"

#include "play/record.h"
#include "play/spelling/preparing.h"
#include "words/spellings.h"
#include "wordships/dealing.h"
#include <QFileInfo>

namespace play {

using storage::Files;

namespace {

using Entries = std::vector<const words::Entry *>;

/// One side's list, with its words in the order that they are needed.
struct Stock {
    words::SharedList list;
    Entries entries;
};

Stock stockOf(Files &files, const classroom::Player &player, const QString &listId, const QString &language,
              spelling::Day today, core::Random &random, ShipsDeal &deal)
{
    const storage::LoadedList list =
        files.lists.load(listId.isEmpty() ? currentListOf(files, player, language) : listId, language);
    const Entries playable =
        list ? playableWords(**list, words::WordLevel::Easy, files.withheldWords(player.id)) : Entries();
    if (!playable.empty())
        return {*list, wordships::byNeed(playable, files.progress.notebook(player.id, (*list)->id), today, random)};
    deal.failures.push_back({list ? (*list)->title : QFileInfo(listId).completeBaseName(),
                             list ? std::nullopt : std::optional(list.error())});
    const words::SharedList usual = standInList(files, player, language);
    return {usual, wordships::byNeed(playableWords(*usual, words::WordLevel::Easy, files.testedWords(player.id)), {},
                                     today, random)};
}

/// Built-in words in the list's language, or else in English, for a list that has too few of its own.
words::SharedList spareWordsFor(const QString &language, words::Dialect dialect)
{
    return words::loadBuiltInList(firstThemeId(language), dialect);
}

wordships::Waters watersOf(Files &files, const Entries &entries, const words::WordList &list, core::Random &random)
{
    std::vector<wordships::WordShip> ships;
    for (const words::Entry *entry : entries) {
        const spelling::Sitting::Word word = toAsk(files, *entry, list, spelling::Stage::Write);
        ships.push_back({word.entry, word.needsCapital});
    }
    return wordships::layOut(std::move(ships), list.language, random);
}

/// Two children pick by turns, so that a list that they share is split between them.
std::array<Entries, 2> pickByTurns(const std::array<Stock, 2> &stocks)
{
    std::array<Entries, 2> picked;
    for (std::size_t count = 1; count <= wordships::fleetSize; ++count) {
        const Entries first = wordships::apartFrom(stocks[0].entries, picked[1], count);
        const Entries second = wordships::apartFrom(stocks[1].entries, first, count);
        if (first.size() == count && second.size() == count)
            picked = {first, second};
    }
    return picked[0].empty() ? std::array{Entries{stocks[0].entries[0]}, Entries{stocks[1].entries[0]}} : picked;
}

} // namespace

ShipsDeal dealShips(Files &files, const classroom::Player &player, ShipsSetup setup, const QString &language,
                    spelling::Day today, core::Random random)
{
    ShipsDeal deal;
    std::array<Stock, 2> stocks{stockOf(files, player, setup.listIds[0], language, today, random, deal)};
    const words::SharedList spare = spareWordsFor(stocks[0].list->language, files.lists.dialect());
    std::array<Entries, 2> picked;
    if (setup.secondPlayerId.isEmpty()) {
        stocks[1] = stocks[0];
        picked[0] = wordships::apartFrom(stocks[0].entries, {}, wordships::fleetSize);
        for (const Entries &more : {stocks[0].entries, wordships::byNeed(playableWords(*spare, words::WordLevel::Any,
                                                                                       files.testedWords(player.id)),
                                                                         {}, today, random)})
            for (const words::Entry *entry : wordships::apartFrom(more, picked[0], wordships::fleetSize))
                if (picked[1].size() < picked[0].size() && !wordships::apartFrom({entry}, picked[1], 1).empty())
                    picked[1].push_back(entry);
        picked[0].resize(picked[1].size());
    } else {
        stocks[1] =
            stockOf(files, files.players.cardOf(setup.secondPlayerId), setup.listIds[1], language, today, random, deal);
        picked = pickByTurns(stocks);
    }
    setup.listIds = {stocks[0].list->id, stocks[1].list->id};
    files.lists.keepLoaded(stocks[0].list);
    const wordships::Game game(
        {watersOf(files, picked[0], *stocks[0].list, random), watersOf(files, picked[1], *stocks[1].list, random)},
        setup.secondPlayerId.isEmpty());
    ShipsDeal ready =
        resumeShips(files, {randomHex(16), random.next(), setup, {stocks[0].list->title, stocks[1].list->title}, game});
    ready.failures = deal.failures;
    return ready;
}

ShipsDeal resumeShips(Files &files, const ShipsRecord &record)
{
    ShipsDeal deal{record,
                   {files.lists.recordings(record.setup.listIds[0]), files.lists.recordings(record.setup.listIds[1])}};
    if (const QString &id = record.setup.secondPlayerId; record.isShared()) {
        deal.second = files.players.byId(id).value_or(classroom::Player{
            {}, id.startsWith(guestPrefix) ? id.mid(guestPrefix.size()) : files.players.cardOf(id).name, 0, {}, {}});
        return deal;
    }
    const QString language = record.game.watersOf(1).language;
    const storage::LoadedList list = files.lists.load(record.setup.listIds[1], language);
    const bool isShort = !list || (*list)->entries.size() < 2 * wordships::fleetSize;
    for (const words::SharedList &known :
         {list ? *list : nullptr, isShort ? spareWordsFor(language, files.lists.dialect()) : nullptr})
        for (const words::Entry *entry : known ? playableWords(*known, words::WordLevel::Easy, {}) : Entries())
            deal.vocabulary << (std::ranges::all_of(entry->word, [](QChar each) { return each.isLetter(); })
                                    ? entry->word
                                    : words::spellingsOf(entry->word).front());
    return deal;
}

} // namespace play

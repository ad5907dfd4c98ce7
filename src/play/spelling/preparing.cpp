#include "play/spelling/preparing.h"

#include "core/count.h"
#include "play/record.h"

namespace play {

using spelling::Sitting;
using storage::Files;

namespace {

/// Up to three a day, from other lists in the same language.
void bringBackMissedWords(Files &files, const QString &playerId, const SpellingSetup &setup, spelling::Day today,
                          std::vector<Sitting::Word> &asked)
{
    constexpr int mostInADay = 3;
    const QSet<QString> banned = files.withheldWords(playerId);
    std::vector<Sitting::Word> missed;
    int triedToday = 0;
    for (const QString &id : files.progress.listsPlayed(playerId)) {
        if (id == setup.listId || id.startsWith(words::fileListPrefix))
            continue;
        const spelling::Notebook notebook = files.progress.notebook(playerId, id);
        const QStringList due = wordsToBringBack(notebook, today, triedToday);
        if (due.isEmpty() || missed.size() >= mostInADay)
            continue;
        const storage::LoadedList list = files.lists.load(id, setup.language);
        for (const QString &word : list && (*list)->language == setup.language ? due : QStringList()) {
            const auto entry = std::ranges::find((*list)->entries, word, &words::Entry::word);
            const auto isIt = [&](const Sitting::Word &other) { return other.entry.word == word; };
            if (entry == (*list)->entries.end() || banned.contains(words::banKey(word))
                || std::ranges::any_of(asked, isIt) || std::ranges::any_of(missed, isIt))
                continue;
            missed.push_back(toAsk(files, *entry, **list, stageOf(setup.way, notebook[word].goodDays)));
            missed.back().listId = id;
        }
    }
    std::copy_n(missed.begin(), std::clamp(mostInADay - triedToday, 0, core::countOf(missed)),
                std::back_inserter(asked));
}

} // namespace

Sitting::Word toAsk(Files &files, const words::Entry &entry, const words::WordList &list, spelling::Stage stage)
{
    const bool isPlain = words::isBuiltInList(list.id) || entry.word == entry.word.toLower();
    return {entry.clueOrSentence().isEmpty() ? files.lists.glossary(list.language).completed(entry) : entry,
            isPlain || files.lists.glossary(list.language).needsCapital(entry.word, list), stage};
}

QString firstSpellingList(const QString &language, const classroom::Player &player)
{
    if (language != u"en")
        return firstThemeId(language);
    return QStringLiteral("en/spelling-age-")
           + (player.isBeginner                     ? "05"
              : player.age == classroom::Age::Older ? "11"
                                                    : "07");
}

QString currentListOf(Files &files, const classroom::Player &player, const QString &language)
{
    const QString last = SpellingSetup::from(files.progress.choices(player.id, spellingKind)).listId;
    QStringList ids = files.listsSetFor(player) << last;
    ids.removeIf([&](const QString &id) { return id.isEmpty() || files.removals.isRemoved(id); });
    return ids.value(0, firstSpellingList(language, player));
}

words::SharedList standInList(Files &files, const classroom::Player &player, const QString &language)
{
    const QSet<QString> tested = files.testedWords(player.id);
    const words::SharedList first = *files.lists.load(firstSpellingList(language, player), language);
    return playableWords(*first, words::WordLevel::Easy, tested).empty()
               ? *files.lists.load(words::dictionaryId, language)
               : first;
}

std::optional<SittingRecord> prepareTest(Files &files, const QString &playerId, const classroom::Test &test)
{
    const storage::LoadedList list = files.lists.load(test.listId, {});
    if (!list)
        return std::nullopt;
    std::vector<Sitting::Word> asked;
    for (const words::Entry &entry : classroom::testWordsOf(**list))
        asked.push_back(toAsk(files, entry, **list, spelling::Stage::Write));
    const quint16 seed = qChecksum((test.id + playerId).toUtf8());
    if (!test.isReadAloud)
        core::Random(seed).shuffle(asked);
    const SpellingSetup setup{test.listId, spelling::Way::Test, words::WordLevel::Any, (*list)->title,
                              (*list)->language};
    return SittingRecord{randomHex(16), setup, {asked, setup.way, setup.language}, seed, test.id};
}

ListStanding standingOn(Files &files, const classroom::Player &player, const SpellingSetup &setup, spelling::Day today)
{
    constexpr std::size_t longestStudied = 120;
    const storage::LoadedList list = files.lists.load(setup.listId, setup.language);
    if (!list)
        return {};
    const spelling::Notebook notebook = files.progress.notebook(player.id, setup.listId);
    const auto words = playableWords(**list, setup.level, files.withheldWords(player.id));
    const bool isTestRunning = !files.testedWords(player.id).isEmpty();
    ListStanding standing{core::countOf(words), 0, 0, files.listsSetFor(player).contains(setup.listId), {},
                          (*list)->rule};
    for (const words::Entry *entry : words) {
        const spelling::Progress progress = notebook.value(entry->word);
        standing.mastered += progress.isMastered() ? 1 : 0;
        standing.due += progress.isDue(today) ? 1 : 0;
        // Another list's sentences may have a word of the test.
        if (words.size() <= longestStudied && !isTestRunning)
            standing.toStudy.push_back({entry->word, files.lists.clueFor(*entry, (*list)->language)});
    }
    return standing;
}

std::optional<SittingRecord> renewed(Files &files, const QString &playerId, const SittingRecord &saved)
{
    for (const spelling::SittingReport &report : files.progress.sittings(playerId, saved.setup.listId))
        if (report.isStruck && report.id.startsWith(saved.id))
            return std::nullopt;
    const storage::LoadedList list = files.lists.load(saved.setup.listId, saved.setup.language);
    if (!list)
        return saved;
    std::vector<Sitting::Word> asked;
    for (const Sitting::Word &word : saved.sitting.words()) {
        if (!word.listId.isEmpty()) {
            asked.push_back({word.entry, word.needsCapital, word.stage, word.listId});
            continue;
        }
        const QString spelt = files.lists.correctedIn(saved.setup.listId).key(word.entry.word, word.entry.word);
        const auto entry = std::ranges::find((*list)->entries, spelt, &words::Entry::word);
        if (entry == (*list)->entries.end())
            return std::nullopt;
        asked.push_back(toAsk(files, *entry, **list, word.stage));
    }
    SittingRecord now{saved.id, saved.setup, {asked, saved.setup.way, (*list)->language}, saved.picture};
    std::tie(now.setup.listTitle, now.setup.language) = std::tie((*list)->title, (*list)->language);
    return now.replay(saved.sitting.moves()) && now.sitting.step() == saved.sitting.step() ? std::optional(now)
                                                                                           : std::nullopt;
}

PreparedSitting prepareSitting(Files &files, const QString &playerId, SpellingSetup setup, const QString &language,
                               spelling::Day today, core::Random random)
{
    PreparedSitting prepared;
    QSet<QString> banned = files.withheldWords(playerId);
    for (;; setup.listId = standInList(files, files.players.cardOf(playerId), language)->id) {
        const storage::LoadedList list = files.lists.load(setup.listId, language);
        const auto words = list ? playableWords(**list, setup.level, banned) : std::vector<const words::Entry *>();
        if (words.empty()) {
            prepared.failures.push_back({setup.listTitle, list ? std::nullopt : std::optional(list.error())});
            // Nobody asked to be tested on the other list.
            setup.way = rulesOf(setup.way).helps ? setup.way : spelling::Way::Learn;
            if (prepared.failures.size() > 1)
                banned = files.testedWords(playerId);
            continue;
        }
        const spelling::Notebook notebook = files.progress.notebook(playerId, setup.listId);
        std::vector<Sitting::Word> asked;
        for (const words::Entry &entry : wordsForSitting(words, notebook, setup.way, today, random))
            asked.push_back(toAsk(files, entry, **list, stageOf(setup.way, notebook.value(entry.word).goodDays)));
        setup.listTitle = (*list)->title;
        setup.language = (*list)->language;
        if (rulesOf(setup.way).teaches) {
            bringBackMissedWords(files, playerId, setup, today, asked);
            files.lists.keepLoaded(*list);
        }
        const int sittings = core::countOf(files.progress.sittings(playerId, setup.listId));
        prepared.record = {
            randomHex(16), setup, {asked, setup.way, setup.language}, qChecksum(setup.listTitle.toUtf8()) + sittings};
        return prepared;
    }
}

words::Recordings recordingsFor(Files &files, const SittingRecord &record)
{
    words::Recordings all = files.lists.recordings(record.setup.listId);
    for (const Sitting::Word &word : record.sitting.words())
        if (!word.listId.isEmpty())
            all.insert(word.entry.word, files.lists.recordings(word.listId).value(word.entry.word));
    return all;
}

std::optional<words::ListSummary> listAfter(Files &files, const classroom::Player &player, const SpellingSetup &setup,
                                            spelling::Day today)
{
    const ListStanding standing = standingOn(files, player, setup, today);
    const storage::LoadedList current = files.lists.load(setup.listId, setup.language);
    QStringList others = files.listsSetFor(player);
    if (others.isEmpty() && standing.mastered == standing.words && words::schemeYearOf(setup.listId) > 0)
        others << words::nextInScheme(setup.listId);
    std::optional<words::ListSummary> next;
    for (const QString &id : std::as_const(others))
        if (!next && id != setup.listId
            && standingOn(files, player, {id, setup.way, words::WordLevel::Any, {}, setup.language}, today).due > 0)
            next = words::summaryOf(**files.lists.load(id, setup.language));
    if (current)
        files.lists.keepLoaded(*current);
    return next;
}

} // namespace play

#include "play/today/overview.h"

#include "core/count.h"
#include "play/battleship/battlerecord.h"
#include "play/hangman/roundrecord.h"
#include "play/wordships/shipsrecord.h"
#include "storage/homework.h"
#include "words/glossary.h"

namespace play {

using storage::Files;

namespace {

/// Last played first.
template <typename Saved> std::vector<Saved> begun(Files &files, const QString &playerId, const QString &kind)
{
    std::vector<Saved> records;
    for (const storage::SavedGame &saved : files.games.inProgress(playerId, kind))
        if (const std::optional<Saved> record = Saved::from(saved.record); record && record->hasBegun())
            records.push_back(*record);
    return records;
}

/// The latest list that is set and has words due, or else one that is not mastered, or else their current one.
std::optional<Schoolwork> schoolworkOf(Files &files, const classroom::Player &player, const QString &language,
                                       spelling::Day today)
{
    const SpellingSetup last = SpellingSetup::from(files.progress.choices(player.id, spellingKind));
    QStringList ids = files.listsSetFor(player);
    const bool isChild =
        player.isBeginner || player.age == classroom::Age::Young || player.age == classroom::Age::Child;
    if (ids.isEmpty() && (isChild || !last.listId.isEmpty()))
        ids << currentListOf(files, player, language);
    std::optional<Schoolwork> best;
    const auto urgency = [](const ListStanding &standing) {
        return std::pair(standing.due > 0, standing.mastered < standing.words);
    };
    for (const QString &id : std::as_const(ids)) {
        const storage::LoadedList list = files.lists.load(id, language);
        if (!list)
            continue;
        const bool goesOn = id == last.listId && rulesOf(last.way).helps;
        const SpellingSetup setup{id, goesOn ? last.way : spelling::Way::Learn,
                                  goesOn ? last.level : words::WordLevel::Any, (*list)->title, (*list)->language};
        if (const ListStanding standing = standingOn(files, player, setup, today);
            !best || urgency(standing) > urgency(best->standing))
            best = {setup, standing};
    }
    if (best)
        best->isUnderWay =
            std::ranges::any_of(begun<SittingRecord>(files, player.id, spellingKind),
                                [&](const SittingRecord &saved) { return saved.setup.asksAs(best->setup); });
    return best;
}

void addStickers(SpellingTotals &totals, QHash<QString, std::size_t> &places, const spelling::Notebook &notebook,
                 const std::function<QString()> &language)
{
    QStringList learnt = notebook.keys();
    learnt.removeIf([&](const QString &word) { return notebook[word].goodDays == 0; });
    std::ranges::stable_sort(learnt, std::greater(), [&](const QString &word) { return notebook[word].goodDays; });
    for (const QString &word : std::as_const(learnt)) {
        if (!places.contains(word)) {
            places[word] = totals.stickers.size();
            totals.stickers.push_back({word, words::pictureOf(word, language())});
        }
        int &days = totals.stickers[places[word]].goodDays;
        days = std::max(days, notebook[word].goodDays);
    }
}

} // namespace

SpellingTotals spellingTotalsOf(Files &files, const QString &playerId, const QString &firstListId)
{
    SpellingTotals totals;
    QHash<QString, std::size_t> places;
    QSet<QString> sittings;
    QStringList ids = files.progress.listsPlayed(playerId);
    ids.removeIf([&](const QString &id) { return files.removals.isRemoved(id); });
    std::ranges::stable_partition(ids, [&](const QString &id) { return id == firstListId; });
    for (const QString &id : std::as_const(ids)) {
        const spelling::Notebook notebook = files.progress.notebook(playerId, id);
        // A file that was played once may be gone by now, or have been a pipe.
        addStickers(totals, places, notebook, [&] {
            const storage::LoadedList list = id.startsWith(words::fileListPrefix)
                                                 ? lists::ListRefusal{lists::ListProblem::Missing}
                                                 : files.lists.load(id, {});
            return list ? (*list)->language : QString();
        });
        for (const spelling::Progress &progress : notebook) {
            totals.tries += progress.tries;
            totals.right += progress.right;
        }
        for (const spelling::SittingReport &sitting : files.progress.sittings(playerId, id))
            if (!sitting.isStruck) {
                totals.days << sitting.day;
                if (!sitting.isGame)
                    sittings << sitting.id;
            }
    }
    totals.sittings = static_cast<int>(sittings.size());
    return totals;
}

Overview overviewOf(Files &files, const classroom::Player &player, const QString &language, QDate today)
{
    Overview overview;
    overview.schoolwork = schoolworkOf(files, player, language, static_cast<spelling::Day>(today.toJulianDay()));
    overview.spelling =
        spellingTotalsOf(files, player.id, overview.schoolwork ? overview.schoolwork->setup.listId : QString());
    const QSet<QString> tested = files.testedWords(player.id);
    std::erase_if(overview.spelling.stickers,
                  [&](const Sticker &sticker) { return tested.contains(words::banKey(sticker.word)); });
    overview.hasHomework = storage::hasHomework(files, player.id);
    overview.achievements = Achievements(files.progress.feats(player.id));
    for (const BattleRecord &battle : begun<BattleRecord>(files, player.id, nameOf(core::GameKind::Battleship)))
        if (auto &score = battle.setup.stage > 0 ? overview.stageBattle : overview.battle; !score && !battle.isOver()) {
            score = {core::countOf(battle.game.seenBy(0).wrecks()), core::countOf(battle.game.seenBy(1).wrecks())};
            overview.stage = std::max(overview.stage, battle.setup.stage);
        }
    for (const RoundRecord &round : begun<RoundRecord>(files, player.id, nameOf(core::GameKind::Hangman)))
        if (!overview.round && !round.isOver())
            overview.round = round.round.livesLeft(0);
    for (const ShipsRecord &ships : begun<ShipsRecord>(files, player.id, shipsKind))
        if (!overview.wordShips && !ships.game.isOver())
            overview.wordShips = {ships.game.chartOf(0).taken(), ships.game.chartOf(1).taken()};
    for (const FiveRecord &five : begun<FiveRecord>(files, player.id, fiveKind))
        if (!overview.five && five.isUnderWay() && five.game.deal().language == language)
            overview.five = five;
    for (const PuzzleRecord &puzzle : begun<PuzzleRecord>(files, player.id, puzzleKind))
        if (puzzle.choice.day == today)
            overview.hasBegunTodaysPuzzle = true;
        else if (!overview.puzzle)
            overview.puzzle = puzzle.choice;
    return overview;
}

} // namespace play

#include "storage/reports.h"

#include "core/count.h"

#include <QFileInfo>

namespace storage {
namespace {

constexpr int longestShownWhole = 500;

int masteredAmong(const std::vector<WordStanding> &words)
{
    return static_cast<int>(std::ranges::count(words, hangman::Standing::Mastered, &WordStanding::standing));
}

WordStanding standingIn(const hangman::Deck &deck, const QString &word)
{
    const auto card = deck.cards.constFind(word);
    return {word, card != deck.cards.cend() ? std::optional(*card) : std::nullopt};
}

/// A file that was played once may be gone by now, or have been a pipe.
LoadedList loadIfThere(Files &files, const QString &id)
{
    if (id.startsWith(hangman::fileListPrefix) && !QFileInfo(id.mid(hangman::fileListPrefix.size())).isFile())
        return lists::ListRefusal{lists::ListProblem::Missing};
    return files.lists.load(id, {});
}

std::vector<ClassReport::Count> mostOf(const std::map<std::pair<QString, QString>, int> &counts)
{
    constexpr std::size_t mostShown = 5;
    std::vector<ClassReport::Count> most;
    most.reserve(counts.size());
    for (const auto &[key, pupils] : counts)
        most.push_back({key.first, key.second, pupils});
    std::ranges::stable_sort(most, std::greater(), &ClassReport::Count::pupils);
    most.resize(std::min(most.size(), mostShown));
    return most;
}

void countStumbles(ClassReport &report)
{
    std::map<std::pair<QString, QString>, int> words;
    std::map<std::pair<QString, QString>, int> misspellings;
    for (const ClassReport::Pupil &pupil : report.pupils)
        for (const WordStanding &word : pupil.words) {
            QStringList written = word.spelling().misspellings;
            written.removeDuplicates();
            if (!written.isEmpty())
                ++words[{word.word, {}}];
            for (const QString &misspelling : std::as_const(written))
                ++misspellings[{word.word, misspelling}];
        }
    report.hardestWords = mostOf(words);
    report.commonestMisspellings = mostOf(misspellings);
}

} // namespace

int ListProgress::mastered() const
{
    return masteredAmong(words);
}

int ClassReport::Pupil::mastered() const
{
    return masteredAmong(words);
}

bool ClassReport::Pupil::hasStarted() const
{
    return std::ranges::any_of(words,
                               [](const WordStanding &word) { return word.card && word.card->spelling.tries > 0; });
}

std::vector<ListProgress> progressOf(Files &files, const Player &player)
{
    const QStringList set = files.classes.listsSetFor(player);
    QStringList ids = set + files.progress.listsPlayed(player.id);
    ids.removeDuplicates();
    std::vector<ListProgress> all;
    for (const QString &id : std::as_const(ids)) {
        const LoadedList list = loadIfThere(files, id);
        const hangman::Deck deck = files.progress.deck(player.id, id);
        ListProgress progress{{id, list ? (*list)->title : QFileInfo(id).completeBaseName(),
                               list ? (*list)->language : QString(), list ? core::countOf((*list)->entries) : 0},
                              set.contains(id),
                              {}};
        if (deck.cards.isEmpty() && !(list && progress.isSet))
            continue;
        if (list && (progress.isSet || progress.list.count <= longestShownWhole))
            for (const hangman::Entry &entry : (*list)->entries)
                progress.words.push_back(standingIn(deck, entry.word));
        else
            for (const QString &word : deck.cards.keys())
                progress.words.push_back(standingIn(deck, word));
        std::ranges::stable_sort(progress.words, std::greater(), [](const WordStanding &word) {
            return word.card.value_or(hangman::Card()).hardness();
        });
        all.push_back(std::move(progress));
    }
    return all;
}

ClassReport classReport(Files &files, const ListSummary &list, const std::vector<Player> &players)
{
    ClassReport report{list, {}, {}, {}, {}};
    const LoadedList loaded = files.lists.load(list.id, list.language);
    if (!loaded)
        return report;
    std::vector<Assignment> assignments = files.classes.assignments();
    std::erase_if(assignments, [&](const Assignment &assignment) { return assignment.listId != list.id; });
    std::vector<hangman::Deck> decks;
    QSet<QString> met;
    for (const Player &player : players) {
        hangman::Deck deck = files.progress.deck(player.id, list.id);
        if (!assignments.empty() && deck.cards.isEmpty()
            && std::ranges::none_of(assignments, [&](const Assignment &one) { return one.isFor(player); }))
            continue;
        met.unite({deck.cards.keyBegin(), deck.cards.keyEnd()});
        report.pupils.push_back({player.id, player.name, {}});
        decks.push_back(std::move(deck));
    }
    for (const hangman::Entry &entry : (*loaded)->entries)
        if ((*loaded)->entries.size() <= longestShownWhole
            || (met.contains(entry.word) && report.words.size() < longestShownWhole))
            report.words << entry.word;
    for (std::size_t index = 0; index < decks.size(); ++index)
        for (const QString &word : std::as_const(report.words))
            report.pupils[index].words.push_back(standingIn(decks[index], word));
    countStumbles(report);
    return report;
}

} // namespace storage

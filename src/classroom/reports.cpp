#include "classroom/reports.h"

namespace classroom {
namespace {

constexpr int longestShownWhole = 500;

int masteredAmong(const std::vector<WordStanding> &words)
{
    return static_cast<int>(std::ranges::count(words, spelling::Standing::Mastered, &WordStanding::standing));
}

WordStanding standingIn(const spelling::Notebook &notebook, const QString &word)
{
    return {word, notebook.contains(word) ? std::optional(notebook[word]) : std::nullopt};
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
            QStringList written = word.progress().misspellings;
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
    return std::ranges::any_of(words, [](const WordStanding &word) { return word.progress().tries > 0; });
}

ListProgress progressOn(const words::WordList &list, bool isSet, const spelling::Notebook &notebook)
{
    ListProgress progress{summaryOf(list), isSet, {}};
    if (!list.entries.empty() && (isSet || progress.list.count <= longestShownWhole))
        for (const words::Entry &entry : list.entries)
            progress.words.push_back(standingIn(notebook, entry.word));
    else
        for (const QString &word : notebook.keys())
            progress.words.push_back(standingIn(notebook, word));
    std::ranges::stable_sort(progress.words, std::greater(),
                             [](const WordStanding &word) { return word.progress().hardness(); });
    return progress;
}

ClassReport classReport(const words::WordList &list, std::vector<Assignment> assignments,
                        const std::vector<Player> &players,
                        const std::function<spelling::Notebook(const Player &)> &notebookOf)
{
    ClassReport report{summaryOf(list), {}, {}, {}, {}};
    std::erase_if(assignments, [&](const Assignment &assignment) { return assignment.listId != list.id; });
    std::vector<spelling::Notebook> notebooks;
    QSet<QString> met;
    for (const Player &player : players) {
        spelling::Notebook notebook = notebookOf(player);
        if (!assignments.empty() && notebook.isEmpty()
            && std::ranges::none_of(assignments, [&](const Assignment &one) { return one.isFor(player); }))
            continue;
        met.unite({notebook.keyBegin(), notebook.keyEnd()});
        report.pupils.push_back({player.id, player.name, {}});
        notebooks.push_back(std::move(notebook));
    }
    for (const words::Entry &entry : list.entries)
        if (list.entries.size() <= longestShownWhole
            || (met.contains(entry.word) && report.words.size() < longestShownWhole))
            report.words << entry.word;
    for (std::size_t index = 0; index < notebooks.size(); ++index)
        for (const QString &word : std::as_const(report.words))
            report.pupils[index].words.push_back(standingIn(notebooks[index], word));
    countStumbles(report);
    return report;
}

} // namespace classroom

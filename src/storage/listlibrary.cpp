#include "storage/listlibrary.h"

#include <algorithm>

namespace storage {
namespace {

std::vector<ListProgress> progressOf(Files &files, const QString &playerId, const ListSummary &alsoIn)
{
    constexpr int longestShownWhole = 200;
    std::vector<ListSummary> lists = files.lists.own();
    std::ranges::copy(builtInLists(), std::back_inserter(lists));
    if (alsoIn.id.startsWith(hangman::fileListPrefix))
        lists.push_back(alsoIn);
    std::vector<ListProgress> practised;
    for (const ListSummary &list : lists) {
        ListProgress progress{list, files.progress.deck(playerId, list.id), {}};
        if (progress.deck.cards.isEmpty())
            continue;
        if (list.count <= longestShownWhole)
            if (const LoadedList words = files.lists.load(list.id, list.language);
                words && (*words)->entries.size() <= longestShownWhole)
                for (const hangman::Entry &entry : (*words)->entries)
                    if (!progress.deck.cards.contains(entry.word))
                        progress.untried << entry.word;
        practised.push_back(progress);
    }
    return practised;
}

} // namespace

std::optional<ListSummary> ListLibrary::summaryOf(const QString &id) const
{
    const std::vector<ListSummary> &lists = hangman::isBuiltInList(id) ? builtInLists() : m_own;
    const auto found = std::ranges::find(lists, id, &ListSummary::id);
    return found != lists.end() ? std::optional(*found) : std::nullopt;
}

void ListLibrary::refresh()
{
    m_store.fetch([](Files &files) { return files.lists.own(); }, this,
                  [this](const std::vector<ListSummary> &own) {
                      m_own = own;
                      Q_EMIT changed();
                  });
}

void ListLibrary::load(const ListSummary &list, const QObject *context, const Done<LoadedList> &done)
{
    m_store.fetch([list](Files &files) { return files.lists.load(list.id, list.language); }, context, done);
}

void ListLibrary::save(const hangman::SharedList &list, const hangman::SharedList &original, const QObject *context,
                       const Done<Saved> &done)
{
    const auto saved = m_store.promise([list, original](Files &files) { return files.lists.save(*list, *original); });
    refresh();
    m_store.fetch([saved](Files &) { return saved.get(); }, context, done);
}

void ListLibrary::countLearners(const QString &id, const QObject *context, const Done<int> &done)
{
    m_store.fetch(
        [id](Files &files) {
            return static_cast<int>(std::ranges::count_if(files.players.ids(), [&](const QString &playerId) {
                return !files.progress.deck(playerId, id).cards.isEmpty();
            }));
        },
        context, done);
}

void ListLibrary::remove(const QString &id)
{
    std::erase_if(m_own, [&](const ListSummary &list) { return list.id == id; });
    m_store.enqueue([id](Files &files) {
        files.lists.remove(id);
        for (const QString &playerId : files.players.ids())
            files.progress.removeDeck(playerId, id);
    });
    Q_EMIT removed(id);
    Q_EMIT changed();
}

void ListLibrary::fetchProgress(const QString &playerId, const ListSummary &alsoIn, const QObject *context,
                                const Done<std::vector<ListProgress>> &done)
{
    m_store.fetch([playerId, alsoIn](Files &files) { return progressOf(files, playerId, alsoIn); }, context, done);
}

} // namespace storage

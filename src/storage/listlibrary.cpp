#include "storage/listlibrary.h"

#include <algorithm>

namespace storage {
ListLibrary::ListLibrary(Store &store, const Settings &settings) : m_store(store)
{
    const auto followDialect = [this, &settings] {
        if (const words::Dialect dialect = words::dialectIn(settings.value(words::dialectKey));
            std::exchange(m_dialect, dialect) != dialect)
            m_store.enqueue([dialect](Files &files) { files.lists.setDialect(dialect); });
    };
    connect(&settings, &Settings::changed, this, followDialect);
    followDialect();
}

std::optional<words::ListSummary> ListLibrary::summaryOf(const QString &id) const
{
    const std::vector<words::ListSummary> &lists = words::isBuiltInList(id) ? words::builtInLists() : m_own;
    const auto found = std::ranges::find(lists, id, &words::ListSummary::id);
    return found != lists.end() ? std::optional(*found) : std::nullopt;
}

void ListLibrary::refresh()
{
    m_store.fetch([](Files &files) { return std::pair(files.lists.own(), files.classes.assignments()); })
        .then(this, [this](const std::pair<std::vector<words::ListSummary>, std::vector<classroom::Assignment>> &read) {
            if (std::tie(m_own, m_assignments) == std::tie(read.first, read.second))
                return;
            std::tie(m_own, m_assignments) = read;
            Q_EMIT changed();
        });
}

QFuture<LoadedList> ListLibrary::load(const words::ListSummary &list)
{
    return m_store.fetch([list](Files &files) { return files.lists.load(list.id, list.language); });
}

QFuture<ListLibrary::Saved> ListLibrary::save(const words::SharedList &list, const words::SharedList &original)
{
    const auto saved = m_store.promise([list, original](Files &files) { return files.lists.save(*list, *original); });
    refresh();
    Q_EMIT edited(list->id);
    return m_store.fetch([saved](Files &) { return saved.get(); });
}

QFuture<int> ListLibrary::countLearners(const QString &id)
{
    return m_store.fetch([id](Files &files) {
        return static_cast<int>(std::ranges::count_if(files.players.ids(), [&](const QString &playerId) {
            return !files.progress.deck(playerId, id).cards.isEmpty();
        }));
    });
}

void ListLibrary::remove(const QString &id)
{
    if (const auto list = summaryOf(id))
        m_removed.push_back(*list);
    std::erase_if(m_own, [&](const words::ListSummary &list) { return list.id == id; });
    m_store.enqueue([id](Files &files) {
        QStringList paths{ListFiles::pathOf(id)};
        for (const QString &playerId : files.players.ids())
            paths << ProgressFiles::deckPath(playerId, id);
        files.wastebasket.keep(id, paths);
        files.lists.remove(id);
        for (const QString &playerId : files.players.ids())
            files.progress.removeDeck(playerId, id);
    });
    Q_EMIT removed(id);
    Q_EMIT changed();
}

void ListLibrary::undoRemoval()
{
    if (m_removed.empty())
        return;
    m_store.enqueue([id = m_removed.back().id](Files &files) { files.wastebasket.restore(id); });
    m_removed.pop_back();
    refresh();
}

void ListLibrary::setAssigned(const classroom::Assignment &assignment, bool isAssigned)
{
    m_store.enqueue([assignment, isAssigned](Files &files) { files.classes.setAssigned(assignment, isAssigned); });
    refresh();
}

QFuture<QSet<QString>> ListLibrary::fetchBannedWords(const QString &playerId)
{
    return m_store.fetch([playerId](Files &files) { return files.progress.bannedWords(playerId); });
}

void ListLibrary::unban(const QString &playerId, const QString &word)
{
    m_store.enqueue([playerId, word](Files &files) { files.progress.setBanned(playerId, word, false); });
}

QFuture<std::vector<classroom::ListProgress>> ListLibrary::fetchProgress(const classroom::Player &player)
{
    return m_store.fetch([player](Files &files) { return files.progressOf(player); });
}

QFuture<classroom::ClassReport> ListLibrary::fetchReport(const words::ListSummary &list,
                                                         const std::vector<classroom::Player> &players)
{
    return m_store.fetch([list, players](Files &files) { return files.reportOn(list, players); });
}

} // namespace storage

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
    connect(&store, &Store::changedElsewhere, this, [this] {
        refresh();
        Q_EMIT edited();
    });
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
    using Shelf = std::tuple<std::vector<words::ListSummary>, std::vector<classroom::Assignment>,
                             std::optional<words::ListSummary>, QSet<QString>>;
    m_store.look();
    m_store
        .fetch([](Files &files) {
            const QStringList removed = files.removals.latest(true);

            return Shelf(files.lists.own(), files.classes.assignments(),
                         removed.isEmpty() ? std::nullopt : std::optional(files.lists.summaryOf(removed.front())),
                         files.school.stored().listsAfter(classroom::weekOf(files.school.today())));
        })
        .then(this, [this](const Shelf &read) {
            const std::vector<words::ListSummary> before = m_own;
            if (std::tie(m_own, m_assignments, m_removed, m_yetToCome) == read)
                return;
            std::tie(m_own, m_assignments, m_removed, m_yetToCome) = read;
            for (const words::ListSummary &list : before)
                if (!summaryOf(list.id))
                    Q_EMIT removed(list.id);
            Q_EMIT changed();
        });
}

QFuture<LoadedList> ListLibrary::load(const words::ListSummary &list)
{
    return m_store.fetch([list](Files &files) { return files.lists.load(list.id, list.language); });
}

QFuture<LoadedList> ListLibrary::loadWithRecordings(const words::ListSummary &list)
{
    return m_store.fetch([list](Files &files) -> LoadedList {
        const LoadedList loaded = files.lists.load(list.id, list.language);
        if (!loaded)
            return loaded.error();
        auto whole = std::make_shared<words::WordList>(**loaded);
        whole->recordings = files.lists.recordings(list.id);
        return words::SharedList(whole);
    });
}

QFuture<QHash<QString, words::SharedList>> ListLibrary::loadCompleted(const QStringList &ids)
{
    return m_store.fetch([ids](Files &files) {
        QHash<QString, words::SharedList> all;
        for (const QString &id : ids)
            if (const LoadedList loaded = all.contains(id) ? lists::ListRefusal{} : files.lists.load(id, {})) {
                auto list = std::make_shared<words::WordList>(**loaded);
                for (words::Entry &entry :
                     std::span(list->entries).first(std::min<std::size_t>(list->entries.size(), 500)))
                    if (entry.clueOrSentence().isEmpty())
                        entry = files.lists.glossary(list->language).completed(entry);
                all.insert(id, list);
            }
        return all;
    });
}

void ListLibrary::setRecording(const QString &id, const QString &word, const QByteArray &recording)
{
    m_store.enqueue([=](Files &files) { files.lists.setRecording(id, word, recording); });
    Q_EMIT edited();
}

QFuture<QStringList> ListLibrary::fetchUncued(const words::ListSummary &list)
{
    return m_store.fetch([list](Files &files) {
        QStringList uncued;
        const LoadedList loaded = files.lists.load(list.id, list.language);
        const words::Recordings recordings = files.lists.recordings(list.id);
        for (std::size_t index = 0; loaded && index < std::min<std::size_t>((*loaded)->entries.size(), 500); ++index)
            if (const words::Entry &entry = (*loaded)->entries[index];
                !recordings.contains(entry.word)
                && !hasCue(files.lists.glossary(list.language).completed(entry), list.language))
                uncued << entry.word;
        return uncued;
    });
}

QFuture<ListLibrary::Saved> ListLibrary::save(const words::SharedList &list, const words::SharedList &original)
{
    const auto saved = m_store.promise([list, original](Files &files) { return files.lists.save(*list, *original); });
    refresh();
    Q_EMIT edited();
    return m_store.fetch([saved](Files &) { return saved.get(); });
}

QFuture<int> ListLibrary::countLearners(const QString &id)
{
    return m_store.fetch([id](Files &files) {
        return static_cast<int>(std::ranges::count_if(files.players.ids(), [&](const QString &playerId) {
            return !files.progress.notebook(playerId, id).isEmpty();
        }));
    });
}

void ListLibrary::remove(const QString &id)
{
    m_store.enqueue([id](Files &files) { files.removals.remove({id}); });
    refresh();
}

void ListLibrary::undoRemoval()
{
    if (m_removed)
        m_store.enqueue([id = m_removed->id](Files &files) { files.removals.restore(id); });
    refresh();
}

void ListLibrary::eraseRemoved()
{
    if (m_removed)
        m_store.enqueue([id = m_removed->id](Files &files) { files.removals.erase({id}); });
    refresh();
}

QFuture<std::vector<spelling::SittingReport>> ListLibrary::fetchSittings(const QString &playerId, const QString &listId)
{
    return m_store.fetch([playerId, listId](Files &files) { return files.progress.sittings(playerId, listId); });
}

void ListLibrary::setStruck(const QString &playerId, const QString &listId, const QString &sittingId, bool isStruck)
{
    m_store.enqueue([=](Files &files) { files.progress.setStruck(playerId, listId, sittingId, isStruck); });
    Q_EMIT edited();
    Q_EMIT changed();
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

#include "storage/classbook.h"

#include "storage/markbook.h"

namespace storage {

void ClassBook::edit(const std::function<void(SchoolFiles &)> &change)
{
    m_store.enqueue([change](Files &files) { change(files.school); });
    m_players.refreshSchool();
    Q_EMIT changed();
}

QFuture<classroom::MarkBook> ClassBook::fetchMarks(const std::vector<classroom::Group> &groups, classroom::Week first,
                                                   classroom::Week last)
{
    return m_store.fetch([=](Files &files) { return markBookOf(files, groups, first, last); });
}

QFuture<std::vector<classroom::Lesson>> ClassBook::fetchLessons(const std::vector<classroom::Group> &groups,
                                                                classroom::Week week)
{
    return m_store.fetch([=](Files &files) { return lessonsOf(files, groups, week); });
}

QFuture<std::vector<ClassBook::ResultsFile>> ClassBook::readResults(const QStringList &paths)
{
    return m_store.fetch([paths](Files &files) {
        std::vector<ResultsFile> all;
        for (const QString &path : paths)
            all.push_back({path, storage::readResults(files, path)});
        return all;
    });
}

QFuture<int> ClassBook::addResults(const std::vector<HomeResults> &all)
{
    const QFuture<int> added = m_store.fetch([all](Files &files) {
        int tries = 0;
        for (const HomeResults &results : all)
            tries += storage::addResults(files, results);
        return tries;
    });
    Q_EMIT changed();
    return added;
}

} // namespace storage

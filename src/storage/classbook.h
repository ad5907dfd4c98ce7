#pragma once

#include "classroom/lessons.h"
#include "storage/homework.h"
#include "storage/playerdirectory.h"

namespace storage {

/// A teacher's changes to the classes, and what they read of them. The players' directory has the outcome.
class ClassBook : public QObject {
    Q_OBJECT

public:
    struct ResultsFile {
        QString path;
        core::Result<HomeResults, ResultsFault> read;
    };

    ClassBook(Store &store, PlayerDirectory &players) : m_store(store), m_players(players) {}

    /// Runs on the store's thread, so it must own all that it uses.
    void edit(const std::function<void(SchoolFiles &)> &change);
    QFuture<classroom::MarkBook> fetchMarks(const std::vector<classroom::Group> &groups, classroom::Week first,
                                            classroom::Week last);
    QFuture<std::vector<classroom::Lesson>> fetchLessons(const std::vector<classroom::Group> &groups,
                                                         classroom::Week week);
    QFuture<std::vector<ResultsFile>> readResults(const QStringList &paths);
    /// Gives the number of tries that were new.
    QFuture<int> addResults(const std::vector<HomeResults> &all);

Q_SIGNALS:
    void changed();

private:
    Store &m_store;
    PlayerDirectory &m_players;
};

} // namespace storage

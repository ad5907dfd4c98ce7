#pragma once

#include "classroom/reports.h"
#include "storage/settings.h"

namespace storage {

/// The word lists as the window sees them: their titles in memory, their words on request.
class ListLibrary : public QObject {
    Q_OBJECT
public:
    using Saved = core::Result<SavedList, lists::ListRefusal>;

    ListLibrary(Store &store, const Settings &settings);

    /// By title, as of the last refresh().
    const std::vector<words::ListSummary> &own() const { return m_own; }
    /// Whether it is planned only for later weeks, so that no pupil may be offered it.
    bool isYetToCome(const QString &id) const { return m_yetToCome.contains(id); }
    /// An own or built-in list.
    std::optional<words::ListSummary> summaryOf(const QString &id) const;
    void refresh();
    words::Dialect dialect() const { return m_dialect.value_or(words::Dialect::American); }

    QFuture<LoadedList> load(const words::ListSummary &list);
    QFuture<LoadedList> loadWithRecordings(const words::ListSummary &list);
    /// By their ids, with the sentences and clues that their first words borrow. One that cannot be read is left out.
    QFuture<QHash<QString, words::SharedList>> loadCompleted(const QStringList &ids);
    void setRecording(const QString &id, const QString &word, const QByteArray &recording);
    /// The words that have no recording, sentence, clue or picture, so that only a voice could ask for them unseen.
    QFuture<QStringList> fetchUncued(const words::ListSummary &list);
    QFuture<Saved> save(const words::SharedList &list, const words::SharedList &original);
    /// How many players have practised the list, and would lose that with it.
    QFuture<int> countLearners(const QString &id);
    /// With everyone's progress on it.
    void remove(const QString &id);
    /// The latest that was removed and can be brought back, on any computer.
    const std::optional<words::ListSummary> &lastRemoved() const { return m_removed; }
    void undoRemoval();
    void eraseRemoved();

    /// As of the last refresh(), the latest first.
    const std::vector<classroom::Assignment> &assignments() const { return m_assignments; }
    void setAssigned(const classroom::Assignment &assignment, bool isAssigned);

    /// Newest first.
    QFuture<std::vector<spelling::SittingReport>> fetchSittings(const QString &playerId, const QString &listId);
    void setStruck(const QString &playerId, const QString &listId, const QString &sittingId, bool isStruck);
    QFuture<QSet<QString>> fetchBannedWords(const QString &playerId);
    void unban(const QString &playerId, const QString &word);
    QFuture<std::vector<classroom::ListProgress>> fetchProgress(const classroom::Player &player);
    QFuture<classroom::ClassReport> fetchReport(const words::ListSummary &list,
                                                const std::vector<classroom::Player> &players);

Q_SIGNALS:
    void changed();
    /// Some list's words or tries may have changed. Whatever is asked of the store from now on finds them so.
    void edited();
    void removed(const QString &id);

private:
    Store &m_store;
    std::vector<words::ListSummary> m_own;
    QSet<QString> m_yetToCome;
    std::optional<words::ListSummary> m_removed;
    std::vector<classroom::Assignment> m_assignments;
    std::optional<words::Dialect> m_dialect;
};

} // namespace storage

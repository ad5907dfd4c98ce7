#pragma once

#include "storage/reports.h"
#include "storage/settings.h"

namespace storage {

/// The word lists as the window sees them: their titles in memory, their words on request.
class ListLibrary : public QObject {
    Q_OBJECT
public:
    template <typename Value> using Done = std::function<void(const Value &)>;
    using Saved = core::Result<SavedList, lists::ListRefusal>;

    ListLibrary(Store &store, const Settings &settings);

    /// By title, as of the last refresh().
    const std::vector<ListSummary> &own() const { return m_own; }
    /// An own or built-in list.
    std::optional<ListSummary> summaryOf(const QString &id) const;
    void refresh();

    void load(const ListSummary &list, const QObject *context, const Done<LoadedList> &done);
    void save(const hangman::SharedList &list, const hangman::SharedList &original, const QObject *context,
              const Done<Saved> &done);
    /// How many players have practised the list, and would lose that with it.
    void countLearners(const QString &id, const QObject *context, const Done<int> &done);
    /// With everyone's progress on it.
    void remove(const QString &id);
    /// Those that were removed since the program started, the latest last.
    const std::vector<ListSummary> &wastebasket() const { return m_removed; }
    /// Brings back the latest of them, with everyone's progress.
    void undoRemoval();

    /// As of the last refresh(), the latest first.
    const std::vector<Assignment> &assignments() const { return m_assignments; }
    void setAssigned(const Assignment &assignment, bool isAssigned);

    void fetchProgress(const Player &player, const QObject *context, const Done<std::vector<ListProgress>> &done);
    void fetchReport(const ListSummary &list, const std::vector<Player> &players, const QObject *context,
                     const Done<ClassReport> &done);

Q_SIGNALS:
    void changed();
    void removed(const QString &id);

private:
    Store &m_store;
    std::vector<ListSummary> m_own;
    std::vector<ListSummary> m_removed;
    std::vector<Assignment> m_assignments;
    std::optional<Dialect> m_dialect;
};

} // namespace storage

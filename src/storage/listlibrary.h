#pragma once

#include "storage/store.h"

namespace storage {

/// One player's practice on one list.
struct ListProgress {
    ListSummary list;
    hangman::Deck deck;
    QStringList untried; ///< Empty for a long list.
};

/// The word lists as the window sees them: their titles in memory, their words on request.
class ListLibrary : public QObject {
    Q_OBJECT
public:
    template <typename Value> using Done = std::function<void(const Value &)>;
    using Saved = core::Result<SavedList, lists::ListRefusal>;

    explicit ListLibrary(Store &store) : m_store(store) {}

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
    /// The lists that a player has practised. `alsoIn` may be a list that is played from a file.
    void fetchProgress(const QString &playerId, const ListSummary &alsoIn, const QObject *context,
                       const Done<std::vector<ListProgress>> &done);

Q_SIGNALS:
    void changed();
    void removed(const QString &id);

private:
    Store &m_store;
    std::vector<ListSummary> m_own;
};

} // namespace storage

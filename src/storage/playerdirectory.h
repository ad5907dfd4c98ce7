#pragma once

#include "storage/intake.h"
#include "storage/settings.h"
#include <deque>

namespace storage {

/// The players as the window sees them, in memory, and which of them is playing.
class PlayerDirectory : public QObject {
    Q_OBJECT
public:
    PlayerDirectory(Store &store, Settings &settings);

    /// Without an id while nobody is playing.
    const classroom::Player &current() const { return m_current; }
    /// Sorted by name. It is complete once a refresh() has finished.
    const std::vector<classroom::Player> &all() const { return m_all; }
    const classroom::Player *byId(const QString &id) const;
    /// With the tests that are running. It is read when somebody sits down, and at each refresh.
    const classroom::School &school() const { return m_school; }
    /// The current player's.
    classroom::SchoolClass ownClass() const { return m_school.classOf(m_current); }
    /// Those that have pupils, by name, with any that are put away last.
    std::vector<classroom::SchoolClass> classes() const;
    std::vector<classroom::Player> pupilsOf(const QString &classId) const;
    /// The class that this computer is used by.
    classroom::SchoolClass shownClass() const;
    void showClass(const QString &classId);
    void refreshSchool();

    /// Reads everyone again in the background, a few at a time.
    void refresh();

    /// Seats whoever played last, or emits seatEmptied().
    void returnToLastPlayer();
    /// Makes the player of this name the current one, adding them if they are new.
    /// `describe` fills in the card of one who is new.
    validation::Accepted join(
        const QString &typedName, const std::function<void()> &seated = [] {},
        const std::function<void(classroom::Player &)> &describe = {});
    /// Refuses a name that somebody has already.
    validation::Checked<QString> newName(const QString &typed) const;
    /// The player of this valid name, who is added if new and does not become the current one.
    QFuture<classroom::Player> add(const QString &name);
    /// By their valid names. The first one's class is then the one that is shown.
    QFuture<void> enrol(const std::vector<Enrolment> &pupils);
    /// Nobody is playing then.
    void leaveSeat() { seat({}); }
    void switchTo(const QString &id, const std::function<void()> &seated = [] {});
    /// For anything on their card but the name.
    void edit(const QString &id, const std::function<void(classroom::Player &)> &change);
    void putInGroup(const QStringList &ids, const QString &group);
    /// The class is added if it is new.
    void putInClass(const QStringList &ids, const QString &className);
    QFuture<validation::Accepted> rename(const QString &id, const QString &typedName);
    /// In one step. Whoever was playing is followed by nobody.
    void remove(const QStringList &ids);
    /// Those of the latest removal that can be undone, on any computer.
    const std::vector<classroom::Player> &removed() const { return m_removed; }
    /// Brings them back, but for any whose name has been taken since.
    QFuture<validation::Accepted> undoRemoval();
    void eraseRemoved();
    void reset(const QString &id);
    void resetEveryone();

    /// It counts here at once, and on the disk soon after.
    void record(const QString &id, const classroom::GameResult &result);
    /// Oldest first.
    QFuture<std::vector<classroom::GameResult>> fetchHistory(const QString &id);

Q_SIGNALS:
    void currentAboutToChange();
    void currentChanged();
    /// A name, a total or who is listed.
    void changed();
    /// Nobody is playing: there is no player at all, or the one who played was removed.
    void seatEmptied();
    void schoolChanged();
    /// Which tests are running.
    void testsChanged();
    void removedElsewhere(const QString &name);

private:
    /// False removes the player.
    using Edit = std::function<bool(classroom::Player &)>;

    void move(const QStringList &ids, const std::function<void(Files &, const classroom::Player &)> &moveOne);
    void seat(const classroom::Player &player);
    /// Shows an edit at once, and keeps it over older readings until the disk has it.
    void apply(const Edit &edit, const std::function<void(Files &)> &write);
    void take(classroom::Player read);
    void forget(const QString &id);
    void readSome(QStringList ids, int refresh);

    Store &m_store;
    Settings &m_settings;
    classroom::School m_school;
    classroom::Player m_current;
    std::vector<classroom::Player> m_all;
    std::vector<classroom::Player> m_removed;
    std::deque<Edit> m_unwritten;
    int m_refreshes = 0;
};

} // namespace storage

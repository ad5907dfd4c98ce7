#include "storage/playerdirectory.h"

#include <algorithm>

namespace storage {
namespace {

const QString shownClassKey = QStringLiteral("class/shown");
const QString lastPlayerKey = QStringLiteral("player/last");

std::optional<classroom::Player> lastToPlay(Files &files, const QString &lastId)
{
    const std::optional<classroom::Player> last = files.players.byId(lastId);
    return last ? last : files.players.byId(files.players.lastActive());
}

bool clearTotals(classroom::Player &player)
{
    player.clearTotals();
    return true;
}

} // namespace

PlayerDirectory::PlayerDirectory(Store &store, Settings &settings) : m_store(store), m_settings(settings)
{
    connect(&store, &Store::changedElsewhere, this, &PlayerDirectory::refresh);
}

const classroom::Player *PlayerDirectory::byId(const QString &id) const
{
    const auto found = std::ranges::find(m_all, id, &classroom::Player::id);
    return found != m_all.end() ? &*found : nullptr;
}

void PlayerDirectory::take(classroom::Player read)
{
    if (!std::ranges::all_of(m_unwritten, [&](const Edit &edit) { return edit(read); }))
        return;
    if (read.id == m_current.id)
        m_current = read;
    const auto known = std::ranges::find(m_all, read.id, &classroom::Player::id);
    if (known != m_all.end() && known->name == read.name) {
        *known = std::move(read);
        return;
    }
    if (known != m_all.end())
        m_all.erase(known);
    const auto place = std::ranges::upper_bound(m_all, read.name, words::isBefore, &classroom::Player::name);
    m_all.insert(place, std::move(read));
}

void PlayerDirectory::forget(const QString &id)
{
    if (std::erase_if(m_all, [&](const classroom::Player &player) { return player.id == id; }) == 0)
        return;
    if (id == m_current.id) {
        Q_EMIT removedElsewhere(m_current.name);
        seat({});
        Q_EMIT seatEmptied();
    }
    Q_EMIT changed();
}

std::vector<classroom::SchoolClass> PlayerDirectory::classes() const
{
    std::vector<classroom::SchoolClass> found;
    for (const classroom::Player &player : m_all)
        if (std::ranges::count(found, player.classId, &classroom::SchoolClass::id) == 0)
            found.emplace_back(m_school.classOf(player)).id = player.classId;
    std::ranges::sort(found, words::isBefore, &classroom::SchoolClass::name);
    std::ranges::stable_sort(
        found, {}, [](const classroom::SchoolClass &each) { return std::pair(each.isPutAway, each.name.isEmpty()); });
    return found;
}

std::vector<classroom::Player> PlayerDirectory::pupilsOf(const QString &classId) const
{
    std::vector<classroom::Player> pupils;
    std::ranges::copy_if(m_all, std::back_inserter(pupils),
                         [&](const classroom::Player &player) { return player.classId == classId; });
    return pupils;
}

classroom::SchoolClass PlayerDirectory::shownClass() const
{
    const std::vector<classroom::SchoolClass> all = classes();
    const auto shown = std::ranges::find(all, m_settings.value(shownClassKey, QStringLiteral("none yet")),
                                         &classroom::SchoolClass::id);
    return shown != all.end() && !shown->isPutAway ? *shown
           : all.empty() || all.front().isPutAway  ? m_school.classes.value({})
                                                   : all.front();
}

void PlayerDirectory::showClass(const QString &classId)
{
    m_settings.setValue(shownClassKey, classId);
    Q_EMIT changed();
}

void PlayerDirectory::refreshSchool()
{
    m_store
        .fetch([](Files &files) {
            const StoredPin pin = files.classes.pin();
            return classroom::School{files.school.stored().classes, files.school.runningTests(),
                                     !pin.hash.isEmpty() || !pin.isKnown};
        })
        .then(this, [this](const classroom::School &read) {
            const classroom::School before = std::exchange(m_school, read);
            if (before != read)
                Q_EMIT schoolChanged();
            if (before.tests != read.tests)
                Q_EMIT testsChanged();
        });
}

void PlayerDirectory::refresh()
{
    using Roll = std::pair<QStringList, std::vector<classroom::Player>>;
    m_store.look();
    refreshSchool();
    m_store
        .fetch([](Files &files) {
            Roll roll{files.players.ids(), {}};
            for (const QString &id : files.removals.latest(false))
                roll.second.push_back(files.players.cardOf(id));
            return roll;
        })
        .then(this, [this, refresh = ++m_refreshes](Roll roll) {
            m_removed = roll.second;
            for (const classroom::Player &player : m_all)
                roll.first << player.id;
            roll.first.removeDuplicates();
            readSome(roll.first, refresh);
        });
}

void PlayerDirectory::readSome(QStringList ids, int refresh)
{
    constexpr qsizetype batch = 16;
    if (refresh != m_refreshes)
        return;
    if (ids.isEmpty()) {
        Q_EMIT changed();
        return;
    }
    const QStringList some = ids.mid(0, batch);
    ids.remove(0, some.size());
    m_store
        .fetch([some](Files &files) {
            std::map<QString, std::optional<classroom::Player>> read;
            for (const QString &id : some)
                read.emplace(id, files.players.byId(id));
            return read;
        })
        .then(this, [this, ids, refresh](const std::map<QString, std::optional<classroom::Player>> &read) {
            for (const auto &[id, player] : read)
                player ? take(*player) : forget(id);
            readSome(ids, refresh);
        });
}

void PlayerDirectory::seat(const classroom::Player &player)
{
    const bool isOther = player.id != m_current.id;
    if (isOther) {
        Q_EMIT currentAboutToChange();
        m_current = player;
        refreshSchool();
    }
    if (!player.id.isEmpty())
        take(player);
    if (isOther)
        Q_EMIT currentChanged();
    Q_EMIT changed();
    m_settings.setValue(lastPlayerKey, player.id);
}

void PlayerDirectory::returnToLastPlayer()
{
    m_store.fetch([lastId = m_settings.value(lastPlayerKey)](Files &files) { return lastToPlay(files, lastId); })
        .then(this, [this](const std::optional<classroom::Player> &last) {
            if (last)
                seat(*last);
            else
                Q_EMIT seatEmptied();
        });
}

validation::Accepted PlayerDirectory::join(const QString &typedName, const std::function<void()> &seated,
                                           const std::function<void(classroom::Player &)> &describe)
{
    const auto name = validation::name(typedName);
    if (!name)
        return name.error();
    m_store
        .fetch([name = *name, describe](Files &files) {
            if (describe && !files.players.byName(name))
                files.players.change(files.players.join(name).id, describe);
            return files.players.join(name);
        })
        .then(this, [this, seated](const classroom::Player &player) {
            seat(player);
            seated();
        });
    return {};
}

validation::Checked<QString> PlayerDirectory::newName(const QString &typed) const
{
    auto name = validation::name(typed);
    for (const classroom::Player &player : m_all)
        if (name && validation::nameKey(player.name) == validation::nameKey(*name))
            return validation::Refusal{validation::Problem::NameTaken, player.name};
    return name;
}

QFuture<classroom::Player> PlayerDirectory::add(const QString &name)
{
    return m_store.fetch([name](Files &files) { return files.players.join(name); })
        .then(this, [this](const classroom::Player &player) {
            take(player);
            return player;
        });
}

QFuture<void> PlayerDirectory::enrol(const std::vector<Enrolment> &pupils)
{
    const auto ids = m_store.promise([pupils](Files &files) { return files.school.enrol(pupils); });
    refreshSchool();
    return m_store
        .fetch([ids](Files &files) {
            std::vector<classroom::Player> enrolled;
            for (const QString &id : ids.get())
                if (const auto player = files.players.byId(id))
                    enrolled.push_back(*player);
            return enrolled;
        })
        .then(this, [this](const std::vector<classroom::Player> &enrolled) {
            for (const classroom::Player &player : enrolled)
                take(player);
            if (!enrolled.empty())
                showClass(enrolled.front().classId);
        });
}

void PlayerDirectory::switchTo(const QString &id, const std::function<void()> &seated)
{
    m_store.fetch([id](Files &files) { return files.players.byId(id); })
        .then(this, [this, id, seated](const std::optional<classroom::Player> &player) {
            if (!player)
                return forget(id);
            seat(*player);
            seated();
        });
}

void PlayerDirectory::edit(const QString &id, const std::function<void(classroom::Player &)> &change)
{
    apply(
        [id, change](classroom::Player &player) {
            if (player.id == id)
                change(player);
            return true;
        },
        [id, change](Files &files) { files.players.change(id, change); });
}

void PlayerDirectory::move(const QStringList &ids,
                           const std::function<void(Files &, const classroom::Player &)> &moveOne)
{
    m_store.enqueue([ids, moveOne](Files &files) {
        for (const QString &id : ids)
            moveOne(files, classroom::Player(files.players.cardOf(id)));
    });
    refresh();
}

void PlayerDirectory::putInGroup(const QStringList &ids, const QString &group)
{
    move(ids, [group](Files &files, const classroom::Player &player) {
        files.school.move(player.id, player.classId, group);
    });
}

void PlayerDirectory::putInClass(const QStringList &ids, const QString &className)
{
    move(ids, [className](Files &files, const classroom::Player &player) {
        files.school.move(player.id, files.school.classNamed(className), player.group);
    });
}

QFuture<validation::Accepted> PlayerDirectory::undoRemoval()
{
    auto undone = m_store.fetch([removed = m_removed](Files &files) {
        validation::Accepted outcome;
        for (const classroom::Player &player : removed)
            if (files.players.byName(player.name))
                outcome = validation::Refusal{validation::Problem::NameTaken, player.name};
            else
                files.removals.restore(player.id);
        return outcome;
    });
    refresh();
    return undone;
}

void PlayerDirectory::eraseRemoved()
{
    QStringList ids;
    for (const classroom::Player &player : std::exchange(m_removed, {}))
        ids << player.id;
    m_store.enqueue([ids](Files &files) { files.removals.erase(ids); });
    refresh();
}

QFuture<validation::Accepted> PlayerDirectory::rename(const QString &id, const QString &typedName)
{
    return m_store.fetch([id, typedName](Files &files) { return files.players.rename(id, typedName); })
        .then(this, [this, id](const validation::Checked<classroom::Player> &renamed) {
            if (renamed)
                renamed->id.isEmpty() ? forget(id) : take(*renamed);
            Q_EMIT changed();
            return renamed ? validation::Accepted() : renamed.error();
        });
}

void PlayerDirectory::apply(const Edit &edit, const std::function<void(Files &)> &write)
{
    edit(m_current);
    std::erase_if(m_all, [&](classroom::Player &player) { return !edit(player); });
    m_unwritten.push_back(edit);
    m_store
        .fetch([write](Files &files) {
            write(files);
            return true;
        })
        .then(this, [this](bool) { m_unwritten.pop_front(); });
    Q_EMIT changed();
}

void PlayerDirectory::remove(const QStringList &ids)
{
    const bool isCurrent = ids.contains(m_current.id);
    m_removed.clear();
    std::ranges::copy_if(m_all, std::back_inserter(m_removed),
                         [&](const classroom::Player &player) { return ids.contains(player.id); });
    if (isCurrent)
        seat({});
    apply([gone = QSet(ids.begin(), ids.end())](classroom::Player &player) { return !gone.contains(player.id); },
          [ids](Files &files) { files.removals.remove(ids); });
    if (isCurrent)
        Q_EMIT seatEmptied();
}

void PlayerDirectory::reset(const QString &id)
{
    apply([id](classroom::Player &player) { return player.id != id || clearTotals(player); },
          [id](Files &files) {
              files.players.reset(id);
              files.games.removeFinished(id);
          });
}

void PlayerDirectory::resetEveryone()
{
    apply(clearTotals, [](Files &files) {
        for (const QString &id : files.players.ids()) {
            files.players.reset(id);
            files.games.removeFinished(id);
        }
    });
}

void PlayerDirectory::record(const QString &id, const classroom::GameResult &result)
{
    apply(
        [id, result](classroom::Player &player) {
            if (player.id == id)
                player.add(result);
            return true;
        },
        [id, result](Files &files) { files.players.record(id, result); });
}

QFuture<std::vector<classroom::GameResult>> PlayerDirectory::fetchHistory(const QString &id)
{
    return m_store.fetch([id](Files &files) { return files.players.history(id); });
}

} // namespace storage

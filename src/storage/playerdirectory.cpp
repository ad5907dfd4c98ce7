#include "storage/playerdirectory.h"

#include <algorithm>

namespace storage {
namespace {

const QString lastPlayerKey = QStringLiteral("player/last");

std::optional<classroom::Player> lastToPlay(Files &files, const QString &lastId)
{
    std::optional<classroom::Player> last = files.players.byId(lastId);
    for (const QString &id : last ? QStringList() : files.players.ids())
        if (const auto player = files.players.byId(id); player && (!last || player->lastPlayed > last->lastPlayed))
            last = player;
    return last;
}

bool clearTotals(classroom::Player &player)
{
    player.clearTotals();
    return true;
}

} // namespace

PlayerDirectory::PlayerDirectory(Store &store, Settings &settings) : m_store(store), m_settings(settings)
{
    connect(&store, &Store::playerVanished, this, &PlayerDirectory::forget);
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
        returnToLastPlayer();
    }
    Q_EMIT changed();
}

void PlayerDirectory::refresh()
{
    m_store.fetch([](Files &files) { return files.players.ids(); })
        .then(this, [this, refresh = ++m_refreshes](QStringList ids) {
            for (const classroom::Player &player : m_all)
                ids << player.id;
            ids.removeDuplicates();
            readSome(ids, refresh);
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
                if (auto player = files.players.byId(id); player || !files.folder.exists(playerFolder(id)))
                    read.emplace(id, std::move(player));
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
    }
    if (!player.id.isEmpty())
        take(player);
    if (isOther)
        Q_EMIT currentChanged();
    Q_EMIT changed();
    m_settings.setValue(lastPlayerKey, player.id);
    m_store.enqueue([id = player.id](Files &files) {
        if (const auto stored = files.players.byId(id))
            files.players.checkHistory(*stored);
    });
}

void PlayerDirectory::returnToLastPlayer()
{
    m_store.fetch([lastId = m_settings.value(lastPlayerKey)](Files &files) { return lastToPlay(files, lastId); })
        .then(this, [this](const std::optional<classroom::Player> &last) {
            if (last)
                seat(*last);
            else
                Q_EMIT nobodyLeft();
        });
}

validation::Accepted PlayerDirectory::join(const QString &typedName, const std::function<void()> &seated)
{
    const auto name = validation::name(typedName);
    if (!name)
        return name.error();
    m_store.fetch([name = *name](Files &files) { return files.players.join(name); })
        .then(this, [this, seated](const classroom::Player &player) {
            seat(player);
            seated();
        });
    return {};
}

QFuture<classroom::Player> PlayerDirectory::add(const QString &name)
{
    return m_store.fetch([name](Files &files) { return files.players.join(name); })
        .then(this, [this](const classroom::Player &player) {
            take(player);
            return player;
        });
}

QFuture<void> PlayerDirectory::enrol(std::vector<classroom::Player> pupils)
{
    std::ranges::sort(pupils, words::isBefore, &classroom::Player::name);
    for (int dealt = 0; const classroom::Player &pupil : pupils)
        m_store
            .fetch([pupil, face = dealt++ % classroom::facesHandedOut](Files &files) {
                const std::optional<classroom::Player> known = files.players.byName(pupil.name);
                if (known && pupil.group.isEmpty())
                    return *known;
                const auto seatInClass = [isNew = !known, face, group = pupil.group](classroom::Player &player) {
                    if (isNew)
                        player.face = face;
                    if (!group.isEmpty())
                        player.group = group;
                };
                classroom::Player player = known ? *known : files.players.join(pupil.name);
                seatInClass(player);
                files.players.change(player.id, seatInClass);
                return player;
            })
            .then(this, [this](const classroom::Player &player) { take(player); });
    return m_store.fetch([](Files &) { return true; }).then(this, [this](bool) { Q_EMIT changed(); });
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
        [id, change](Files &files) {
            if (files.players.byId(id))
                files.players.change(id, change);
        });
}

QStringList PlayerDirectory::groups() const
{
    QStringList names;
    for (const classroom::Player &player : m_all)
        if (!player.group.isEmpty() && !names.contains(player.group))
            names << player.group;
    std::ranges::sort(names, words::isBefore);
    return names;
}

QFuture<validation::Accepted> PlayerDirectory::undoRemoval()
{
    if (m_removed.empty())
        return {};
    const classroom::Player gone = m_removed.back();
    m_removed.pop_back();
    return m_store
        .fetch([gone](Files &files) {
            return !files.players.byName(gone.name) && files.wastebasket.restore(gone.id) ? files.players.byId(gone.id)
                                                                                          : std::nullopt;
        })
        .then(this, [this, gone](const std::optional<classroom::Player> &back) {
            if (!back)
                m_removed.push_back(gone);
            else if (m_current.id.isEmpty())
                seat(*back);
            else
                take(*back);
            Q_EMIT changed();
            return back ? validation::Accepted() : validation::Refusal{validation::Problem::NameTaken, gone.name};
        });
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

void PlayerDirectory::remove(const QString &id)
{
    const bool isCurrent = id == m_current.id;
    if (const classroom::Player *player = byId(id))
        m_removed.push_back(*player);

    if (isCurrent)
        seat({});
    // After the seat is left, which saves the player's games one last time.
    apply([id](classroom::Player &player) { return player.id != id; },
          [id](Files &files) {
              files.wastebasket.keep(id, PlayerFiles::pathsOf(id));
              files.players.remove(id);
          });
    if (isCurrent)
        returnToLastPlayer();
}

void PlayerDirectory::reset(const QString &id)
{
    apply([id](classroom::Player &player) { return player.id != id || clearTotals(player); },
          [id](Files &files) {
              files.players.reset({id});
              files.players.byId(id);
          });
}

void PlayerDirectory::resetEveryone()
{
    apply(clearTotals, [id = m_current.id](Files &files) {
        files.players.reset(files.players.ids());
        files.players.byId(id);
    });
    refresh();
}

void PlayerDirectory::record(const QString &id, const QString &name, const classroom::GameResult &result)
{
    apply(
        [id, result](classroom::Player &player) {
            if (player.id == id)
                player.add(result);
            return true;
        },
        [id, name, result](Files &files) { files.players.record(id, name, result); });
}

QFuture<std::vector<classroom::GameResult>> PlayerDirectory::fetchHistory(const QString &id)
{
    return m_store.fetch([id](Files &files) { return files.players.history(id); });
}

} // namespace storage

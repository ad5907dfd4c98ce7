#include "match/table.h"

#include <algorithm>

namespace match {

using storage::Files;

Table::Table(storage::Store &store, storage::GameKind kind, quint64 seed, Timing timing)
    : m_store(store), m_kind(kind), m_random(core::Random::forStep(seed, static_cast<quint64>(kind))),
      m_timing(std::move(timing))
{
}

Table::~Table()
{
    blockSignals(true);
    putAway();
}

QString Table::kindName() const
{
    return QString::fromLatin1(storage::gameNames.of(m_kind));
}

storage::SaveKey Table::keyOf(const Match &match) const
{
    return {m_player.id, kindName(), match.id()};
}

void Table::setPlayer(const storage::Player &player)
{
    const bool isSame = player.id == m_player.id;
    if (!isSame)
        putAway();
    m_player = player;
    if (!isSame && !player.id.isEmpty())
        loadChoices(m_store.now().notebook.choices(player.id, kindName()));
    if (m_match) {
        refreshNames(*m_match);
        Q_EMIT changed();
    }
}

void Table::refreshNames(Match &match)
{
    match.renameSeat(0, m_player.name);
    if (const QString second = match.seat(1).playerId; !second.isEmpty())
        if (const auto player = m_store.now().roster.byId(second))
            match.renameSeat(1, player->name);
}

void Table::putAway()
{
    if (!m_match)
        return;
    if (!m_match->isRemote() && !m_match->isOver())
        m_store.later([key = keyOf(*m_match), record = m_match->record()](Files &files) {
            files.shelf.save(key, record);
            files.shelf.release(key);
        });
    m_match.reset();
    Q_EMIT replaced();
}

void Table::open()
{
    if (!m_match && !m_player.id.isEmpty() && !resume([](const Match &) { return true; }))
        playAgain();
}

bool Table::resume(const std::function<bool(const Match &)> &isWanted)
{
    std::unique_ptr<Match> chosen;
    for (const auto &[key, record] : m_store.now().shelf.claimAll(m_player.id, kindName())) {
        std::unique_ptr<Match> saved = restore(record);
        if (!saved || saved->id() != key.gameId || saved->isRemote()) {
            m_store.later([key](Files &files) { files.shelf.reject(key); });
        } else if (saved->isOver()) {
            // The program stopped between the last move and its result.
            m_concludedWith.reset();
            persist(*saved);
        } else if (isVoid(*saved)) {
            m_store.later([key](Files &files) { files.shelf.discard(key); });
        } else if (!chosen && isWanted(*saved)) {
            chosen = std::move(saved);
        } else {
            m_store.later([key, keep = saved->hasBegun()](Files &files) {
                keep ? files.shelf.release(key) : files.shelf.discard(key);
            });
        }
    }
    if (!chosen)
        return false;
    refreshNames(*chosen);
    place(std::move(chosen));
    return true;
}

void Table::adopt(std::unique_ptr<Match> match)
{
    if (m_match && !m_match->isRemote() && !m_match->isOver())
        m_store.later([key = keyOf(*m_match)](Files &files) { files.shelf.discard(key); });
    place(std::move(match));
}

void Table::adoptRemote(std::unique_ptr<Match> match)
{
    putAway();
    place(std::move(match));
}

void Table::place(std::unique_ptr<Match> match)
{
    m_match = std::move(match);
    m_concludedWith.reset();
    prepare(*m_match);
    connect(m_match.get(), &Match::changed, this, [this] {
        persist(*m_match);
        Q_EMIT changed();
    });
    Q_EMIT replaced();
    m_match->start();
}

void Table::persist(const Match &match)
{
    if (m_concludedWith == match.proof())
        return;
    const storage::SaveKey key = keyOf(match);
    const QJsonObject record = match.record();
    // The finished game is saved before anything is counted, and thrown away only after. Each step between is safe to
    // repeat, so a crash at any point is made good at the next start.
    if (!match.isRemote())
        m_store.later([key, record](Files &files) { files.shelf.save(key, record); });
    if (!match.isSettled())
        return;
    m_concludedWith = match.proof();
    for (int index = 0; index < 2; ++index) {
        const auto result = match.resultFor(index);
        const bool isKept =
            match.hasBegun() && match.seat(index).kind == SeatKind::Person && !match.seat(index).playerId.isEmpty();
        if (!isKept)
            continue;
        if (result && index == 0)
            m_player.add(*result);
        m_store.later([seat = match.seat(index), index, result, key, record, time = match.finishedAt()](Files &files) {
            const storage::Disk::Lock lock(files.disk);
            // A second player who was removed during the game stays removed.
            if (index == 1 && !files.roster.byId(seat.playerId))
                return;
            files.shelf.archive({seat.playerId, key.kind, key.gameId}, time, record);
            if (result)
                files.roster.record(seat.playerId, seat.name, *result);
        });
    }
    conclude(match);
    m_store.later([key](Files &files) { files.shelf.discard(key); });
    Q_EMIT recorded();
}

Seats Table::seatsWith(const QString &secondPlayerId)
{
    Seats seats{{{SeatKind::Person, m_player.name, m_player.id}, {SeatKind::Computer, {}, {}}}};
    if (!secondPlayerId.isEmpty() && secondPlayerId != m_player.id)
        if (const auto second = m_store.now().roster.byId(secondPlayerId))
            seats[1] = {SeatKind::Person, second->name, second->id};
    return seats;
}

Seats Table::seatsWithRemote(const QString &rival) const
{
    return {{{SeatKind::Person, m_player.name, m_player.id}, {SeatKind::Remote, rival, {}}}};
}

void Table::rememberChoices(const QJsonObject &choices)
{
    m_store.later(
        [id = m_player.id, game = kindName(), choices](Files &files) { files.notebook.setChoices(id, game, choices); });
}

} // namespace match

#include "play/matchcontroller.h"

namespace play {

using storage::Files;

namespace {

struct Resumed {
    SharedRecord chosen;
    /// The program stopped between the last move of these and their results.
    std::vector<SharedRecord> finished;
};

} // namespace

MatchController::MatchController(Services &services, core::GameKind game) : Activity(services, game, nameOf(game))
{
    connect(&services.players, &storage::PlayerDirectory::changed, this, &MatchController::refreshNames);
    connect(&services.players, &storage::PlayerDirectory::currentChanged, this, [this] {
        store()
            .fetch([id = player().id, kind = kind()](Files &files) { return files.progress.choices(id, kind); })
            .then(this, [this](const QJsonObject &choices) { loadChoices(choices); });
    });
}

MatchController::~MatchController()
{
    blockSignals(true);
    clear();
}

void MatchController::refreshNames()
{
    bool hasChanged = false;
    for (int seat = 0; seat < 2 && m_match; ++seat)
        if (const classroom::Player *known = services().players.byId(m_match->occupant(seat).playerId);
            known != nullptr && known->name != m_match->occupant(seat).name) {
            m_match->renameSeat(seat, known->name);
            hasChanged = true;
        }
    if (hasChanged)
        Q_EMIT changed();
}

void MatchController::clear()
{
    if (!m_match)
        return;
    // Once more, for the time on its clock.
    if (!m_match->isRemote() && !m_match->isOver())
        save(m_match->toJson());
    m_match->disconnect(this);
    m_match.reset();
    Q_EMIT replaced();
}

void MatchController::openLast()
{
    resume([](const Record &) { return true; }, [this] { playAgain(); });
}

void MatchController::resume(const std::function<bool(const Record &)> &isWanted,
                             const std::function<void()> &otherwise)
{
    request(
        [id = player().id, game = page(), isWanted](Files &files) {
            Resumed resumed;
            const QSet<QString> tested = files.testedWords(id);
            claimSaves(files, id, nameOf(game), [&](const QJsonObject &json) {
                const SharedRecord saved = typeOf(game).readRecord(json);
                if (!saved || saved->isRemote())
                    return Fate::Broken;
                if (saved->isOver())
                    resumed.finished.push_back(saved);
                else if (!resumed.chosen && isWanted(*saved) && !hasAny(tested, saved->words()))
                    resumed.chosen = saved;
                else
                    return saved->hasBegun() ? Fate::Kept : Fate::Stale;
                return Fate::Kept;
            });
            return resumed;
        },
        [this, otherwise](const Resumed &resumed) {
            for (const SharedRecord &record : resumed.finished)
                recordResults(*record, record->toJson());
            if (resumed.chosen)
                adopt(*resumed.chosen);
            else
                otherwise();
        });
}

Series MatchController::abandon()
{
    if (!m_match || m_match->isRemote())
        return {1, {}};
    if (m_match->isUnderWay())
        m_match->giveUp();
    return m_match->record().series();
}

void MatchController::adopt(const Record &record)
{
    if (m_match && !m_match->isRemote() && !m_match->isOver())
        discard();
    place(typeOf(page()).makeMatch(record, services().timing));
}

void MatchController::adoptRemote(const std::shared_ptr<Match> &match, bool isHost)
{
    putAway();
    place(match, isHost);
}

void MatchController::place(std::shared_ptr<Match> match, bool isHost)
{
    if (m_match)
        m_match->disconnect(this);
    m_match = std::move(match);
    m_concludedWith.reset();
    m_playerBefore = player();
    prepare(*m_match, isHost);
    connect(m_match.get(), &Match::changed, this, [this] {
        persist();
        Q_EMIT changed();
    });
    refreshNames();
    Q_EMIT replaced();
    m_match->start();
}

/// The finished game is saved before anything is counted, and thrown away only after. Each step between is safe to
/// repeat, so a crash at any point is made good at the next start.
void MatchController::persist()
{
    if (m_concludedWith == m_match->proof())
        return;
    if (!m_match->isRemote())
        save(m_match->toJson());
    if (!m_match->isSettled())
        return;
    m_concludedWith = m_match->proof();
    m_playerBefore = player();
    recordResults(m_match->record(), m_match->toJson());
}

void MatchController::recordResults(const Record &record, const QJsonObject &json)
{
    const storage::SaveKey key{player().id, kind(), record.id};
    for (int index = 0; index < 2; ++index) {
        const Occupant seat = record.seats.at(index);
        if (!record.hasBegun() || seat.kind != SeatKind::Person || seat.playerId.isEmpty())
            continue;
        if (const auto result = record.resultFor(index))
            services().players.record(seat.playerId, *result);
        store().enqueue([seat, key, json, time = record.finishedAt](Files &files) {
            files.games.archive({seat.playerId, key.kind, key.gameId}, time, json);
        });
    }
    conclude(record, [this, key] { store().enqueue([key](Files &files) { files.games.discard(key); }); });
    Q_EMIT recorded();
}

QFuture<std::vector<SharedRecord>> MatchController::fetchFinished()
{
    return store().fetch([id = player().id, game = page()](Files &files) { return finishedGames(files, id, game); });
}

std::vector<SharedRecord> MatchController::finishedGames(Files &files, const QString &playerId, core::GameKind game)
{
    std::vector<SharedRecord> records;
    for (const QJsonObject &json : files.games.finished(playerId, QString::fromLatin1(nameOf(game))))
        if (SharedRecord record = typeOf(game).readRecord(json))
            records.push_back(std::move(record));
    return records;
}

Occupants MatchController::seatsFor(Files &files, const classroom::Player &player, const QString &secondPlayerId)
{
    Occupants seats{{{SeatKind::Person, player.name, player.id}, {SeatKind::Computer, {}, {}}}};
    if (secondPlayerId.startsWith(guestPrefix))
        seats[1] = {SeatKind::Person, secondPlayerId.mid(guestPrefix.size()), {}};
    else if (const auto second = files.players.byId(secondPlayerId); second && second->id != player.id)
        seats[1] = {SeatKind::Person, second->name, second->id};
    return seats;
}

} // namespace play

#include "play/matchcontroller.h"

#include "validation/json.h"

namespace play {

using storage::Files;

namespace {

const QString pastimeSuffix = QStringLiteral("Pastime");

struct Resumed {
    SharedRecord chosen;
    /// The program stopped between the last move of these and their results.
    std::vector<SharedRecord> finished;
};

Resumed claimSaved(Files &files, const QString &playerId, core::GameKind kind,
                   const std::function<bool(const Record &)> &isWanted)
{
    Resumed resumed;
    for (const auto &[key, json] : files.games.claimAll(playerId, QString::fromLatin1(nameOf(kind)))) {
        const SharedRecord saved = typeOf(kind).readRecord(json);
        if (!saved || saved->id != key.gameId || saved->isRemote())
            files.games.reject(key);
        else if (saved->isOver())
            resumed.finished.push_back(saved);
        else if (!resumed.chosen && isWanted(*saved))
            resumed.chosen = saved;
        else if (saved->hasBegun())
            files.games.release(key);
        else
            files.games.discard(key);
    }
    return resumed;
}

} // namespace

MatchController::MatchController(storage::Store &store, storage::PlayerDirectory &players, core::GameKind kind,
                                 Timing timing)
    : m_store(store), m_players(players), m_kind(kind), m_timing(std::move(timing))
{
    connect(&players, &storage::PlayerDirectory::currentAboutToChange, this, &MatchController::putAway);
    connect(&players, &storage::PlayerDirectory::changed, this, &MatchController::refreshNames);
    connect(&players, &storage::PlayerDirectory::currentChanged, this, [this] {
        m_hasChosenPastime = false;
        m_pastime = Pastime::None;
        m_store.fetch(
            [id = player().id, game = kindName()](Files &files) {
                return std::pair(files.progress.choices(id, game), files.progress.choices(id, game + pastimeSuffix));
            },
            this,
            [this, id = player().id](const auto &stored) {
                loadChoices(stored.first);
                if (!m_hasChosenPastime && id == player().id)
                    m_pastime = validation::enumFrom<Pastime>(stored.second["name"]).value_or(Pastime::None);
                Q_EMIT changed();
            });
        Q_EMIT replaced();
    });
}

MatchController::~MatchController()
{
    blockSignals(true);
    putAway();
}

void MatchController::setPastime(Pastime pastime)
{
    const bool isNews = !std::exchange(m_hasChosenPastime, true) || m_pastime != pastime;
    m_pastime = pastime;
    if (isNews && !player().id.isEmpty())
        m_store.enqueue([id = player().id, key = kindName() + pastimeSuffix, pastime](Files &files) {
            if (files.progress.choices(id, key).value(u"name").toString(nameOf(Pastime::None)) != nameOf(pastime))
                files.progress.setChoices(id, key, {{"name", nameOf(pastime)}});
        });
    Q_EMIT pastimeChosen();
}

storage::SaveKey MatchController::keyOf(const Record &record) const
{
    return {player().id, kindName(), record.id};
}

void MatchController::refreshNames()
{
    bool hasChanged = false;
    for (int seat = 0; seat < 2 && m_match; ++seat)
        if (const classroom::Player *known = m_players.byId(m_match->occupant(seat).playerId);
            known != nullptr && known->name != m_match->occupant(seat).name) {
            m_match->renameSeat(seat, known->name);
            hasChanged = true;
        }
    if (hasChanged)
        Q_EMIT changed();
}

void MatchController::putAway()
{
    m_answered = ++m_requested;
    if (!m_match)
        return;
    if (!m_match->isRemote() && !m_match->isOver())
        m_store.enqueue([key = keyOf(m_match->record()), json = m_match->toJson()](Files &files) {
            files.games.save(key, json);
            files.games.release(key);
        });
    m_match->disconnect(this);
    m_match.reset();
    Q_EMIT replaced();
}

void MatchController::open()
{
    if (!m_match && !isLoading() && !player().id.isEmpty())
        resume([](const Record &) { return true; }, [this] { playAgain(); });
}

void MatchController::resume(const std::function<bool(const Record &)> &isWanted,
                             const std::function<void()> &otherwise)
{
    request([id = player().id, kind = m_kind, isWanted](Files &files) { return claimSaved(files, id, kind, isWanted); },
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
        m_store.enqueue([key = keyOf(m_match->record())](Files &files) { files.games.discard(key); });
    place(typeOf(m_kind).makeMatch(record, m_timing));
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
        m_store.enqueue(
            [key = keyOf(m_match->record()), json = m_match->toJson()](Files &files) { files.games.save(key, json); });
    if (!m_match->isSettled())
        return;
    m_concludedWith = m_match->proof();
    m_playerBefore = player();
    recordResults(m_match->record(), m_match->toJson());
}

void MatchController::recordResults(const Record &record, const QJsonObject &json)
{
    const storage::SaveKey key = keyOf(record);
    for (int index = 0; index < 2; ++index) {
        const Occupant seat = record.seats.at(index);
        if (!record.hasBegun() || seat.kind != SeatKind::Person || seat.playerId.isEmpty())
            continue;
        if (const auto result = record.resultFor(index))
            m_players.record(seat.playerId, seat.name, *result);
        m_store.enqueue([seat, key, json, time = record.finishedAt](Files &files) {
            files.games.archive({seat.playerId, key.kind, key.gameId}, time, json);
        });
    }
    conclude(record);
    m_store.enqueue([key](Files &files) { files.games.discard(key); });
    Q_EMIT recorded();
}

void MatchController::fetchFinished(const QObject *context,
                                    const std::function<void(const std::vector<SharedRecord> &)> &done)
{
    m_store.fetch([id = player().id, kind = m_kind](Files &files) { return finishedGames(files, id, kind); }, context,
                  done);
}

std::vector<SharedRecord> MatchController::finishedGames(Files &files, const QString &playerId, core::GameKind kind)
{
    std::vector<SharedRecord> records;
    for (const QJsonObject &json : files.games.finished(playerId, QString::fromLatin1(nameOf(kind))))
        if (SharedRecord record = typeOf(kind).readRecord(json))
            records.push_back(std::move(record));
    return records;
}

Occupants MatchController::seatsFor(Files &files, const classroom::Player &player, const QString &secondPlayerId)
{
    Occupants seats{{{SeatKind::Person, player.name, player.id}, {SeatKind::Computer, {}, {}}}};
    if (const auto second = files.players.byId(secondPlayerId); second && second->id != player.id)
        seats[1] = {SeatKind::Person, second->name, second->id};
    return seats;
}

void MatchController::rememberChoices(const QJsonObject &choices)
{
    m_store.enqueue(
        [id = player().id, game = kindName(), choices](Files &files) { files.progress.setChoices(id, game, choices); });
}

} // namespace play

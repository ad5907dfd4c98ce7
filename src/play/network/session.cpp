#include "play/network/session.h"

namespace play {
namespace {

const QString sessionKind = QStringLiteral("network");
constexpr int tokenDigits = 32;

} // namespace

Session::Session(storage::Store &store, storage::PlayerDirectory &players, Controllers controllers, Timing timing,
                 net::Link::Timing linkTiming)
    : m_store(store), m_players(players), m_controllers(std::move(controllers)), m_timing(std::move(timing)),
      m_link(linkTiming, nullptr), m_doorway(linkTiming.heartbeatMs)
{
    connect(&m_link, &net::Link::knocked, &m_doorway, &net::Doorway::receive);
    connect(this, &Session::changed, this, &Session::tendDoorway);
    m_saveTimer.setSingleShot(true);
    m_leaveTimer.setSingleShot(true);
    connect(&m_saveTimer, &QTimer::timeout, this, &Session::save);
    connect(&m_leaveTimer, &QTimer::timeout, this, &Session::end);
    connect(&players, &storage::PlayerDirectory::currentAboutToChange, this, &Session::suspend);
    connect(&players, &storage::PlayerDirectory::currentChanged, this, &Session::resume);
    connect(&store, &storage::Store::faultChanged, this, [this] {
        if (isActive())
            m_saveTimer.start(0);
    });
}

Session::~Session()
{
    blockSignals(true);
    suspend();
}

const ConversationState &Session::state() const
{
    static const ConversationState none;
    return isActive() ? m_conversation->state() : none;
}

void Session::begin(const QString &saveId)
{
    end();
    const classroom::Player &player = m_players.current();
    m_key = {player.id, sessionKind, saveId};
    m_conversation = std::make_unique<Conversation>(Occupant{SeatKind::Person, player.name, player.id}, m_timing);
    Conversation *conversation = m_conversation.get();
    connect(&m_link, &net::Link::opened, conversation, &Conversation::linkOpened);
    connect(&m_link, &net::Link::heartbeat, conversation, &Conversation::heartbeat);
    connect(&m_link, &net::Link::received, conversation, &Conversation::hear);
    connect(&m_link, &net::Link::stateChanged, conversation, [this] {
        if (!m_link.isUp() && m_conversation->isSeatFree())
            m_link.forgetGuest();
        m_conversation->linkClosed();
        tendDoorway();
    });
    connect(conversation, &Conversation::sending, &m_link, &net::Link::send);
    connect(conversation, &Conversation::needsSaving, this, [this] { m_saveTimer.start(0); });
    connect(conversation, &Conversation::changed, this, &Session::followConversation);
    connect(conversation, &Conversation::heard, this, &Session::heard);
    connect(conversation, &Conversation::gameBegan, this, [this] {
        m_controllers(*state().game).adoptRemote(m_conversation->match(), state().isHost);
        Q_EMIT gameBegan(*state().game);
    });
}

void Session::followConversation()
{
    if (state().hasRivalLeft)
        m_link.close();
    if (m_leaveTimer.isActive() && match() != nullptr && match()->isSettled())
        m_leaveTimer.start(0);
    Q_EMIT changed();
}

void Session::tendDoorway()
{
    if (m_announced && m_link.isWaitingForAnyGuest())
        m_doorway.open(m_link.invitation(), ownName(), *m_announced);
    else
        m_doorway.close();
}

void Session::host(const net::Invitation &invitation, core::GameKind game, const QJsonObject &setup)
{
    begin(randomHex(tokenDigits));
    m_conversation->offer(game, setup);
    m_announced = game;
    m_link.host(invitation, {});
    Q_EMIT changed();
}

void Session::join(const net::Invitation &invitation)
{
    begin(randomHex(tokenDigits));
    m_link.join(invitation, randomHex(tokenDigits));
    Q_EMIT changed();
}

void Session::resume()
{
    m_store
        .fetch([id = m_players.current().id](storage::Files &files) { return files.games.inProgress(id, sessionKind); })
        .then(this, [this](const std::vector<storage::SavedGame> &sessions) {
            for (const storage::SavedGame &saved : sessions)
                if (!isActive() && saved.key.playerId == m_players.current().id)
                    restore(saved);
            Q_EMIT changed();
        });
}

void Session::restore(const storage::SavedGame &saved)
{
    const QJsonObject &json = saved.record;
    begin(saved.key.gameId);
    if (!m_conversation->restore(json)) {
        m_conversation.reset();
        m_store.enqueue([key = saved.key](storage::Files &files) { files.games.reject(key); });
        return;
    }
    const net::Invitation invitation{json["address"].toString(), static_cast<quint16>(json["port"].toInt()),
                                     json["secret"].toString()};
    if (state().hasRivalLeft)
        end();
    else if (state().isHost)
        m_link.host(invitation, m_conversation->isSeatFree() ? QString() : json["token"].toString());
    else
        m_link.join(invitation, json["token"].toString());
}

void Session::save()
{
    m_saveTimer.stop();
    auto [json, counts] = m_conversation->snapshot();
    json.insert(u"address", m_link.invitation().address);
    json.insert(u"port", m_link.invitation().port);
    json.insert(u"secret", m_link.invitation().secret);
    json.insert(u"token", m_link.guestToken());
    // Until the two have met there is nothing to come back to, and nothing should listen after a restart.
    m_store
        .fetch([haveMet = !state().rival.isEmpty(), key = m_key, json = json](storage::Files &files) {
            return haveMet && files.games.save(key, json);
        })
        .then(m_conversation.get(),
              [this, counts = counts](bool isSaved) { m_conversation->noteSave(counts, isSaved); });
}

void Session::suspend()
{
    if (!isActive())
        return;
    save();
    m_store.enqueue([key = m_key](storage::Files &files) { files.games.release(key); });
    m_link.close();
    m_announced.reset();
    tendDoorway();
    m_leaveTimer.stop();
    MatchController *showing = match() != nullptr ? &m_controllers(*state().game) : nullptr;
    m_conversation.reset();
    if (showing != nullptr)
        showing->putAway();
    Q_EMIT changed();
}

void Session::leave()
{
    constexpr int farewellMs = 2000;
    const bool isPlaying = match() != nullptr && !match()->isSettled() && !state().isOutOfStep;
    // The other side is given a moment to reveal, so that the result can be checked and counted.
    if (isPlaying && isConnected())
        m_leaveTimer.start(farewellMs);
    if (isPlaying)
        match()->giveUp();
    if (!m_leaveTimer.isActive())
        end();
}

void Session::end()
{
    if (!isActive())
        return;
    m_conversation->sayGoodbye();
    suspend();
    m_store.enqueue([key = m_key](storage::Files &files) { files.games.discard(key); });
    Q_EMIT ended();
}

void Session::askToPlay()
{
    if (isActive())
        m_conversation->askToPlay();
}

void Session::say(const QString &text)
{
    if (isActive())
        m_conversation->say(text);
}

} // namespace play

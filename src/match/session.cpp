#include "match/session.h"

#include "match/json.h"

#include <QUuid>

namespace match {
namespace {

const QString sessionKind = QStringLiteral("network");

QString newToken()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

/// A guest is not told where a list lies on this computer, and a host cannot name a file on it.
QJsonObject withoutOwnList(QJsonObject setup)
{
    if (!hangman::isBuiltInList(setup.value(u"list").toString()))
        setup.remove(u"list");
    return setup;
}

} // namespace

Session::Session(storage::Store &store, Tables tables, net::Link::Timing timing)
    : m_store(store), m_tables(tables), m_link(timing, nullptr)
{
    m_saveTimer.setSingleShot(true);
    m_leaveTimer.setSingleShot(true);
    connect(&m_saveTimer, &QTimer::timeout, this, &Session::save);
    connect(&m_leaveTimer, &QTimer::timeout, this, &Session::end);
    connect(&m_link, &net::Link::received, this, &Session::hear);
    connect(&m_link, &net::Link::stateChanged, this, &Session::showLinkState);
    connect(&m_link, &net::Link::heartbeat, this,
            [this] { m_link.send({{"type", "ack"}, {"received", m_state.mailbox.saved().received}}); });
    connect(&m_link, &net::Link::opened, this, [this] {
        m_isSynced = false;
        m_link.send(
            {{"type", "sync"}, {"received", m_state.mailbox.saved().received}, {"name", m_tables[0]->player().name}});
    });
}

Session::~Session()
{
    blockSignals(true);
    suspend();
    m_store.now();
}

Table &Session::table() const
{
    return *m_tables.at(static_cast<int>(m_state.game.value_or(storage::GameKind::Battleship)));
}

void Session::begin(bool isHost)
{
    end();
    m_isActive = true;
    m_state.key = {m_tables[0]->player().id, sessionKind, newToken()};
    m_state.isHost = isHost;
}

void Session::host(const net::Invitation &invitation, storage::GameKind game, const QJsonObject &setup)
{
    begin(true);
    m_state.game = game;
    m_state.setup = setup;
    post({{"type", "offer"}, {"game", storage::gameNames.of(game)}, {"setup", withoutOwnList(setup)}});
    askToPlay();
    m_link.host(invitation, {});
    Q_EMIT changed();
}

void Session::join(const net::Invitation &invitation)
{
    begin(false);
    m_link.join(invitation, newToken());
    Q_EMIT changed();
}

bool Session::resume()
{
    for (const storage::SavedGame &saved : m_store.now().shelf.claimAll(m_tables[0]->player().id, sessionKind)) {
        if (m_isActive)
            m_store.now().shelf.release(saved.key);
        else if (!restore(saved))
            m_store.now().shelf.reject(saved.key);
    }
    Q_EMIT changed();
    return m_isActive;
}

void Session::suspend()
{
    if (!m_isActive)
        return;
    save();
    m_store.later([key = m_state.key](storage::Files &files) { files.shelf.release(key); });
    m_link.close();
    m_leaveTimer.stop();
    if (m_match)
        table().putAway();
    m_state = {};
    m_isActive = m_isSynced = false;
    Q_EMIT changed();
}

void Session::leave()
{
    constexpr int farewellMs = 2000;
    if (m_match && !m_match->isSettled() && isConnected()) {
        // The other side is given a moment to reveal, so that the result can be checked and counted.
        m_leaveTimer.start(farewellMs);
        m_match->giveUp();
    } else {
        if (m_match)
            m_match->giveUp();
        end();
    }
}

void Session::end()
{
    if (!m_isActive)
        return;
    if (m_match)
        m_match->stopWaitingForProof();
    post({{"type", "leave"}});
    m_state.mailbox.markSaved(m_state.mailbox.counts());
    transmit();
    const storage::SaveKey key = m_state.key;
    suspend();
    m_store.later([key](storage::Files &files) { files.shelf.discard(key); });
    Q_EMIT ended();
}

void Session::askToPlay()
{
    if (!m_state.game || m_state.wants[0] || m_state.hasRivalLeft || (m_match && !m_match->isSettled()))
        return;
    m_state.wants[0] = true;
    post({{"type", "ready"}});
    startIfBothWant();
    Q_EMIT changed();
}

void Session::startIfBothWant()
{
    if (!m_state.wants[0] || !m_state.wants[1])
        return;
    m_state.wants = {};
    const bool hostStarts = m_state.gamesPlayed++ % 2 == 0;
    watch(table().remoteMatch(m_state.setup, m_state.rival, hostStarts == m_state.isHost ? 0 : 1));
    if (m_state.isHost)
        table().hostBegins();
}

void Session::watch(std::unique_ptr<Match> match)
{
    m_match = match.get();
    connect(m_match, &Match::sent, this, &Session::post);
    connect(m_match, &Match::changed, this, [this] {
        saveSoon();
        if (m_leaveTimer.isActive() && m_match->isSettled())
            m_leaveTimer.start(0);
        Q_EMIT changed();
    });
    table().adoptRemote(std::move(match));
    m_match->setConnected(isConnected());
    Q_EMIT gameBegan(table().kind());
}

void Session::say(const QString &text)
{
    const QString line = validation::tidy(text).left(maxChatLength);
    if (!m_isActive || line.isEmpty())
        return;
    addChat(true, line);
    post({{"type", "chat"}, {"text", line}});
    Q_EMIT changed();
}

void Session::addChat(bool isOwn, const QString &text)
{
    constexpr std::size_t linesKept = 60;
    m_state.chat.push_back({isOwn, text});
    if (m_state.chat.size() > linesKept)
        m_state.chat.erase(m_state.chat.begin());
}

void Session::post(QJsonObject message)
{
    m_state.mailbox.post(std::move(message));
    saveSoon();
}

void Session::saveSoon()
{
    // Not at once: a move and the messages that it causes must be saved together.
    m_saveTimer.start(0);
}

void Session::save()
{
    m_saveTimer.stop();
    // Until the two have met there is nothing to come back to, and nothing should listen after a restart.
    const bool haveMet = !m_state.rival.isEmpty();
    m_store.later([this, haveMet, key = m_state.key, record = record(),
                   counts = m_state.mailbox.counts()](storage::Files &files) {
        if (haveMet)
            files.shelf.save(key, record);
        QMetaObject::invokeMethod(this, [this, key, counts] {
            if (key.gameId != m_state.key.gameId)
                return;
            m_state.mailbox.markSaved(counts);
            transmit();
        });
    });
}

void Session::transmit()
{
    if (isConnected())
        for (const QJsonObject &message : m_state.mailbox.takeDue())
            m_link.send(message);
}

bool Session::isSeatFree() const
{
    return m_state.isHost && m_state.mailbox.counts().received == 0;
}

void Session::acknowledge(int count)
{
    if (!isSeatFree())
        m_state.mailbox.acknowledge(count);
}

void Session::hear(const QJsonObject &message)
{
    const QString type = message["type"].toString();
    const int number = message["number"].toInt();
    if (type == u"refused")
        return;
    if (type == u"ack") {
        acknowledge(message["received"].toInt());
    } else if (const auto name = validation::name(message["name"].toString()); type == u"sync" && name && !m_isSynced) {
        acknowledge(message["received"].toInt());
        m_state.rival = *name;
        m_state.mailbox.rewind();
        m_isSynced = true;
        saveSoon();
        showLinkState();
    } else if (m_isSynced && number == m_state.mailbox.nextExpected() && handle(message)) {
        m_state.mailbox.countReceived();
        saveSoon();
        Q_EMIT changed();
    } else {
        m_link.send({{"type", "refused"}, {"number", number}, {"expected", m_state.mailbox.nextExpected()}});
    }
}

bool Session::takeOffer(const QJsonObject &message)
{
    const auto game = enumFrom(storage::gameNames, message["game"]);
    const QJsonObject setup = withoutOwnList(message["setup"].toObject());
    if (m_state.game || !game || !m_state.badOffers.isLeft())
        return false;
    if (!m_tables.at(static_cast<int>(*game))->isValidOffer(setup)) {
        m_state.badOffers.spend();
        return false;
    }
    m_state.game = game;
    m_state.setup = setup;
    return true;
}

bool Session::handle(const QJsonObject &message)
{
    const QString type = message["type"].toString();
    if (type == u"offer")
        return takeOffer(message);
    if (type == u"ready") {
        if (!m_state.game || m_state.wants[1] || (m_match && !m_match->isOver()))
            return false;
        if (m_match)
            m_match->stopWaitingForProof();
        m_state.wants[1] = true;
        startIfBothWant();
    } else if (type == u"chat") {
        const QString text = validation::tidy(message["text"].toString());
        if (text.isEmpty() || text.size() > maxChatLength)
            return false;
        addChat(false, text);
        Q_EMIT heard(text);
    } else if (type == u"leave") {
        m_state.hasRivalLeft = true;
        if (m_match) {
            m_match->receive({{"type", "resign"}});
            m_match->stopWaitingForProof();
        }
        m_link.close();
    } else {
        return m_match && m_match->receive(message);
    }
    return true;
}

void Session::showLinkState()
{
    m_isSynced = m_isSynced && m_link.isUp();
    if (isSeatFree() && !m_link.isUp())
        m_link.forgetGuest();
    if (m_match)
        m_match->setConnected(isConnected());
    Q_EMIT changed();
}

} // namespace match

#include "play/network/conversation.h"

#include "core/overloaded.h"
#include "validation/json.h"
#include "words/wordlist.h"

#include <QLoggingCategory>

namespace play {
namespace {

Q_LOGGING_CATEGORY(conversationLog, "pencilgames.net", QtWarningMsg)

/// A guest is not told where a list lies on this computer, and a host cannot name a file on it.
QJsonObject withoutOwnList(QJsonObject setup)
{
    if (!words::isBuiltInList(setup.value(u"list").toString()))
        setup.remove(u"list");
    return setup;
}

} // namespace

Conversation::Conversation(Occupant player, Timing timing) : m_player(std::move(player)), m_timing(std::move(timing))
{
}

void Conversation::offer(core::GameKind game, const QJsonObject &setup)
{
    m_state = {.isHost = true, .id = randomHex(16), .game = game, .setup = setup};
    post(net::Offer{game, withoutOwnList(setup)});
    askToPlay();
}

Conversation::Snapshot Conversation::snapshot() const
{
    using validation::arrayOf;
    Snapshot snapshot{
        {{"host", m_state.isHost},
         {"session", m_state.id},
         {"game", m_state.game ? nameOf(*m_state.game) : ""},
         {"setup", m_state.setup},
         {"rival", m_state.rival},
         {"gamesPlayed", m_state.gamesPlayed},
         {"wants", arrayOf(m_state.wantsToPlay, std::identity())},
         {"rivalLeft", m_state.hasRivalLeft},
         {"outOfStep", m_state.isOutOfStep},
         {"chat", arrayOf(m_state.chat, [](const ChatLine &line) { return QJsonArray{line.isOwn, line.text}; })},
         {"match", m_match ? m_match->toJson() : QJsonValue()}},
        m_state.mailbox.countsToSave(m_isSynced && !m_state.isOutOfStep)};
    m_state.mailbox.writeTo(snapshot.json, snapshot.counts);
    return snapshot;
}

bool Conversation::restore(const QJsonObject &json)
{
    const auto game = validation::enumFrom<core::GameKind>(json["game"]);
    const auto mailbox = Mailbox::from(json);
    const auto chat = validation::listFrom<ChatLine>(
        json["chat"], [](const QJsonValue &line) { return ChatLine{line[0].toBool(), line[1].toString()}; });
    const SharedRecord record = game ? typeOf(*game).readRecord(json["match"].toObject()) : nullptr;
    if (!mailbox || !chat || (game && !typeOf(*game).isValidOffer(json["setup"].toObject()))
        || (json["match"].isObject() && (!record || !record->isRemote())))
        return false;
    m_state = {json["host"].toBool(),
               json["session"].toString(),
               game,
               json["setup"].toObject(),
               validation::withoutControls(json["rival"].toString()),
               json["gamesPlayed"].toInt(),
               {json["wants"][0].toBool(), json["wants"][1].toBool()},
               json["rivalLeft"].toBool(),
               json["outOfStep"].toBool(),
               *mailbox,
               *chat};
    if (record)
        watch(*record);
    return true;
}

void Conversation::noteSave(const Mailbox::Counts &counts, bool hasSucceeded)
{
    m_state.mailbox.noteSave(counts, hasSucceeded);
    transmit();
}

void Conversation::post(net::Content content)
{
    m_state.mailbox.post(std::move(content));
    Q_EMIT needsSaving();
}

void Conversation::transmit()
{
    if (m_isSynced && !m_state.isOutOfStep)
        for (const net::Numbered &message : m_state.mailbox.takeDue())
            Q_EMIT sending(message);
}

void Conversation::publish()
{
    using Connection = Match::Connection;
    if (m_match)
        m_match->setConnection(m_state.isOutOfStep ? Connection::OutOfStep
                               : m_isSynced        ? Connection::Up
                                                   : Connection::Down);
    Q_EMIT changed();
}

void Conversation::linkOpened()
{
    const Mailbox &mailbox = m_state.mailbox;
    linkClosed();
    Q_EMIT sending(net::Sync{m_player.name, mailbox.receivedAndSaved(), mailbox.received(), mailbox.released(),
                             m_state.id, knownRules()});
}

void Conversation::linkClosed()
{
    m_isSynced = false;
    m_refusedNumber = 0;
    publish();
}

void Conversation::heartbeat()
{
    Q_EMIT sending(net::Ack{m_state.mailbox.receivedAndSaved(), m_state.mailbox.received()});
}

void Conversation::hear(const net::Message &message)
{
    const auto refuse = [this](int number) {
        qCInfo(conversationLog) << "Refused message" << number;
        Q_EMIT sending(net::Refused{number, m_state.mailbox.received() + 1});
    };
    std::visit(core::Overloaded{[&](const net::Sync &sync) { m_isSynced ? refuse(0) : hearSync(sync); },
                                [&](const net::Ack &ack) { hearAck(ack); },
                                [&](const net::Refused &refused) { hearRefusal(refused); },
                                [&](const net::OutOfStep &) { fallOutOfStep(); },
                                [&](const net::Malformed &malformed) { refuse(malformed.number); },
                                [&](const net::Numbered &numbered) {
                                    if (m_state.isOutOfStep)
                                        return;
                                    if (!m_isSynced || numbered.number != m_state.mailbox.received() + 1
                                        || !take(numbered.content)) {
                                        refuse(numbered.number);
                                        return;
                                    }
                                    m_state.mailbox.countReceived();
                                    Q_EMIT needsSaving();
                                    publish();
                                }},
               message);
}

void Conversation::hearSync(net::Sync sync)
{
    m_state.wasGuestTooOld = isSeatFree() && !isUnderstood(m_state.setup, sync.knows);
    if (m_state.wasGuestTooOld) {
        Q_EMIT sending(net::Numbered{1, net::Leave()});
        return publish();
    }
    const bool isOtherSession = !sync.session.isEmpty() && !m_state.id.isEmpty() && sync.session != m_state.id;
    if (isOtherSession && m_state.isHost) {
        sync = {sync.name, 0, 0, 0};
    } else if (isOtherSession && m_match) {
        m_state.hasRivalLeft = m_state.isOutOfStep = true;
        publish();
        return;
    } else if (isOtherSession) {
        m_state = {};
    }
    if (!m_state.isHost)
        m_state.id = sync.session;
    Mailbox &mailbox = m_state.mailbox;
    m_state.rival = sync.name;
    m_isSynced = true;
    const bool hasLostMessages = sync.heard > mailbox.released() || sync.heard < mailbox.acknowledged()
                                 || sync.sent.value_or(mailbox.received()) < mailbox.received();
    if (m_state.isOutOfStep || hasLostMessages) {
        m_state.isOutOfStep = false;
        fallOutOfStep();
        return;
    }
    hearAck({sync.received, sync.heard});
    mailbox.resumeAfter(sync.heard);
    Q_EMIT needsSaving();
    publish();
}

void Conversation::hearAck(const net::Ack &ack)
{
    constexpr int acksOfPatience = 5;
    if (m_isSynced && !isSeatFree())
        m_state.mailbox.acknowledge(ack.received);
    if (ack.heard >= m_refusedNumber)
        m_refusedNumber = 0;
    else if (++m_acksSinceRefusal >= acksOfPatience)
        fallOutOfStep();
}

void Conversation::hearRefusal(const net::Refused &refused)
{
    // A released program refuses `out-of-step`, but understands that its rival has left.
    if (m_state.isOutOfStep && refused.number == 0)
        Q_EMIT sending(net::Numbered{refused.expected, net::Leave()});
    // The refused line may have been a stray one, so the acknowledgements decide whether ours was taken.
    const bool isOurs = refused.number >= refused.expected && refused.expected <= m_state.mailbox.released();
    if (isOurs && std::exchange(m_refusedNumber, refused.expected) != refused.expected)
        m_acksSinceRefusal = 0;
}

void Conversation::fallOutOfStep()
{
    if (!m_isSynced || std::exchange(m_state.isOutOfStep, true))
        return;
    qCInfo(conversationLog) << "Out of step after" << m_state.mailbox.received() << "messages";
    Q_EMIT sending(net::OutOfStep());
    Q_EMIT needsSaving();
    publish();
}

bool Conversation::take(const net::Content &content)
{
    return std::visit(core::Overloaded{[this](const net::Offer &offer) { return takeOffer(offer); },
                                       [this](const net::Ready &) { return takeReady(); },
                                       [this](const net::Move &move) { return m_match && m_match->play(1, move); },
                                       [this](const net::Chat &chat) {
                                           addChat(false, chat.text);
                                           Q_EMIT heard(chat.text);
                                           return true;
                                       },
                                       [this](const net::Leave &) {
                                           takeLeave();
                                           return true;
                                       }},
                      content);
}

bool Conversation::takeOffer(const net::Offer &offer)
{
    const QJsonObject setup = withoutOwnList(offer.setup);
    if (m_state.game || !m_badOffers.allowsMore())
        return false;
    if (!typeOf(offer.game).isValidOffer(setup)) {
        m_badOffers.spend();
        return false;
    }
    m_state.game = offer.game;
    m_state.setup = setup;
    return true;
}

bool Conversation::takeReady()
{
    if (!m_state.game || m_state.wantsToPlay[1] || (m_match && !m_match->isOver()))
        return false;
    if (m_match)
        m_match->stopWaitingForProof();
    m_state.wantsToPlay[1] = true;
    startIfBothWant();
    return true;
}

void Conversation::takeLeave()
{
    m_state.hasRivalLeft = true;
    if (m_match && !m_match->isOver())
        m_match->play(1, net::Resign());
    if (m_match)
        m_match->stopWaitingForProof();
}

void Conversation::askToPlay()
{
    if (!m_state.game || m_state.wantsToPlay[0] || m_state.hasRivalLeft || m_state.isOutOfStep
        || (m_match && !m_match->isSettled()))
        return;
    m_state.wantsToPlay[0] = true;
    post(net::Ready());
    startIfBothWant();
    Q_EMIT changed();
}

void Conversation::startIfBothWant()
{
    if (!m_state.wantsToPlay[0] || !m_state.wantsToPlay[1])
        return;
    m_state.wantsToPlay = {};
    const bool hostStarts = m_state.gamesPlayed++ % 2 == 0;
    Series series = m_match ? m_match->record().series() : Series();
    series.starter = hostStarts == m_state.isHost ? 0 : 1;
    watch(*typeOf(*m_state.game)
               .newRemoteRecord(m_state.setup, {m_player, {SeatKind::Remote, m_state.rival, {}}}, series));
}

void Conversation::watch(const Record &record)
{
    if (m_match)
        m_match->disconnect(this);
    m_match = typeOf(*m_state.game).makeMatch(record, m_timing);
    connect(m_match.get(), &Match::sent, this, [this](const net::Move &move) { post(move); });
    connect(m_match.get(), &Match::changed, this, &Conversation::needsSaving);
    connect(m_match.get(), &Match::changed, this, &Conversation::changed);
    Q_EMIT gameBegan();
    publish();
}

void Conversation::say(const QString &text)
{
    const QString line = validation::tidy(validation::tidy(text).left(net::maxChatLength));
    if (line.isEmpty())
        return;
    addChat(true, line);
    post(net::Chat{line});
    Q_EMIT changed();
}

void Conversation::addChat(bool isOwn, const QString &text)
{
    constexpr std::size_t linesKept = 60;
    m_state.chat.push_back({isOwn, text});
    if (m_state.chat.size() > linesKept)
        m_state.chat.erase(m_state.chat.begin());
}

void Conversation::sayGoodbye()
{
    if (m_match && !m_state.isOutOfStep)
        m_match->stopWaitingForProof();
    post(net::Leave());
    noteSave(m_state.mailbox.countsToSave(true), false);
}

} // namespace play

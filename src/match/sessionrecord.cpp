// How a Session is written down and read back.

#include "match/json.h"
#include "match/session.h"

namespace match {

QJsonObject Session::record() const
{
    const net::Invitation &invitation = m_link.invitation();
    QJsonObject record{
        {"host", m_state.isHost},
        {"address", invitation.address},
        {"port", invitation.port},
        {"secret", invitation.secret},
        {"token", m_link.guestToken()},
        {"game", m_state.game ? storage::gameNames.of(*m_state.game) : ""},
        {"setup", m_state.setup},
        {"rival", m_state.rival},
        {"gamesPlayed", m_state.gamesPlayed},
        {"wants", arrayOf(m_state.wants, std::identity())},
        {"rivalLeft", m_state.hasRivalLeft},
        {"chat", arrayOf(m_state.chat, [](const ChatLine &line) { return QJsonArray{line.isOwn, line.text}; })},
        {"match", m_match ? m_match->record() : QJsonValue()}};
    m_state.mailbox.writeTo(record);
    return record;
}

bool Session::restore(const storage::SavedGame &saved)
{
    const QJsonObject &record = saved.record;
    const auto mailbox = Mailbox::from(record);
    const auto chat = listFrom<ChatLine>(
        record["chat"], [](const QJsonValue &line) { return ChatLine{line[0].toBool(), line[1].toString()}; });
    if (!mailbox || !chat)
        return false;
    m_state = {saved.key,
               record["host"].toBool(),
               enumFrom(storage::gameNames, record["game"]),
               record["setup"].toObject(),
               record["rival"].toString(),
               record["gamesPlayed"].toInt(),
               {record["wants"][0].toBool(), record["wants"][1].toBool()},
               record["rivalLeft"].toBool(),
               *mailbox,
               *chat};
    std::unique_ptr<Match> match = table().restore(record["match"].toObject());
    if ((m_state.game && !table().isValidOffer(m_state.setup))
        || (record["match"].isObject() && (!match || !match->isRemote()))) {
        m_state = {};
        return false;
    }
    m_isActive = true;
    if (match)
        watch(std::move(match));
    const net::Invitation invitation{record["address"].toString(), static_cast<quint16>(record["port"].toInt()),
                                     record["secret"].toString()};
    if (m_state.hasRivalLeft)
        end();
    else if (m_state.isHost)
        m_link.host(invitation, isSeatFree() ? QString() : record["token"].toString());
    else
        m_link.join(invitation, record["token"].toString());
    return true;
}

} // namespace match

#include "play/network/mailbox.h"

#include "validation/json.h"

namespace play {

void Mailbox::writeTo(QJsonObject &json, const Counts &counts) const
{
    json.insert(u"received", counts.received);
    json.insert(u"released", counts.released);
    json.insert(u"queued", m_queued);
    json.insert(u"outbox",
                validation::arrayOf(m_outbox, [](const net::Numbered &message) { return net::toJson(message); }));
}

std::optional<Mailbox> Mailbox::from(const QJsonObject &json)
{
    constexpr int mostMessages = 1'000'000'000;
    const auto outbox = validation::listFrom<net::Numbered>(json["outbox"], [](const QJsonValue &stored) {
        const net::Message message = net::messageFrom(stored.toObject());
        const auto *numbered = std::get_if<net::Numbered>(&message);
        return numbered != nullptr ? std::optional(*numbered) : std::nullopt;
    });
    Mailbox mailbox;
    mailbox.m_queued = json["queued"].toInt();
    mailbox.m_released = json["released"].toInt(mailbox.m_queued);
    mailbox.m_received = mailbox.m_receivedAndSaved = json["received"].toInt();
    if (!outbox || std::max(mailbox.m_queued, mailbox.m_received) > mostMessages)
        return std::nullopt;
    mailbox.m_outbox.assign(outbox->begin(), outbox->end());
    return mailbox;
}

void Mailbox::noteSave(const Counts &counts, bool hasSucceeded)
{
    m_released = std::clamp(counts.released, m_released, std::max(m_released, m_queued));
    if (hasSucceeded)
        m_receivedAndSaved = std::min(counts.received, m_received);
}

std::vector<net::Numbered> Mailbox::takeDue()
{
    std::vector<net::Numbered> due;
    for (const net::Numbered &message : m_outbox)
        if (message.number > m_transmitted && message.number <= m_released) {
            due.push_back(message);
            m_transmitted = message.number;
        }
    return due;
}

void Mailbox::acknowledge(int count)
{
    while (!m_outbox.empty() && m_outbox.front().number <= std::min(count, m_released))
        m_outbox.pop_front();
}

} // namespace play

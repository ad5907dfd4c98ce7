#include "match/mailbox.h"

#include "match/json.h"

namespace match {

void Mailbox::writeTo(QJsonObject &record) const
{
    record.insert(u"received", m_counts.received);
    record.insert(u"queued", m_counts.queued);
    record.insert(u"outbox", arrayOf(m_outbox, std::identity()));
}

std::optional<Mailbox> Mailbox::from(const QJsonObject &record)
{
    const auto outbox =
        listFrom<QJsonObject>(record["outbox"], [](const QJsonValue &message) { return message.toObject(); });
    const Counts counts{record["queued"].toInt(), record["received"].toInt()};
    constexpr int mostMessages = 1'000'000'000;
    if (!outbox || std::max(counts.queued, counts.received) > mostMessages)
        return std::nullopt;
    Mailbox mailbox;
    mailbox.m_outbox = *outbox;
    mailbox.m_counts = mailbox.m_saved = counts;
    return mailbox;
}

void Mailbox::post(QJsonObject message)
{
    message.insert(u"number", ++m_counts.queued);
    m_outbox.push_back(message);
}

std::vector<QJsonObject> Mailbox::takeDue()
{
    std::vector<QJsonObject> due;
    for (const QJsonObject &message : m_outbox)
        if (const int number = message["number"].toInt(); number > m_transmitted && number <= m_saved.queued) {
            due.push_back(message);
            m_transmitted = number;
        }
    return due;
}

void Mailbox::acknowledge(int count)
{
    std::erase_if(m_outbox, [last = std::min(count, m_saved.queued)](const QJsonObject &message) {
        return message["number"].toInt() <= last;
    });
}

} // namespace match

#pragma once

#include <QJsonObject>

#include <optional>
#include <vector>

namespace match {

/// Numbers a session's messages, and keeps those for the other side until it acknowledges them. Nothing is sent or
/// acknowledged before it has been saved.
class Mailbox {
public:
    struct Counts {
        int queued = 0;
        int received = 0;
    };

    /// Adds its keys to a session's record.
    void writeTo(QJsonObject &record) const;
    static std::optional<Mailbox> from(const QJsonObject &record);

    const Counts &counts() const { return m_counts; }
    const Counts &saved() const { return m_saved; }
    void markSaved(const Counts &counts) { m_saved = counts; }

    void post(QJsonObject message);
    /// The saved messages that this connection has not carried yet.
    std::vector<QJsonObject> takeDue();
    /// For a new connection: all that is not acknowledged is due again.
    void rewind() { m_transmitted = 0; }
    void acknowledge(int count);

    int nextExpected() const { return m_counts.received + 1; }
    void countReceived() { ++m_counts.received; }

private:
    std::vector<QJsonObject> m_outbox;
    Counts m_counts;
    Counts m_saved;
    int m_transmitted = 0;
};

} // namespace match

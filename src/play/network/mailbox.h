#pragma once

#include "net/messages.h"

#include <deque>

namespace play {

/// Numbers a conversation's messages, and keeps those for the other side until it acknowledges them.
/// Nothing is sent before a save has been tried, and nothing is acknowledged before one has succeeded.
class Mailbox {
public:
    struct Counts {
        int released = 0; ///< Ours that may have been sent.
        int received = 0;
    };

    /// What a save made now would cover. Only while connected does it release new messages.
    Counts countsToSave(bool isConnected) const { return {isConnected ? m_queued : m_released, m_received}; }
    void writeTo(QJsonObject &json, const Counts &counts) const;
    static std::optional<Mailbox> from(const QJsonObject &json);
    void noteSave(const Counts &counts, bool hasSucceeded);

    void post(net::Content content) { m_outbox.push_back({++m_queued, std::move(content)}); }
    /// The released messages that this connection has not carried yet.
    std::vector<net::Numbered> takeDue();
    /// For a new connection, whose other side has this many.
    void resumeAfter(int heard) { m_transmitted = heard; }
    void acknowledge(int count);
    int released() const { return m_released; }
    int acknowledged() const { return m_queued - static_cast<int>(m_outbox.size()); }

    int received() const { return m_received; }
    int receivedAndSaved() const { return m_receivedAndSaved; }
    void countReceived() { ++m_received; }

private:
    std::deque<net::Numbered> m_outbox;
    int m_queued = 0;
    int m_released = 0;
    int m_transmitted = 0;
    int m_received = 0;
    int m_receivedAndSaved = 0;
};

} // namespace play

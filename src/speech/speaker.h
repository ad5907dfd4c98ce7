#pragma once

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonObject>
#include <QTimer>

namespace speech {

/// Carries out the window's requests, which docs/architecture.md describes. Each is answered once.
class Speaker {
public:
    Speaker();

    QJsonObject answer(const QJsonObject &request);
    bool isSpeaking() const { return m_watch.isActive(); }

private:
    bool canSay(const QJsonObject &part) const;
    bool isForSystem(const QJsonObject &part) const;
    bool sayNext();
    void stop();

    QString m_voice;
    QList<QJsonObject> m_parts;
    QDeadlineTimer m_playing;
    QTimer m_watch;
};

} // namespace speech

#pragma once

#include <QProcess>

/// Some tests need a second program, or one to kill. This program then starts itself as an actor.
namespace tests {

/// Plays the part that the arguments name: "play DIR", "record DIR", "host DIR GAME PORT" or "join DIR GAME PORT".
int act(const QStringList &arguments);

class Actor : public QProcess {
public:
    explicit Actor(const QStringList &arguments);
    ~Actor() override;
    Q_DISABLE_COPY_MOVE(Actor)
    /// Empty if none comes.
    QByteArray nextLine();
    bool succeeds();
};

} // namespace tests

#pragma once

#include "storage/settings.h"
#include <QProcess>

namespace widgets {

/// Sound and speech come from two small optional programs. The game then starts without loading their large libraries,
/// and no fault of an audio device can stop it. The path is empty if that one is not installed.
QString companionPath(const QString &name);
/// Without waiting for it: it is deleted once it has gone.
void dismiss(QProcess *process);

class Sound {
public:
    enum Effect : quint8 { Miss, Hit, Sunk, Right, Wrong, Win, Lose };

    Sound() = default;
    ~Sound();
    Q_DISABLE_COPY_MOVE(Sound)

    static bool isInstalled();
    static bool isOn(const storage::Settings &settings)
    {
        return settings.value(QStringLiteral("view/sound")) != u"false";
    }
    void setEnabled(bool isEnabled);
    void play(Effect effect);

private:
    bool m_isEnabled = false;
    bool m_wasStarted = false;
    QProcess *m_player = new QProcess;
};

} // namespace widgets

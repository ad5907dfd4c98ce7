#pragma once

#include <QProcess>

/// Sound and speech come from two small optional programs. The game then starts without loading their large libraries,
/// and no fault of an audio device can stop it.
namespace widgets {

class Speech : public QObject {
    Q_OBJECT
public:
    Speech() = default;
    ~Speech() override;
    /// It cuts short whatever is being said.
    void say(const QString &text, const QString &language);
    static QString noVoice();
    static QString howToGetAVoice();

Q_SIGNALS:
    void foundNoVoice();

private:
    QProcess *m_speaker = nullptr;
};

class Sound {
public:
    enum Effect : quint8 { Miss, Hit, Sunk, Right, Wrong, Win, Lose };

    Sound() = default;
    ~Sound();
    Q_DISABLE_COPY_MOVE(Sound)

    static bool isInstalled();
    void setEnabled(bool isEnabled);
    void play(Effect effect);

private:
    bool m_isEnabled = false;
    bool m_wasStarted = false;
    QProcess *m_player = new QProcess;
};

} // namespace widgets

#include "widgets/controls/audio.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStandardPaths>

namespace widgets {
namespace {

QString companionPath(const QString &name)
{
    const QString beside = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable(name, {beside, beside + QStringLiteral("/" PENCILGAMES_COMPANIONS)});
}

const char *fileNameOf(Sound::Effect effect)
{
    switch (effect) {
    case Sound::Miss: return "miss";
    case Sound::Hit: return "hit";
    case Sound::Sunk: return "sunk";
    case Sound::Right: return "right";
    case Sound::Wrong: return "wrong";
    case Sound::Win: return "win";
    case Sound::Lose: return "lose";
    }
    return "";
}

/// Without waiting for it: it is deleted once it has gone.
void dismiss(QProcess *process)
{
    if (process == nullptr)
        return;
    process->disconnect();
    QCoreApplication::removePostedEvents(process, QEvent::MetaCall);
    QObject::connect(process, &QProcess::finished, process, &QObject::deleteLater);
    if (process->state() == QProcess::NotRunning)
        process->deleteLater();
    process->kill();
}

} // namespace

Sound::~Sound()
{
    dismiss(m_player);
}

bool Sound::isInstalled()
{
    return !companionPath(QStringLiteral("pencilgames-sound")).isEmpty();
}

void Sound::setEnabled(bool isEnabled)
{
    m_isEnabled = isEnabled;
}

void Sound::play(Effect effect)
{

    if (!m_isEnabled)
        return;
    // Queued, so that starting the player does not hold up the painting of the move.
    QMetaObject::invokeMethod(
        m_player,
        [this, effect] {
            if (!std::exchange(m_wasStarted, true) && isInstalled()) {
                m_player->setStandardOutputFile(QProcess::nullDevice());
                m_player->setStandardErrorFile(QProcess::nullDevice());
                m_player->start(companionPath(QStringLiteral("pencilgames-sound")), {});
            }
            if (m_player->state() != QProcess::NotRunning && m_player->bytesToWrite() < 100)
                m_player->write(QByteArray(fileNameOf(effect)) + '\n');
        },
        Qt::QueuedConnection);
}

Speech::~Speech()
{
    dismiss(m_speaker);
}

void Speech::say(const QString &text, const QString &language)
{
    const QString program = companionPath(QStringLiteral("pencilgames-speech"));
    if (program.isEmpty()) {
        QMetaObject::invokeMethod(this, &Speech::foundNoVoice, Qt::QueuedConnection);
        return;
    }
    dismiss(std::exchange(m_speaker, new QProcess));

    connect(m_speaker, &QProcess::finished, this, [this](int exitCode, QProcess::ExitStatus status) {
        if (exitCode != 0 || status == QProcess::CrashExit)
            Q_EMIT foundNoVoice();
    });
    // The system's own accent, where it speaks that language.
    m_speaker->start(
        program, {QLocale::system().language() == QLocale(language).language() ? QLocale::system().name() : language});
    m_speaker->write(text.toUtf8());
    m_speaker->closeWriteChannel();
}

QString Speech::noVoice()
{
    return tr("This computer has no voice for this language.");
}

QString Speech::howToGetAVoice()
{
    return tr("An adult can find out how to add one under Help.");
}

} // namespace widgets

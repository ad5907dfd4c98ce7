#include "widgets/controls/audio.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace widgets {
namespace {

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

} // namespace

QString companionPath(const QString &name)
{
    const QString beside = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable(name, {beside, beside + QStringLiteral("/" PENCILGAMES_COMPANIONS)});
}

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

} // namespace widgets

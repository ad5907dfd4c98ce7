// Plays the effect named on each line of standard input, until that closes.

#include <QCoreApplication>

#include <iostream>
#include <map>

#ifdef Q_OS_WIN
#include <QResource>

#include <windows.h>

#include <mmsystem.h>

int main()
{
    for (std::string name; std::getline(std::cin, name);)
        if (const QResource wave(QStringLiteral(":/sounds/%1.wav").arg(name.c_str())); wave.isValid())
            PlaySoundA(reinterpret_cast<const char *>(wave.data()), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
}

#else
#include <QSocketNotifier>
#include <QSoundEffect>
#include <QUrl>

#include <array>

#include <unistd.h>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    std::map<QByteArray, QSoundEffect> effects;
    const QSocketNotifier input(STDIN_FILENO, QSocketNotifier::Read);
    QObject::connect(&input, &QSocketNotifier::activated, [&effects] {
        std::array<char, 4096> buffer{};
        const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
        if (count <= 0) {
            QCoreApplication::quit();
            return;
        }
        // Effects that have piled up are late, so only the newest is played.
        const QByteArray name = QByteArray(buffer.data(), count).trimmed().split('\n').last();
        QSoundEffect &effect = effects[name];
        effect.setSource(QUrl(QStringLiteral("qrc:/sounds/%1.wav").arg(QString::fromLatin1(name))));
        effect.play();
    });
    return QCoreApplication::exec();
}
#endif

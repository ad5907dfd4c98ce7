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
#include <QSoundEffect>
#include <QUrl>

#include <atomic>
#include <thread>

int main(int argc, char **argv)
{
    QCoreApplication application(argc, argv);
    std::map<std::string, QSoundEffect> effects;
    std::atomic_int newest = 0;
    std::thread([&] {
        for (std::string name; std::getline(std::cin, name);)
            QMetaObject::invokeMethod(&application, [&, name, number = ++newest] {
                // Effects that have piled up are late, so only the newest is played.
                if (number != newest)
                    return;
                effects[name].setSource(QUrl(QStringLiteral("qrc:/sounds/%1.wav").arg(name.c_str())));
                effects[name].play();
            });
        // From this thread and without tidying up, as the audio libraries can deadlock in the main one or at exit.
        std::_Exit(0);
    }).detach();
    return QCoreApplication::exec();
}
#endif

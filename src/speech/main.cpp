#include "speech/builtinvoice.h"
#include "speech/speaker.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>

#include <iostream>
#include <thread>

namespace {

int writeWave(const QString &path, const QString &language, const QString &text)
{
    const QLocale locale(language);
    if (locale.language() != QLocale::English) {
        std::cerr << "pencilgames-speech: the built-in voice speaks English, not \"" << language.toStdString()
                  << "\".\n";
        return 1;
    }
    QFile file(path);
    if (file.open(QIODevice::WriteOnly)
        && file.write(speech::waveFileOf(speech::builtInSpeech(text, {}, locale, false))) > 0 && file.flush())
        return 0;
    std::cerr << "pencilgames-speech: " << path.toStdString() << ": " << file.errorString().toStdString() << '\n';
    return 1;
}

int sayInput(const QString &language)
{
    std::string text;
    std::getline(std::cin, text);
    speech::Speaker speaker;
    const QJsonObject part{{"text", QString::fromStdString(text)}, {"language", language}};
    const bool isSaid = speaker.answer({{"say", QJsonArray{part}}})["ok"].toBool();
    while (speaker.isSpeaking())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return isSaid ? 0 : 1;
}

int serve()
{
    speech::Speaker speaker;
    std::thread([&] {
        for (std::string line; std::getline(std::cin, line);)
            QMetaObject::invokeMethod(qApp, [&, request =
                                                    QJsonDocument::fromJson(QByteArray::fromStdString(line)).object()] {
                std::cout << QJsonDocument(speaker.answer(request)).toJson(QJsonDocument::Compact).toStdString() << '\n'
                          << std::flush;
            });
        // From this thread and without tidying up, as the audio libraries can deadlock in the main one or at exit.
        std::_Exit(0);
    }).detach();
    return QCoreApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.size() == 4 && arguments[0] == u"--wav")
        return writeWave(arguments[1], arguments[2], arguments[3]);
    if (arguments == QStringList{"--serve"})
        return serve();
    if (arguments.size() == 1 && !arguments[0].startsWith(u'-'))
        std::_Exit(sayInput(arguments[0]));
    std::cerr << "Usage: pencilgames-speech LANGUAGE                  say a line of standard input\n"
                 "       pencilgames-speech --wav FILE LANGUAGE TEXT  write what the built-in voice says\n";
    return 2;
}

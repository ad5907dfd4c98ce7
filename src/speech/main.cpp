// Speaks standard input in the language named by its argument. Exits with 1 if there is no voice for it.

#include <QCoreApplication>
#include <QTextToSpeech>
#include <QTimer>

#include <algorithm>
#include <iostream>

int main(int argc, char **argv)
{
    constexpr int longestMs = 15'000;
    const QCoreApplication application(argc, argv);
    const QLocale wanted(QCoreApplication::arguments().value(1));
    std::string text;
    std::getline(std::cin, text);

    for (const QString &engine : QTextToSpeech::availableEngines()) {
        if (engine == u"mock")
            continue;
        QTextToSpeech speech(engine);
        const QList<QLocale> locales = speech.availableLocales();
        const auto locale = std::ranges::find(locales, wanted.language(), &QLocale::language);
        if (speech.state() == QTextToSpeech::Error || locale == locales.end())
            continue;
        speech.setLocale(locales.contains(wanted) ? wanted : *locale);
        speech.setRate(-0.2);
        QObject::connect(
            &speech, &QTextToSpeech::stateChanged, &application,
            [](QTextToSpeech::State state) {
                if (state != QTextToSpeech::Speaking)
                    QCoreApplication::exit(state == QTextToSpeech::Error ? 1 : 0);
            },
            Qt::QueuedConnection);
        QTimer::singleShot(longestMs, &speech, [] { QCoreApplication::exit(1); });
        speech.say(QString::fromStdString(text));
        if (QCoreApplication::exec() == 0)
            return 0;
    }
    return 1;
}

#include "speech/systemvoice.h"

#include <QDeadlineTimer>
#include <QTextToSpeech>

#include <algorithm>

namespace speech {
namespace {

/// Listing an engine's voices takes over a second, so it is done once and only when it is needed.
struct Engine {
    std::unique_ptr<QTextToSpeech> speech;
    QList<QLocale> locales;
    QDeadlineTimer starting; ///< It may say that it is ready for a moment after it was asked to speak.
};

Engine &engine()
{
    static Engine only;
    return only;
}

} // namespace

bool prefersSystemVoice()
{
    return false;
}

bool chooseSystemVoice(const QLocale &locale)
{
    auto &[speech, locales, starting] = engine();
    if (!speech) {
        const QStringList engines = QTextToSpeech::availableEngines();
        const auto name =
            std::ranges::find_if(engines, [](const QString &each) { return each != u"mock" && each != u"flite"; });
        if (name == engines.end())
            return false;
        speech = std::make_unique<QTextToSpeech>(*name);
        locales = speech->availableLocales();
    }
    const auto found = std::ranges::find(locales, locale.language(), &QLocale::language);
    if (speech->state() == QTextToSpeech::Error || found == locales.end())
        return false;
    if (speech->locale().language() != locale.language())
        speech->setLocale(locales.contains(locale) ? locale : *found);
    return true;
}

void sayWithSystemVoice(const QString &text, bool isSlow)
{
    engine().speech->setRate(isSlow ? -0.55 : -0.2);
    engine().speech->say(text);
    engine().starting.setRemainingTime(400);
}

bool isSystemVoiceSpeaking()
{
    return engine().speech && (!engine().starting.hasExpired() || engine().speech->state() == QTextToSpeech::Speaking);
}

void stopSystemVoice()
{
    if (isSystemVoiceSpeaking())
        engine().speech->stop();
    engine().starting = {};
}

} // namespace speech

#include "speech/speaker.h"

#include "speech/builtinvoice.h"
#include "speech/device.h"
#include "speech/systemvoice.h"

#include <cstring>

namespace speech {
namespace {

constexpr int pauseMs = 450;

QLocale localeOf(const QJsonObject &part)
{
    return QLocale(part["language"].toString());
}

core::Samples samplesIn(const QJsonValue &clip)
{
    const QByteArray bytes = QByteArray::fromBase64(clip.toString().toLatin1());
    core::Samples samples(bytes.size() / 2);
    std::memcpy(samples.data(), bytes.constData(), 2 * samples.size());
    return samples;
}

} // namespace

Speaker::Speaker()
{
    m_watch.setInterval(25);
    m_watch.callOnTimeout([this] {
        if (isSystemVoiceSpeaking())
            m_playing.setRemainingTime(pauseMs);
        else if (m_playing.hasExpired() && !sayNext())
            stop();
    });
}

bool Speaker::isForSystem(const QJsonObject &part) const
{
    const bool isBuiltIn =
        localeOf(part).language() == QLocale::English && (!prefersSystemVoice() || !m_voice.isEmpty());
    return !part.contains(u"clip") && !isBuiltIn && chooseSystemVoice(localeOf(part));
}

bool Speaker::canSay(const QJsonObject &part) const
{
    return isForSystem(part)
           || ((part.contains(u"clip") || localeOf(part).language() == QLocale::English) && hasLoudspeaker());
}

bool Speaker::sayNext()
{
    if (m_parts.isEmpty())
        return false;
    const QJsonObject part = m_parts.takeFirst();
    const bool isSlow = part["slow"].toBool();
    if (!canSay(part))
        return sayNext();
    m_watch.start();
    if (isForSystem(part)) {
        sayWithSystemVoice(part["text"].toString(), isSlow);
        return true;
    }
    const core::Samples samples = !part.contains(u"clip")
                                      ? builtInSpeech(part["text"].toString(), m_voice, localeOf(part), isSlow)
                                  : isSlow ? slowed(samplesIn(part["clip"]))
                                           : samplesIn(part["clip"]);
    m_playing.setRemainingTime(1000 * std::ssize(samples) / core::sampleRate + pauseMs);
    return play(samples);
}

void Speaker::stop()
{
    m_parts.clear();
    m_watch.stop();
    stopPlaying();
    stopSystemVoice();
}

QJsonObject Speaker::answer(const QJsonObject &request)
{
    m_voice = request["voice"].toString();
    if (request.contains(u"ask"))
        return {{"ok", canSay(request["ask"].toObject())}};
    stop();
    if (request["record"] == true)
        return {{"ok", startRecording()}};
    if (request["record"] == false) {
        const core::Samples heard = stopRecording();
        const QByteArray bytes(reinterpret_cast<const char *>(heard.data()), 2 * std::ssize(heard));
        return {{"ok", true}, {"clip", QString::fromLatin1(bytes.toBase64())}};
    }
    for (const QJsonArray parts = request["say"].toArray(); const QJsonValue part : parts)
        m_parts << part.toObject();
    // What leads up to the word, or explains it, may be in a language that has no voice.
    return {{"ok", std::ranges::all_of(m_parts, [this](const QJsonObject &part) {
                       return part["aside"].toBool() || canSay(part);
                   }) && sayNext()}};
}

} // namespace speech

#include "speech/builtinvoice.h"

#include <QDataStream>
#include <QIODevice>
#include <QRegularExpression>

#include <algorithm>
#include <flite/flite.h>
#include <numeric>
#include <span>

// Flite's headers do not declare its voices.
extern "C" {
cst_voice *register_cmu_us_awb(const char *); // NOLINT(readability-identifier-naming)
cst_voice *register_cmu_us_rms(const char *); // NOLINT(readability-identifier-naming)
cst_voice *register_cmu_us_slt(const char *); // NOLINT(readability-identifier-naming)
}

namespace speech {
namespace {

cst_voice *voiceNamed(const QString &name, const QLocale &locale)
{
    [[maybe_unused]] static const int ready = flite_init();
    const bool isAmerican = locale.territory() == QLocale::UnitedStates || locale.territory() == QLocale::Canada;
    return name == u"slt"                                     ? register_cmu_us_slt(nullptr)
           : name == u"rms" || (name != u"awb" && isAmerican) ? register_cmu_us_rms(nullptr)
                                                              : register_cmu_us_awb(nullptr);
}

} // namespace

core::Samples builtInSpeech(const QString &text, const QString &voice, const QLocale &locale, bool isSlow)
{
    constexpr int longestText = 400;
    constexpr int lead = core::sampleRate / 40;
    // Flite knows only ASCII, and would read out the line that stands for a gap.
    static const QRegularExpression unsaid(QStringLiteral("[^ -~]|_"));
    const QByteArray plain =
        text.left(longestText).replace(u'’', u'\'').normalized(QString::NormalizationForm_KD).remove(unsaid).toLatin1();
    cst_voice *speaker = voiceNamed(voice, locale);
    feat_set_float(speaker->features, "duration_stretch", isSlow ? 1.6F : 1.15F);
    const std::unique_ptr<cst_wave, void (*)(cst_wave *)> wave(flite_text_to_wave(plain.constData(), speaker),
                                                               delete_wave);
    if (!wave || wave->num_samples == 0)
        return {};
    const std::span said(wave->samples, wave->num_samples);
    const auto strength = [](int sample) { return std::abs(sample); };
    const int peak = std::max(1000, strength(std::ranges::max(said, {}, strength)));
    // It begins with a pause.
    const auto start =
        std::ranges::find_if(said, [&](int sample) { return strength(sample) > peak / 60; }) - said.begin();
    core::Samples samples;
    for (const int sample : said.subspan(std::max<std::ptrdiff_t>(0, start - lead)))
        samples.push_back(static_cast<std::int16_t>(sample * 26'000 / peak));
    return samples;
}

/// Short pieces are laid over each other, each taken from where it best goes on from the one before.
core::Samples slowed(const core::Samples &samples)
{
    constexpr std::ptrdiff_t piece = core::sampleRate / 50;
    constexpr std::ptrdiff_t reach = core::sampleRate / 160;
    core::Samples slow;
    auto tail = samples.begin();
    for (std::ptrdiff_t due = reach; due + reach + 2 * piece < std::ssize(samples); due += piece * 2 / 3) {
        std::pair best(std::numeric_limits<double>::lowest(), samples.begin());
        for (auto start = samples.begin() + due - reach; start < samples.begin() + due + reach; ++start)
            best = std::max(best, {std::inner_product(start, start + piece, tail, 0.0), start});
        for (std::ptrdiff_t at = 0; at < piece; ++at)
            slow.push_back(static_cast<std::int16_t>((tail[at] * (piece - at) + best.second[at] * at) / piece));
        tail = best.second + piece;
    }
    return slow;
}

QByteArray waveFileOf(const core::Samples &samples)
{
    const auto size = static_cast<quint32>(2 * samples.size());
    QByteArray file;
    QDataStream out(&file, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    (out << size + 36).writeRawData("WAVEfmt ", 8);
    out << quint32{16} << quint16{1} << quint16{1} << quint32{core::sampleRate} << quint32{2 * core::sampleRate}
        << quint16{2} << quint16{16};
    out.writeRawData("data", 4);
    out << size;
    for (const qint16 sample : samples)
        out << sample;
    return file;
}

} // namespace speech

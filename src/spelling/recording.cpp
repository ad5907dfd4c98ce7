#include "spelling/recording.h"

#include "core/samples.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>
#include <span>

namespace spelling {
namespace {

constexpr std::ptrdiff_t frame = core::sampleRate / 100;

/// Of each hundredth of a second, without a microphone's steady offset.
std::vector<double> loudnessOf(const core::Samples &samples, double offset)
{
    std::vector<double> levels;
    for (auto start = samples.begin(); samples.end() - start >= frame; start += frame)
        levels.push_back(
            std::sqrt(std::accumulate(start, start + frame, 0.0,
                                      [&](double sum, double each) { return sum + std::pow(each - offset, 2); })
                      / frame));
    return levels;
}

} // namespace

core::Result<QByteArray, RecordingFault> tidyRecording(const QByteArray &heard)
{
    constexpr std::ptrdiff_t shortestSound = 6; // A click is shorter.
    constexpr std::ptrdiff_t margin = 12;       // A soft s or f is below any threshold.
    constexpr double quietestVoice = 60;
    constexpr double wantedLevel = 6000;
    core::Samples samples(heard.size() / 2);
    if (std::ssize(samples) < 25 * frame)
        return RecordingFault::TooShort;
    std::memcpy(samples.data(), heard.constData(), 2 * samples.size());
    const double offset = std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
    const std::vector<double> levels = loudnessOf(samples, offset);
    std::vector<double> sorted = levels;
    std::ranges::sort(sorted);
    const double noise = sorted[sorted.size() / 20];
    const double voice = sorted[sorted.size() - shortestSound];
    const auto isLoud = [threshold = std::max(noise * 2, voice / 12)](double level, bool) { return level > threshold; };
    const auto first = std::search_n(levels.begin(), levels.end(), shortestSound, true, isLoud);
    const auto last = std::search_n(levels.rbegin(), levels.rend(), shortestSound, true, isLoud).base();
    if (voice < quietestVoice || first == levels.end())
        return RecordingFault::Silent;
    const auto word = std::span(samples.begin() + frame * std::max<std::ptrdiff_t>(0, first - levels.begin() - margin),
                                samples.begin() + frame * std::min(std::ssize(levels), last - levels.begin() + margin));
    const auto [lowest, highest] = std::ranges::minmax(word);
    const double gain = std::min(wantedLevel / voice, 32'000 / std::max(highest - offset, offset - lowest));
    for (std::ptrdiff_t index = 0; std::int16_t &sample : word) {
        const double fade = static_cast<double>(std::min({index, std::ssize(word) - index, frame})) / frame;
        sample = static_cast<std::int16_t>((sample - offset) * gain * fade);
        ++index;
    }
    return QByteArray(reinterpret_cast<const char *>(word.data()), static_cast<qsizetype>(word.size_bytes()));
}

} // namespace spelling

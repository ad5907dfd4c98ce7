#pragma once

#include <cstdint>
#include <vector>

namespace core {

/// A voice, built in or recorded: one channel at `sampleRate`.
using Samples = std::vector<std::int16_t>;
constexpr int sampleRate = 16'000;
constexpr int longestRecordingSeconds = 5;

} // namespace core

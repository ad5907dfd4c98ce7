#pragma once

#include "core/samples.h"

namespace speech {

// The loudspeaker and the microphone. False tells that there is none.

bool hasLoudspeaker();
/// In place of whatever is playing. It returns at once.
bool play(const core::Samples &samples);
void stopPlaying();
bool startRecording();
core::Samples stopRecording();

} // namespace speech

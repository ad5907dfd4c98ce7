#include "speech/device.h"

#include <windows.h>

#include <mmsystem.h>

namespace speech {
namespace {

constexpr WAVEFORMATEX format{WAVE_FORMAT_PCM, 1, core::sampleRate, 2 * core::sampleRate, 2, 16, 0};

template <typename Handle> struct Stream {
    Handle handle = nullptr;
    core::Samples samples = {};
    WAVEHDR header = {};

    WAVEHDR *hold(core::Samples held)
    {
        samples = std::move(held);
        header = {};
        header.lpData = reinterpret_cast<char *>(samples.data());
        header.dwBufferLength = static_cast<DWORD>(2 * samples.size());
        return &header;
    }
};

Stream<HWAVEOUT> output;
Stream<HWAVEIN> input;

} // namespace

bool hasLoudspeaker()
{
    return waveOutGetNumDevs() > 0;
}

bool play(const core::Samples &samples)
{
    stopPlaying();
    return waveOutOpen(&output.handle, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) == MMSYSERR_NOERROR
           && waveOutPrepareHeader(output.handle, output.hold(samples), sizeof(WAVEHDR)) == MMSYSERR_NOERROR
           && waveOutWrite(output.handle, &output.header, sizeof(WAVEHDR)) == MMSYSERR_NOERROR;
}

void stopPlaying()
{
    if (output.handle == nullptr)
        return;
    waveOutReset(output.handle);
    waveOutUnprepareHeader(output.handle, &output.header, sizeof(WAVEHDR));
    waveOutClose(output.handle);
    output.handle = nullptr;
}

bool startRecording()
{
    stopRecording();
    WAVEHDR *header = input.hold(core::Samples(core::sampleRate * core::longestRecordingSeconds));
    return waveInOpen(&input.handle, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) == MMSYSERR_NOERROR
           && waveInPrepareHeader(input.handle, header, sizeof(WAVEHDR)) == MMSYSERR_NOERROR
           && waveInAddBuffer(input.handle, header, sizeof(WAVEHDR)) == MMSYSERR_NOERROR
           && waveInStart(input.handle) == MMSYSERR_NOERROR;
}

core::Samples stopRecording()
{
    if (input.handle == nullptr)
        return {};
    waveInReset(input.handle);
    waveInUnprepareHeader(input.handle, &input.header, sizeof(WAVEHDR));
    waveInClose(input.handle);
    input.handle = nullptr;
    input.samples.resize(input.header.dwBytesRecorded / 2);
    return input.samples;
}

} // namespace speech

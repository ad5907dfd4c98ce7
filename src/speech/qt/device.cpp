#include "speech/device.h"

#include <QAudioSink>
#include <QAudioSource>
#include <QBuffer>
#include <QMediaDevices>

#include <cstring>

namespace speech {
namespace {

template <typename Device> struct Stream {
    QBuffer buffer;
    std::unique_ptr<Device> device;

    bool start(const QAudioDevice &chosen, const QByteArray &bytes, QIODevice::OpenMode mode)
    {
        device.reset();
        if (chosen.isNull())
            return false;
        QAudioFormat format;
        format.setSampleRate(core::sampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        buffer.close();
        buffer.setData(bytes);
        buffer.open(mode);
        device = std::make_unique<Device>(chosen, format);
        device->setBufferSize(format.bytesForDuration(80'000));
        device->start(&buffer);
        return device->error() == QAudio::NoError;
    }
};

template <typename Device> Stream<Device> &stream()
{
    static Stream<Device> only;
    return only;
}

} // namespace

bool play(const core::Samples &samples)
{
    QByteArray bytes(reinterpret_cast<const char *>(samples.data()), 2 * std::ssize(samples));
    // The last of what is written is only played once more follows it.
    bytes.append(core::sampleRate / 2, '\0');
    return stream<QAudioSink>().start(QMediaDevices::defaultAudioOutput(), bytes, QIODevice::ReadOnly);
}

void stopPlaying()
{
    if (const auto sink = std::move(stream<QAudioSink>().device))
        sink->reset();
}

bool hasLoudspeaker()
{
    return !QMediaDevices::defaultAudioOutput().isNull();
}

bool startRecording()
{
    return stream<QAudioSource>().start(QMediaDevices::defaultAudioInput(), {}, QIODevice::WriteOnly);
}

core::Samples stopRecording()
{
    stream<QAudioSource>().device.reset();
    const QByteArray bytes =
        stream<QAudioSource>().buffer.data().left(qsizetype{2} * core::sampleRate * core::longestRecordingSeconds);
    core::Samples samples(bytes.size() / 2);
    std::memcpy(samples.data(), bytes.constData(), 2 * samples.size());
    return samples;
}

} // namespace speech

#pragma once

#include "core/samples.h"

#include <QLocale>

namespace speech {

/// English, by one of Flite's voices: "awb", "rms" or "slt". Any other name stands for the one with that country's
/// accent.
core::Samples builtInSpeech(const QString &text, const QString &voice, const QLocale &locale, bool isSlow);
/// A recording at two thirds of its speed, and the same pitch.
core::Samples slowed(const core::Samples &samples);
QByteArray waveFileOf(const core::Samples &samples);

} // namespace speech

#pragma once

#include "core/result.h"

#include <QByteArray>

namespace spelling {

enum class RecordingFault : quint8 { Silent, TooShort };

/// Without the silence and the key's clicks around the word, and as loud as every other. Both are core::Samples.
core::Result<QByteArray, RecordingFault> tidyRecording(const QByteArray &heard);

} // namespace spelling

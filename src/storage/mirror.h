#pragma once

#include <QString>
#include <atomic>
#include <functional>

namespace storage {

/// Brings this computer's copy of a class folder up to date, as far as `isWanted` asks for its top entries. For any
/// thread.
void updateMirror(const QString &folder, const QString &mirror, const std::function<bool(const QString &)> &isWanted,
                  const std::atomic_bool &cancelled);

} // namespace storage

#pragma once

#include "storage/pinlock.h"

class QWidget;

namespace widgets {

/// The one way to whatever the PIN guards.
class Guard {
public:
    /// For what is behind the PIN already.
    Guard() = default;
    explicit Guard(storage::PinLock &lock) : m_lock(&lock) {}

    /// Acts at once if there is no PIN, and else when it has been typed.
    void whenAllowed(QWidget *parent, const std::function<void()> &act) const;

private:
    storage::PinLock *m_lock = nullptr;
};

} // namespace widgets

#pragma once

#include "classroom/school.h"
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

/// For what would show a list's words. While the class has a test running, it acts only if `isBehindPin` and there is
/// a PIN.
void unlessTesting(const classroom::School &school, const QString &classId, bool isBehindPin, QWidget *parent,
                   const std::function<void()> &act);

} // namespace widgets

#pragma once

#include "classroom/assignment.h"
#include "classroom/pin.h"
#include "storage/journals.h"

namespace storage {

/// The adult's PIN, as it is stored.
struct StoredPin {
    QString salt = {};
    QString hash = {};   ///< Empty if there is none.
    bool isKnown = true; ///< Otherwise there may be one, which cannot be read just now.
    classroom::PinTries tries = {};
};

/// The lists that are set outside the plan, and the PIN.
class ClassFiles {
public:
    ClassFiles(DataFolder &folder, Journals &journals) : m_folder(folder), m_journals(journals) {}

    /// The latest first. Some may name a list or a player that has been removed, and may yet be brought back.
    std::vector<classroom::Assignment> assignments();
    void setAssigned(const classroom::Assignment &assignment, bool isAssigned);

    StoredPin pin();
    void setPin(const StoredPin &pin);
    void setPinTries(const classroom::PinTries &tries);

private:
    DataFolder &m_folder;
    Journals &m_journals;
    Memo<std::vector<classroom::Assignment>> m_assignments{m_journals, topics::classroom};
};

} // namespace storage

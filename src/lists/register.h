#pragma once

#include "lists/grid.h"

#include <functional>

namespace lists {

constexpr int maxPupils = 500;

struct Pupil {
    QString name; ///< First name first.
    QString group;
    QString written;         ///< The line as it stood.
    bool isKept = true;      ///< False for a heading or a note.
    bool isNamesake = false; ///< A number was added to tell them from another of that name.
};

struct Register {
    std::vector<Pupil> pupils;
    bool hasSurnamesFirst = false;
};

/// Reads a class register from any source of lists. `readGrid` gives the source's cells for a choice of separator.
core::Result<Register, ListRefusal> readRegister(const std::function<GridResult(const Choices &)> &readGrid,
                                                 std::optional<bool> hasSurnamesFirst = {});

} // namespace lists

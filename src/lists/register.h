#pragma once

#include "lists/page.h"

#include <functional>

namespace lists {

constexpr int maxPupils = 500;

struct Pupil {
    QString name; ///< First name first.
    QString group;
    QString written;    ///< The line as it stood.
    bool isKept = true; ///< False for a heading or a note.

    QString className = {};
};

struct Register {
    std::vector<Pupil> pupils;
    bool hasSurnamesFirst = false;
    QString className = {}; ///< That of its title, as in "Class 4B".
};

core::Result<Register, ListRefusal> readRegister(const Page &page, std::optional<bool> hasSurnamesFirst = {});

} // namespace lists

#pragma once

#include <cstdio>
#include <cstdlib>

namespace core {

/// A precondition, checked in every build: stopping loses at most one move, while going on could save nonsense.
inline void expect(bool holds, const char *precondition)
{
    if (holds)
        return;
    std::fprintf(stderr, "Broken precondition: %s\n", precondition);
    std::abort();
}

} // namespace core

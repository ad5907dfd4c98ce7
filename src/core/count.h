#pragma once

#include <iterator>

namespace core {

/// The size of a container as an int, which is what rules, Qt's views and plurals count in.
template <typename Container> int countOf(const Container &items)
{
    return static_cast<int>(std::size(items));
}

} // namespace core

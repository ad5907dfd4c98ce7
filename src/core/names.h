#pragma once

#include <optional>
#include <string_view>
#include <vector>

/// An enum that is stored or sent has a nameOf() beside it: a switch, so that the compiler misses no value, which
/// gives null past the last one.
namespace core {

template <typename Enum> std::vector<Enum> valuesOf()
{
    std::vector<Enum> values;
    while (nameOf(static_cast<Enum>(values.size())) != nullptr)
        values.push_back(static_cast<Enum>(values.size()));
    return values;
}

template <typename Enum> std::optional<Enum> valueNamed(std::string_view name)
{
    for (const Enum value : valuesOf<Enum>())
        if (name == nameOf(value))
            return value;
    return std::nullopt;
}

} // namespace core

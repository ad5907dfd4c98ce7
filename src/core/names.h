#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace core {

/// The names under which an enum's values are stored and sent, in the order of the values.
template <typename Enum, std::size_t Count> struct Names {
    std::array<const char *, Count> names;

    const char *of(Enum value) const { return names.at(static_cast<std::size_t>(value)); }

    std::optional<Enum> parse(std::string_view name) const
    {
        for (std::size_t index = 0; index < Count; ++index)
            if (name == names[index])
                return static_cast<Enum>(index);
        return std::nullopt;
    }
};

} // namespace core

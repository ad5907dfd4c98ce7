#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace core {

/// SplitMix64 with its own bounded draw and shuffle, so that a seed gives the same game with every standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15ULL;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
        return bits ^ (bits >> 31U);
    }

    /// Uniform in [0, bound), for a bound above zero.
    std::size_t below(std::size_t bound)
    {
        const std::uint64_t biased = (0 - std::uint64_t{bound}) % bound;
        std::uint64_t bits = next();
        while (bits < biased)
            bits = next();
        return bits % bound;
    }

    /// Uniform in [0, 1).
    double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    template <typename Items> const auto &pick(const Items &items) { return items[below(items.size())]; }

    template <typename T> void shuffle(std::vector<T> &items)
    {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

    /// The stream for one numbered step of a seeded game; it does not depend on the steps before it.
    static Random forStep(std::uint64_t seed, std::uint64_t step)
    {
        return Random(Random(Random(seed).next() + step).next());
    }

private:
    std::uint64_t m_state;
};

} // namespace core

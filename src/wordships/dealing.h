#pragma once

#include "core/random.h"
#include "spelling/progress.h"
#include "wordships/game.h"

namespace wordships {

constexpr std::size_t fleetSize = 5;

/// The words in the order that the player needs to practise them: missed, on their way, new, and then mastered.
std::vector<const words::Entry *> byNeed(std::vector<const words::Entry *> entries, const spelling::Notebook &notebook,
                                         spelling::Day today, core::Random &random);
/// Up to `count` of the entries, of which none would show how to spell one of `others`.
std::vector<const words::Entry *> apartFrom(const std::vector<const words::Entry *> &entries,
                                            const std::vector<const words::Entry *> &others, std::size_t count);
/// On the smallest board that leaves room to hide them, so that short words are as easy to find as long ones.
Waters layOut(std::vector<WordShip> ships, const QString &language, core::Random &random);

} // namespace wordships

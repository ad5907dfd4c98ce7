#pragma once

#include "hangman/round.h"

#include <map>

namespace hangman {

/// For each promising letter, how many of the fitting words would be lost by guessing it now and from then on always
/// the letter that most words contain. The work is bounded: few words get the next guess varied too, and very many get
/// fewer letters tried.
std::map<Letter, int> lossesByLetter(const std::vector<const Letters *> &words, const Observation &seen);

} // namespace hangman

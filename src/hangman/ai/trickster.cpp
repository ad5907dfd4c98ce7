#include "hangman/ai/trickster.h"

#include "core/count.h"
#include "hangman/deck.h"

#include <algorithm>

namespace hangman {

QStringList trailOf(const std::vector<Dodge> &dodges)
{
    QStringList trail;
    for (const Dodge &dodge : dodges)
        if (trail.isEmpty() || trail.back() != dodge.entry.word)
            trail << dodge.entry.word;
    return trail;
}

bool hasSettled(const Round &round, WordLevel level)
{
    const auto blanks = [](const Spelling &slots) { return std::ranges::count(slots, blank, &Slot::key); };
    return level == WordLevel::Easy
           && (3 * round.wrongGuesses(0) >= round.opening().lives
               || 2 * blanks(round.slots()) <= blanks(round.opening().slots));
}

Dodge dodge(const Solver &solver, const Round &round, const Entry &held, const Guess &guess,
            const QSet<QString> &banned, core::Random &random)
{
    const Alphabet alphabet(solver.list().language);
    const Letters keyboard = round.opening().keyboard;
    // Families are named by where the guess lands, and how it is spelt there.
    std::map<QString, std::vector<const Entry *>> families;
    for (const int index : solver.fitting(round.observation())) {
        const Entry &entry = solver.list().entries[index];
        const Spelling spelling = alphabet.spell(entry.word);
        const auto agrees = [&](const Slot &shown, const Slot &spelt) {
            return shown.key == blank ? contains(keyboard, spelt.key) : shown == spelt;
        };
        const bool tooHard =
            held.level != WordLevel::Any && (entry.level > held.level || entry.level == WordLevel::Any);
        if (tooHard || banned.contains(banKey(entry.word)) || !std::ranges::equal(round.slots(), spelling, agrees))
            continue;
        QString family;
        for (const auto &[position, slot] : round.answer(spelling, guess))
            family += QString::number(position) + slot.text;
        families[family].push_back(&entry);
    }
    if (families.empty())
        return {held, 1};
    // A miss also costs a life, which is worth some words; on the last life it is worth them all.
    const int missWorth = round.livesLeft(round.turn()) == 1 ? 1'000'000 : 3;
    const auto &family = std::ranges::max_element(families, {}, [&](const auto &named) {
                             return named.second.size() * (named.first.isEmpty() ? missWorth : 1);
                         })->second;
    const bool keeps = std::ranges::count(family, held.word, &Entry::word) > 0;
    return {keeps ? held : *random.pick(family), core::countOf(family)};
}

} // namespace hangman

#pragma once

#include "core/names.h"
#include "words/alphabet.h"

#include <array>
#include <optional>

namespace hangman {

using namespace words;

enum class GuessKind { Letter, Word, ShowLetter, GiveUp, TimeUp, Clue };

constexpr const char *nameOf(GuessKind value)
{
    switch (value) {
    case GuessKind::Letter: return "letter";
    case GuessKind::Word: return "word";
    case GuessKind::ShowLetter: return "show";
    case GuessKind::GiveUp: return "give-up";
    case GuessKind::TimeUp: return "time-up";
    case GuessKind::Clue: return "clue";
    }
    return nullptr;
}

struct Guess {
    GuessKind kind = GuessKind::Letter;
    Letters letters; ///< One letter, or a word's letters; else empty.

    /// Whether the holder of the word has to answer it.
    bool isAnswered() const { return kind <= GuessKind::ShowLetter; }
    bool operator==(const Guess &) const = default;
};

/// What the holder of the word says to a guess: the slots that it uncovers.
struct Uncovered {
    int position = 0;
    Slot slot;

    bool operator==(const Uncovered &) const = default;
};
using Answer = std::vector<Uncovered>;

struct Move {
    int seat = 0;
    Guess guess;
    Answer answer;

    /// The letter that was guessed or shown; for other moves, `blank`.
    Letter letter() const;
    bool costsLife() const
    {
        return guess.kind == GuessKind::ShowLetter || (answer.empty() && guess.kind != GuessKind::Clue);
    }
};

/// All that a guesser knows of the word. It has no way to reach the word itself.
struct Observation {
    Letters pattern;
    Letters wrong;
    std::vector<Letters> wrongWords;
    Letters keyboard;
    int lives = 0;

    bool hasTried(Letter letter) const { return contains(pattern, letter) || contains(wrong, letter); }
    /// Whether a word with these keys would have given every answer so far.
    bool fits(const Letters &keys) const;
};

/// How a round begins, as the guessers see it.
struct Opening {
    Spelling slots; ///< With every letter blank.
    Letters keyboard;
    int lives = 6;
    int seats = 1;
    int starter = 0;

    static Spelling blanked(Spelling spelling);
};

/// A round for one or two guessers, as they may see it. The word is kept elsewhere.
class Round {
public:
    explicit Round(Opening opening = {});

    const Opening &opening() const { return m_opening; }
    const Spelling &slots() const { return m_slots; }
    const std::vector<Move> &moves() const { return m_moves; }
    int turn() const { return m_turn; }
    int livesLeft(int seat) const { return m_lives.at(seat); }
    /// The lives lost. Giving up or running out of time loses them all.
    int wrongGuesses(int seat) const;
    std::optional<int> winner() const { return m_winner; }
    bool isOver() const { return m_winner || m_lives[0] + m_lives[1] == 0; }
    /// A round starts at its first guess.
    bool hasBegun() const;
    /// For the seat whose turn it is.
    Observation observation() const;

    bool allows(const Guess &guess) const;
    /// The truthful answer, for a word spelt like this.
    Answer answer(const Spelling &secret, const Guess &guess) const;
    /// Plays a move for the seat whose turn it is. One that breaks the rules is refused and changes nothing.
    bool play(const Guess &guess, const Answer &answer);
    /// Giving up is the one move that need not wait for its turn.
    void giveUp(int seat);
    /// Whether this word gives the opening and every answer so far.
    bool agreesWith(const Spelling &secret) const;
    /// The round as it stood after its first `count` moves.
    Round rewound(int count) const;

private:
    bool isPlausible(const Move &move) const;
    void apply(const Move &move);

    Opening m_opening;
    Spelling m_slots;
    std::vector<Move> m_moves;
    std::array<int, 2> m_lives;
    int m_turn;
    std::optional<int> m_winner;
};

} // namespace hangman

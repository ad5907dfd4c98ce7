#pragma once

#include "hangman/ai/solver.h"

#include <QJsonArray>
#include <QJsonObject>

namespace match {

enum class Mode { Solo, Practice, Trickster, Duel, Challenge };
constexpr core::Names<Mode, 5> modeNames{{"solo", "practice", "trickster", "duel", "challenge"}};

/// What a player chooses for a round of Hangman.
struct HangmanSetup {
    Mode mode = Mode::Solo;
    int lives = 6;
    int seconds = 0; ///< Zero for no countdown.
    QString listId = hangman::dictionaryId;
    QString listTitle = {};
    QString language = QStringLiteral("en");
    hangman::WordLevel level = hangman::WordLevel::Easy;
    /// The rival is this player, or the computer if it is empty.
    QString secondPlayerId = {};
    hangman::Strength strength = hangman::Strength::Beginner;

    bool hasRival() const { return mode == Mode::Duel || mode == Mode::Challenge; }
    QJsonObject toJson() const;
    static std::optional<HangmanSetup> from(const QJsonValue &json);
};

/// Rounds played one after another against the same rival.
struct Series {
    int starter = 0; ///< Who guesses first in a Duel, and who sets the word in a Challenge.
    std::array<int, 2> wins{};
};

// The notation shared by saved games and the network.
QJsonObject guessToJson(const hangman::Guess &guess);
QJsonObject moveToJson(const hangman::Move &move);
QJsonObject openingToJson(const hangman::Opening &opening);
std::optional<hangman::Guess> guessFrom(const QJsonValue &json);
std::optional<hangman::Answer> answerFrom(const QJsonValue &json);
/// Only the slots and the keyboard; the setup gives the rest.
std::optional<hangman::Opening> openingFrom(const QJsonValue &json);

} // namespace match

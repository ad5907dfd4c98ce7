#pragma once

#include "hangman/ai/trickster.h"
#include "hangman/modes.h"
#include "play/record.h"

namespace play {

/// What a player chooses for a round of Hangman.
struct HangmanSetup {
    hangman::Mode mode = hangman::usualMode;
    int lives = 6;
    int seconds = 0; ///< Zero for no countdown.
    QString listId = words::dictionaryId;
    QString listTitle = {};
    QString language = QStringLiteral("en");
    words::WordLevel level = words::WordLevel::Easy;
    /// The rival is this player, or the computer if it is empty.
    QString secondPlayerId = {};
    hangman::Strength strength = hangman::Strength::Beginner;
    bool hasFewKeys = false; ///< For a beginner who plays alone.

    hangman::ModeRules rules() const { return rulesOf(mode); }
    QJsonObject toJson() const;
    static std::optional<HangmanSetup> from(const QJsonValue &json);
};

struct RoundRecord : Record {
    HangmanSetup setup;
    hangman::Round round;
    words::Entry entry;                    ///< Without its word while the remote seat holds it.
    std::optional<hangman::Guess> pending; ///< Made, and not yet answered.
    std::vector<hangman::Dodge> dodges;    ///< The word that was held at first and after each guess.
    bool showsClue = false;
    bool isPaused = false;
    bool isUnknownWord = false; ///< To the computer that guesses it, so setting it wins nothing.
    bool isVoid = false;        ///< Ended by someone who had no lives at stake, so it counts for nobody who had.
    qint64 remainingMs = 0;

    RoundRecord() = default;
    /// A new round, which opens when it is given its word.
    RoundRecord(const HangmanSetup &setup, const Occupants &seats, Series series, quint64 seed);
    /// Replays the moves through the rules; nothing if they break them.
    static std::optional<RoundRecord> from(const QJsonObject &json);

    void open(hangman::Opening opening);
    void deal(const words::Entry &dealt);
    words::Alphabet alphabet() const;
    bool isOpen() const { return !round.slots().empty(); }
    bool holdsWord() const { return !entry.word.isEmpty(); }
    int setter() const { return seriesBefore.starter; }
    /// The seat that plays one of the round's guessers.
    int seatOf(int guesser) const { return setup.rules().hasSetter() ? 1 - setter() : guesser; }
    int seatToMove() const { return seatOf(round.turn()); }

    QStringList words() const override { return {entry.word}; }
    bool hasBegun() const override { return round.hasBegun(); }
    bool isDecided() const override { return round.isOver(); }
    /// Whoever found the word; or whoever set it, if nobody did.
    std::optional<int> winner() const override;

private:
    std::optional<classroom::GameResult> outcomeFor(int seat) const override;
    QJsonObject gameToJson() const override;
    bool replay(const QJsonObject &json);

    bool m_hasFirstReleaseKeys = false;
};

} // namespace play

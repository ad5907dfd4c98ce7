#pragma once

#include "battleship/observation.h"
#include "core/result.h"
#include "hangman/round.h"

#include <QString>

/// The one place where what a person types or clicks is checked. The UI words the refusals.
namespace validation {

constexpr int maxNameLength = 32;
constexpr int maxClueLength = 300;

enum class Problem {
    NameEmpty,
    NameTooLong,
    NameTaken,
    NameIsOwn,
    ShipCount,
    FleetDoesNotFit,
    CellEmpty,
    CellMalformed,
    CellOffGrid,
    CellAlreadyShot,
    CellCleared,
    CellIsLand,
    NoRoomForAShip,
    NameTheShip,
    NothingToName,
    SalvoIncomplete,
    SalvoFull,
    GuessEmpty,
    SpellingEmpty,
    PinLength,
    MarkMalformed,
    MarkTooHigh,
    ClassTaken,
    NotLetters,
    LetterNotOnKeyboard,
    LetterAlreadyTried,
    WordWrongLength,
    WordAlreadyTried,
    LastLife,
    SecretTooShort,
    SecretTooLong,
    SecretUnknown,
    ClueGivesWordAway,
    NotYourTurn,
    GameOver,
    Paused,
    Disconnected,
    OutOfStep,
};

struct Refusal {
    Problem problem;
    QString subject = {}; ///< What was refused, as it should be quoted.
    int number = 0;       ///< The limit or length that was expected.
};

template <typename Value> using Checked = core::Result<Value, Refusal>;
/// True if the input was taken.
using Accepted = Checked<void>;

/// NFC, with plain spaces and apostrophes, no invisible characters and no space at either end.
QString tidy(const QString &text);

/// Without control characters, among them those that would turn the text around it back to front.
QString withoutControls(QString text);
Checked<QString> name(const QString &typed);
/// Names that differ only in letter case are one name.
QString nameKey(const QString &name);
Checked<QString> rivalName(const QString &typed, const QString &ownName);

/// Rules under which a fleet can be placed.
Checked<battleship::Rules> rules(const battleship::Rules &chosen);
/// Reads "B7", "b 7" or "7b".
Checked<battleship::Cell> cell(const QString &typed, int size);
Checked<battleship::Cell> target(battleship::Cell cell, const battleship::Observation &seen);

/// The word itself if that is what was typed but for its accents, even those with a key of their own.
QString forgivingAccents(const QString &typed, const QString &word);
/// One letter, or the whole word.
Checked<hangman::Guess> guess(const QString &typed, const words::Alphabet &alphabet, const hangman::Observation &seen);
/// A try at spelling a word.
Checked<QString> spelling(const QString &typed);
/// Empty for no group.
Checked<QString> groupName(const QString &typed);
Checked<QString> pin(const QString &typed);
struct Score {
    int right = 0;
    int outOf = 0; ///< Zero for a pupil who was away.
};
/// "7" or "7/12"; or, for away, a dash or the start of that word. `outOf` is zero if the test's length is not known.
Checked<Score> mark(const QString &typed, int outOf, const QString &away);

Checked<QString> secretWord(const QString &typed, const QString &clue, const words::Alphabet &alphabet);

} // namespace validation

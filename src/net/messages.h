#pragma once

#include "battleship/observation.h"
#include "core/gamekind.h"
#include "hangman/round.h"

#include <QJsonObject>

#include <variant>

/// All that two programs say to each other once the link is up. docs/network.md has the JSON.
namespace net {

constexpr int maxChatLength = 200;

/// The secret is fixed. A word's opening and clue come with it.
struct Commit {
    QString hash;
    std::optional<hangman::Opening> opening = {};
    QString clue = {};
};
struct Fire {
    std::vector<battleship::Cell> cells;
};
struct ShotsAnswered {
    std::vector<battleship::Shot> shots;
};
struct GuessAnswered {
    hangman::Guess guess;
    hangman::Answer answer;
};
struct Reveal {
    QString salt;
    QString secret;
    QString clue = {};
};
struct Resign {};
/// What a seat does in a game, whoever sits in it.
using Move = std::variant<Commit, Fire, ShotsAnswered, hangman::Guess, GuessAnswered, Reveal, Resign>;

struct Offer {
    core::GameKind game;
    QJsonObject setup; ///< As in a saved game. Only the game's controller can tell whether it can be played.
};
struct Ready {};
struct Chat {
    QString text;
};
struct Leave {};
using Content = std::variant<Offer, Ready, Chat, Leave, Move>;

struct Numbered {
    int number = 0;
    Content content;
};
/// Older programs send only a name and `received`, or all but `knows`.
struct Sync {
    QString name;
    int received = 0; ///< And saved.
    int heard = 0;    ///< Saved or not.
    std::optional<int> sent = {};
    QString session = {};
    QStringList knows = {}; ///< The keys of a setup that it acts on.
};
struct Ack {
    int received = 0;
    int heard = 0;
};
struct Refused {
    int number = 0;
    int expected = 0;
};
/// The two sides no longer agree on what has been played.
struct OutOfStep {};
struct Malformed {
    int number = 0;
};
using Message = std::variant<Numbered, Sync, Ack, Refused, OutOfStep, Malformed>;

QJsonObject toJson(const Message &message);
Message messageFrom(const QJsonObject &json);

} // namespace net

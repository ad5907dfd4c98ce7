#pragma once

#include <QMap>
#include <QStringList>

#include <optional>
#include <vector>

namespace classroom {

inline const QString allRounds = QStringLiteral("hangman/all");
inline const QString hilltopRounds = QStringLiteral("hangman/hilltop");
inline const QString wordShipGames = QStringLiteral("wordships/");
constexpr int establishedRounds = 5;

/// How one game went for one player.
struct GameResult {
    QString id;
    qint64 time = 0; ///< Milliseconds since 1970.
    /// The tallies that it counts in, the most specific first: "battleship/classic/mate", "hangman/solo".
    QStringList categories;
    bool won = false;
    bool hinted = false;
    int wrongGuesses = 0;
    int shots = 0;
    int hits = 0;
    bool sankFleet = false;
};

struct Tally {
    int played = 0;
    int won = 0;
    int hinted = 0;
    int streak = 0;
    int bestStreak = 0;
    int wrongGuesses = 0;
    int shots = 0;
    int hits = 0;
    int fewestShots = 0; ///< Zero until a fleet is sunk without hints.

    void add(const GameResult &result);
    /// For games that came after these.
    void add(const Tally &later);
    /// Wrong guesses a round; lower is better.
    double score() const { return played == 0 ? 0 : static_cast<double>(wrongGuesses) / played; }
    double accuracy() const { return shots == 0 ? 0 : static_cast<double>(hits) / shots; }
    bool operator==(const Tally &) const = default;
};

/// The first so many faces. Nobody is given one that they might be teased about.
constexpr int facesHandedOut = 9;

/// Roughly. It picks a player's first games and words.
enum class Age { Unknown, Young, Child, Older };

constexpr const char *nameOf(Age age)
{
    switch (age) {
    case Age::Unknown: return "";
    case Age::Young: return "young";
    case Age::Child: return "child";
    case Age::Older: return "older";
    }
    return nullptr;
}

struct Player {
    QString id;
    QString name;
    qint64 lastPlayed = 0;
    QMap<QString, Tally> tallies;
    /// The ids of the latest results, so that none is counted again after a crash.
    QStringList counted;
    QString group = {};
    int face = -1; ///< Negative until they have chosen or been dealt one.
    bool isBeginner = false;
    int tint = 0; ///< Of the paper; zero for none.
    bool likesWideSpacing = false;
    Age age = Age::Unknown;
    QString classId = {};    ///< Empty for a family, and for those whom no register has put in a class.
    QString registered = {}; ///< Their name in the register, by which the next one finds them.
    int signInCard = 0;      ///< How often they have been given new pictures to sign in with.

    /// Only a register deals a face or a group to someone who has never sat down to pick a picture.
    bool isEnrolled() const { return face >= 0 || !group.isEmpty() || !classId.isEmpty(); }
    /// Does nothing for a result that it already has.
    void add(const GameResult &result);
    void clearTotals();
    /// Over every category that starts so.
    Tally totalOf(const QString &prefix) const;
};

/// Those with a hilltop round, best first.
std::vector<Player> hilltopRanking(std::vector<Player> players);
std::optional<Player> hilltopHolder(const std::vector<Player> &players);
/// The last ten to finish a game, newest first.
std::vector<Player> lastPlayers(std::vector<Player> players);

} // namespace classroom

#pragma once

#include "hangman/deck.h"
#include "spelling/progress.h"
#include "storage/listfiles.h"
#include "storage/playerfiles.h"

namespace storage {

/// Of two numbers under one key.
void keepGreater(QJsonObject &kept, const QJsonObject &others);

/// What is kept for a player besides results and games: last choices, banned words, and progress through each list.
class ProgressFiles {
public:
    ProgressFiles(Journals &journals, PlayerFiles &players, ListFiles &lists)
        : m_journals(journals), m_players(players), m_lists(lists)
    {
    }

    QJsonObject choices(const QString &playerId, const QString &game)
    {
        return allChoices(playerId).value(game).toObject();
    }
    void setChoices(const QString &playerId, const QString &game, const QJsonObject &choices);
    /// Numbers that only go up, so that two computers cannot undo each other's.
    QJsonObject feats(const QString &playerId) { return choices(playerId, QStringLiteral("feats")); }
    void raiseFeats(const QString &playerId, const QJsonObject &values);
    QSet<QString> bannedWords(const QString &playerId);
    void setBanned(const QString &playerId, const QString &word, bool isBanned);
    /// What Review made of each finished game, under keys that sort by time.
    QJsonObject skills(const QString &playerId);
    void addSkill(const QString &playerId, const QString &key, double skill);

    QStringList listsPlayed(const QString &playerId);
    hangman::Deck deck(const QString &playerId, const QString &listId) { return ledger(playerId, listId).deck; }
    spelling::Notebook notebook(const QString &playerId, const QString &listId)
    {
        return ledger(playerId, listId).notebook;
    }
    /// Newest first.
    std::vector<spelling::SittingReport> sittings(const QString &playerId, const QString &listId)
    {
        return ledger(playerId, listId).sittings;
    }
    /// Saves what has been dealt. The cards change only through learn().
    void saveDealt(const QString &playerId, const QString &listId, const hangman::Deck &before,
                   const hangman::Deck &after);
    /// Safe to repeat for the same round.
    void learn(const QString &playerId, const QString &listId, const QString &roundId, const hangman::Lesson &lesson);
    /// Each call is a try of its own: two computers may go on from one saved sitting, and the tries at both count.
    void learn(const QString &playerId, const QString &listId, const QString &sittingId,
               const spelling::Attempt &attempt);
    /// The tries of a sitting that is struck out count for nothing.
    void setStruck(const QString &playerId, const QString &listId, const QString &sittingId, bool isStruck);

private:
    struct Ledger {
        hangman::Deck deck;
        spelling::Notebook notebook;
        std::vector<spelling::SittingReport> sittings;
    };

    const QJsonObject &allChoices(const QString &playerId);
    Ledger ledger(const QString &playerId, const QString &listId);
    /// `data` has a "word", which is stored by its id.
    void addOn(const QString &listId, const QString &playerId, const QByteArray &kind, QJsonObject data,
               const QString &identity);

    Journals &m_journals;
    PlayerFiles &m_players;
    ListFiles &m_lists;
    Memo<QJsonObject> m_choices{m_journals, topics::players};
};

} // namespace storage

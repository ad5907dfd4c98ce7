#pragma once

#include "hangman/deck.h"
#include "spelling/progress.h"
#include "storage/datafolder.h"

namespace storage {

/// Of two numbers under one key.
void keepGreater(QJsonObject &kept, const QJsonObject &others);

/// What is kept for a player besides results and games: last choices, banned words, and progress through each list.
class ProgressFiles {
public:
    explicit ProgressFiles(DataFolder &folder) : m_folder(folder) {}

    QJsonObject choices(const QString &playerId, const QString &game);
    void setChoices(const QString &playerId, const QString &game, const QJsonObject &choices);

    /// Numbers that only go up, so that two copies of the program cannot undo each other's.
    QJsonObject feats(const QString &playerId) { return choices(playerId, QStringLiteral("feats")); }
    void raiseFeats(const QString &playerId, const QJsonObject &values);

    QSet<QString> bannedWords(const QString &playerId);
    void setBanned(const QString &playerId, const QString &word, bool isBanned);

    static QString deckPath(const QString &playerId, const QString &listId);
    /// The ids of the lists that the player has a deck for.
    QStringList listsPlayed(const QString &playerId);
    hangman::Deck deck(const QString &playerId, const QString &listId);
    spelling::Notebook notebook(const QString &playerId, const QString &listId);
    void removeDeck(const QString &playerId, const QString &listId);
    /// Saves what has been dealt. The cards change only through learn().
    void saveDealt(const QString &playerId, const QString &listId, const hangman::Deck &deck);
    /// Safe to repeat for the same round.
    void learn(const QString &playerId, const QString &listId, const QString &roundId, const hangman::Lesson &lesson);

    /// Safe to repeat for the same try.
    void learn(const QString &playerId, const QString &listId, const QString &tryId, const spelling::Attempt &attempt);

private:
    void changeCard(const QString &playerId, const QString &listId, const QString &eventId, const QString &word,
                    const std::function<void(hangman::Deck &, spelling::Progress &)> &change);

    DataFolder &m_folder;
};

} // namespace storage

#pragma once

#include "hangman/deck.h"
#include "storage/disk.h"

namespace storage {

/// What is kept for a player besides results and games: last choices, banned words, and progress through each list.
class Notebook {
public:
    explicit Notebook(Disk &disk) : m_disk(disk) {}

    QJsonObject choices(const QString &playerId, const QString &game);
    void setChoices(const QString &playerId, const QString &game, const QJsonObject &choices);

    QSet<QString> bannedWords(const QString &playerId);
    void setBanned(const QString &playerId, const QString &word, bool isBanned);

    hangman::Deck deck(const QString &playerId, const QString &listId);
    /// Saves what has been dealt. The cards change only through learn().
    void saveDealt(const QString &playerId, const QString &listId, const hangman::Deck &deck);
    /// Safe to repeat for the same round.
    void learn(const QString &playerId, const QString &listId, const QString &roundId, const hangman::Lesson &lesson);

private:
    Disk &m_disk;
};

} // namespace storage

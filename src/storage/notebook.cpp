#include "storage/notebook.h"

#include "storage/roster.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace storage {
namespace {

QString choicesPath(const QString &playerId)
{
    return playerFolder(playerId) + QStringLiteral("/choices.save");
}

QString deckPath(const QString &playerId, const QString &listId)
{
    const QByteArray name = QCryptographicHash::hash(listId.toUtf8(), QCryptographicHash::Sha256).left(8).toHex();
    return playerFolder(playerId) + QStringLiteral("/decks/") + QString::fromLatin1(name) + QStringLiteral(".save");
}

QSet<QString> setFrom(const QJsonValue &array)
{
    const QStringList words = array.toVariant().toStringList();
    return {words.begin(), words.end()};
}

QJsonArray arrayFrom(const QSet<QString> &set)
{
    QStringList words = set.values();
    words.sort();
    return QJsonArray::fromStringList(words);
}

hangman::Deck deckFrom(const QJsonObject &stored)
{
    hangman::Deck deck{setFrom(stored["dealt"]), stored["lastDealt"].toString(), {}, stored["rounds"].toInt()};
    const QJsonObject cards = stored["cards"].toObject();
    for (auto entry = cards.begin(); entry != cards.end(); ++entry) {
        const QJsonObject card = entry.value().toObject();
        deck.cards.insert(entry.key(),
                          {std::max(0, card["wins"].toInt()), card["due"].toInt(), card["troubled"].toBool()});
    }
    return deck;
}

} // namespace

QJsonObject Notebook::choices(const QString &playerId, const QString &game)
{
    return m_disk.read(choicesPath(playerId)).value(game).toObject();
}

void Notebook::setChoices(const QString &playerId, const QString &game, const QJsonObject &choices)
{
    m_disk.update(choicesPath(playerId), [game, choices](QJsonObject &stored) { stored.insert(game, choices); });
}

QSet<QString> Notebook::bannedWords(const QString &playerId)
{
    return setFrom(m_disk.read(choicesPath(playerId)).value(u"banned"));
}

void Notebook::setBanned(const QString &playerId, const QString &word, bool isBanned)
{
    m_disk.update(choicesPath(playerId), [key = hangman::banKey(word), isBanned](QJsonObject &stored) {
        QSet<QString> banned = setFrom(stored.value(u"banned"));
        banned.remove(key);
        if (isBanned)
            banned << key;
        stored.insert(u"banned", arrayFrom(banned));
    });
}

hangman::Deck Notebook::deck(const QString &playerId, const QString &listId)
{
    return deckFrom(m_disk.read(deckPath(playerId, listId)));
}

void Notebook::saveDealt(const QString &playerId, const QString &listId, const hangman::Deck &deck)
{
    m_disk.update(deckPath(playerId, listId), [listId, dealt = deck.dealt, last = deck.lastDealt](QJsonObject &stored) {
        stored.insert(u"list", listId);
        stored.insert(u"dealt", arrayFrom(dealt));
        stored.insert(u"lastDealt", last);
    });
}

void Notebook::learn(const QString &playerId, const QString &listId, const QString &roundId,
                     const std::function<void(hangman::Deck &)> &lesson)
{
    m_disk.update(deckPath(playerId, listId), [roundId, lesson](QJsonObject &stored) {
        if (stored.value(u"lastRound") == roundId)
            return;
        hangman::Deck deck = deckFrom(stored);
        lesson(deck);
        QJsonObject cards;
        for (auto card = deck.cards.cbegin(); card != deck.cards.cend(); ++card)
            cards.insert(card.key(),
                         QJsonObject{{"wins", card->wins}, {"due", card->due}, {"troubled", card->troubled}});
        stored.insert(u"cards", cards);
        stored.insert(u"rounds", deck.rounds);
        stored.insert(u"lastRound", roundId);
    });
}

} // namespace storage

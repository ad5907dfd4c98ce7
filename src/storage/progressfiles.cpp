#include "storage/progressfiles.h"

#include "storage/playerfiles.h"
#include "validation/json.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace storage {
namespace {

QString choicesPath(const QString &playerId)
{
    return playerFolder(playerId) + QStringLiteral("/choices.save");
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

hangman::Card cardFrom(const QJsonValue &stored)
{
    return {std::max(0, stored["wins"].toInt()), stored["due"].toInt(), stored["troubled"].toBool()};
}

spelling::Progress progressFrom(const QJsonValue &storedCard)
{
    const QJsonValue stored = storedCard["spelling"];
    const hangman::Card card = cardFrom(storedCard);
    spelling::Progress progress{stored["tries"].toInt(),
                                stored["right"].toInt(),
                                {},
                                std::max(0, stored["goodDays"].toInt()),
                                stored["due"].toInt(),
                                stored["wrote"].toVariant().toStringList(),
                                card.troubled && !card.isPractised()};
    for (const QJsonArray days = stored["days"].toArray(); const QJsonValue day : days)
        progress.daysTried << day.toInt();
    return progress;
}

QJsonObject storedCard(const hangman::Card &card, const spelling::Progress &spelling)
{
    QJsonObject stored{{"wins", card.wins}, {"due", card.due}, {"troubled", card.troubled}};
    if (spelling.tries > 0)
        stored.insert(u"spelling", QJsonObject{{"tries", spelling.tries},
                                               {"right", spelling.right},
                                               {"days", validation::arrayOf(spelling.daysTried, std::identity())},
                                               {"goodDays", spelling.goodDays},
                                               {"due", spelling.due},
                                               {"wrote", QJsonArray::fromStringList(spelling.misspellings)}});
    return stored;
}

hangman::Deck deckFrom(const QJsonObject &stored)
{
    hangman::Deck deck{setFrom(stored["dealt"]), stored["lastDealt"].toString(), {}, stored["rounds"].toInt()};
    const QJsonObject cards = stored["cards"].toObject();
    for (auto entry = cards.begin(); entry != cards.end(); ++entry)
        deck.cards.insert(entry.key(), cardFrom(entry.value()));
    return deck;
}

} // namespace

QJsonObject ProgressFiles::choices(const QString &playerId, const QString &game)
{
    return m_folder.read(choicesPath(playerId)).value(game).toObject();
}

void ProgressFiles::setChoices(const QString &playerId, const QString &game, const QJsonObject &choices)
{
    m_folder.update(choicesPath(playerId), [game, choices](QJsonObject &stored) { stored.insert(game, choices); });
}

void keepGreater(QJsonObject &kept, const QJsonObject &others)
{
    for (auto other = others.begin(); other != others.end(); ++other)
        kept.insert(other.key(), std::max(kept.value(other.key()).toInt(), other->toInt()));
}

void ProgressFiles::raiseFeats(const QString &playerId, const QJsonObject &values)
{
    m_folder.update(choicesPath(playerId), [values](QJsonObject &stored) {
        QJsonObject feats = stored.value(u"feats").toObject();
        keepGreater(feats, values);
        stored.insert(u"feats", feats);
    });
}

QSet<QString> ProgressFiles::bannedWords(const QString &playerId)
{
    return setFrom(m_folder.read(choicesPath(playerId)).value(u"banned"));
}

void ProgressFiles::setBanned(const QString &playerId, const QString &word, bool isBanned)
{
    m_folder.update(choicesPath(playerId), [key = words::banKey(word), isBanned](QJsonObject &stored) {
        QSet<QString> banned = setFrom(stored.value(u"banned"));
        banned.remove(key);
        if (isBanned)
            banned << key;
        stored.insert(u"banned", arrayFrom(banned));
    });
}

QString ProgressFiles::deckPath(const QString &playerId, const QString &listId)
{
    const QByteArray name = QCryptographicHash::hash(listId.toUtf8(), QCryptographicHash::Sha256).left(8).toHex();
    return playerFolder(playerId) + QStringLiteral("/decks/") + QString::fromLatin1(name) + QStringLiteral(".save");
}

QStringList ProgressFiles::listsPlayed(const QString &playerId)
{
    const QString folder = playerFolder(playerId) + QStringLiteral("/decks");
    QStringList ids;
    for (const QString &name : m_folder.entries(folder))
        ids << m_folder.read(folder + u'/' + name).value(u"list").toString();
    ids.removeAll(QString());
    ids.sort();
    return ids;
}

hangman::Deck ProgressFiles::deck(const QString &playerId, const QString &listId)
{
    return deckFrom(m_folder.read(deckPath(playerId, listId)));
}

spelling::Notebook ProgressFiles::notebook(const QString &playerId, const QString &listId)
{
    spelling::Notebook notebook;
    const QJsonObject cards = m_folder.read(deckPath(playerId, listId)).value(u"cards").toObject();
    for (auto entry = cards.begin(); entry != cards.end(); ++entry)
        notebook.insert(entry.key(), progressFrom(entry.value()));
    return notebook;
}

void ProgressFiles::removeDeck(const QString &playerId, const QString &listId)
{
    if (m_folder.exists(deckPath(playerId, listId)))
        m_folder.remove(deckPath(playerId, listId));
}

void ProgressFiles::saveDealt(const QString &playerId, const QString &listId, const hangman::Deck &deck)
{
    m_folder.update(deckPath(playerId, listId),
                    [listId, dealt = deck.dealt, last = deck.lastDealt](QJsonObject &stored) {
                        stored.insert(u"list", listId);
                        stored.insert(u"dealt", arrayFrom(dealt));
                        stored.insert(u"lastDealt", last);
                    });
}

void ProgressFiles::learn(const QString &playerId, const QString &listId, const QString &roundId,
                          const hangman::Lesson &lesson)
{
    changeCard(playerId, listId, roundId, lesson.word, [lesson](hangman::Deck &deck, spelling::Progress &progress) {
        deck.learn(lesson);
        if (!lesson.won)
            progress.fallDue();
    });
}

void ProgressFiles::learn(const QString &playerId, const QString &listId, const QString &tryId,
                          const spelling::Attempt &attempt)
{
    changeCard(playerId, listId, tryId, attempt.word,
               [attempt](hangman::Deck &, spelling::Progress &progress) { progress.add(attempt); });
}

void ProgressFiles::changeCard(const QString &playerId, const QString &listId, const QString &eventId,
                               const QString &word,
                               const std::function<void(hangman::Deck &, spelling::Progress &)> &change)
{
    m_folder.update(deckPath(playerId, listId), [=](QJsonObject &stored) {
        if (stored.value(u"lastRound") == eventId)
            return;
        // Only the one card is unpacked, as a deck grows with every word that is played.
        QJsonObject cards = stored.take(u"cards").toObject();
        hangman::Deck deck{{}, {}, {{word, cardFrom(cards.value(word))}}, stored.value(u"rounds").toInt()};
        spelling::Progress progress = progressFrom(cards.value(word));
        change(deck, progress);
        cards.insert(word, storedCard(deck.cards.first(), progress));
        stored.insert(u"list", listId);
        stored.insert(u"cards", cards);
        stored.insert(u"rounds", deck.rounds);
        stored.insert(u"lastRound", eventId);
    });
}

} // namespace storage

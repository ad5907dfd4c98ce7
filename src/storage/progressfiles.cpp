#include "storage/progressfiles.h"

#include <QJsonArray>

namespace storage {

namespace {

spelling::Progress progressFrom(const QJsonValue &storedCard)
{
    const QJsonValue stored = storedCard["spelling"];
    spelling::Progress progress{stored["tries"].toInt(),
                                stored["right"].toInt(),
                                {},
                                std::max(0, stored["goodDays"].toInt()),
                                stored["due"].toInt(),
                                stored["wrote"].toVariant().toStringList()};
    for (const QJsonArray days = stored["days"].toArray(); const QJsonValue day : days)
        progress.daysTried << day.toInt();
    return progress;
}

using WordOf = std::function<QString(const QString &id)>;

/// A deck of format 1. Where two are brought together, the card with more tries stands.
void addDeck(const QJsonObject &stored, const WordOf &wordOf, hangman::Deck &deck, spelling::Notebook &notebook)
{
    for (const QString &id : stored["dealt"].toVariant().toStringList())
        deck.dealt << wordOf(id);
    deck.lastDealt = wordOf(stored["lastDealt"].toString());
    deck.rounds += stored["rounds"].toInt();
    const QJsonObject cards = stored["cards"].toObject();
    for (auto entry = cards.begin(); entry != cards.end(); ++entry) {
        const QJsonValue card = entry.value();
        const QString word = wordOf(entry.key());
        if (const spelling::Progress progress = progressFrom(card); progress.tries >= notebook.value(word).tries) {
            notebook[word] = progress;
            deck.cards[word] = {std::max(0, card["wins"].toInt()), card["due"].toInt(), card["troubled"].toBool()};
        }
    }
}

} // namespace

void keepGreater(QJsonObject &kept, const QJsonObject &others)
{
    for (auto other = others.begin(); other != others.end(); ++other)
        kept.insert(other.key(), std::max(kept.value(other.key()).toInt(), other->toInt()));
}

const QJsonObject &ProgressFiles::allChoices(const QString &playerId)
{
    return m_choices.of(playerId, [](const std::vector<Event> &events) {
        QJsonObject all;
        for (const Event &event : events) {
            const QJsonObject data = event.kind == "choices" ? event.data() : QJsonObject();
            for (auto entry = data.begin(); entry != data.end(); ++entry) {
                // Bans and lists that were met are sets, and format 1 has its bans as an array.
                const bool isSet = entry.key() == u"banned" || entry.key() == u"met";
                QJsonObject value = isSet || entry.key() == u"feats" ? all[entry.key()].toObject() : QJsonObject();
                const QJsonObject given = entry->toObject();
                for (const QString &word : entry->toVariant().toStringList())
                    value[word] = true;
                if (entry.key() == u"feats")
                    keepGreater(value, given);
                else
                    for (const QString &key : given.keys())
                        value[key] = given[key];
                all[entry.key()] = value;
            }
        }
        return all;
    });
}

void ProgressFiles::setChoices(const QString &playerId, const QString &game, const QJsonObject &choices)
{
    if (!playerId.isEmpty() && this->choices(playerId, game) != choices)
        m_journals.add(topics::players, Event::of(playerId, "choices", {{game, choices}}));
}

void ProgressFiles::raiseFeats(const QString &playerId, const QJsonObject &values)
{
    setChoices(playerId, QStringLiteral("feats"), values);
}

QSet<QString> ProgressFiles::bannedWords(const QString &playerId)
{
    const QJsonObject bans = choices(playerId, QStringLiteral("banned"));
    QSet<QString> banned;
    for (const QString &word : bans.keys())
        if (bans[word].toBool())
            banned << word;
    return banned;
}

void ProgressFiles::setBanned(const QString &playerId, const QString &word, bool isBanned)
{
    setChoices(playerId, QStringLiteral("banned"), {{words::banKey(word), isBanned}});
}

QJsonObject ProgressFiles::skills(const QString &playerId)
{
    QVariantMap skills;
    for (const Event &event : m_players.sinceReset(playerId))
        if (event.kind == "skills")
            skills.insert(event.data().toVariantMap());
    return QJsonObject::fromVariantMap(skills);
}

void ProgressFiles::addSkill(const QString &playerId, const QString &key, double skill)
{
    m_journals.add(topics::players, Event::of(playerId, "skills", {{key, skill}}));
}

QStringList ProgressFiles::listsPlayed(const QString &playerId)
{
    QStringList ids = choices(playerId, QStringLiteral("met")).keys() + m_journals.formatOne().listsPlayed(playerId);
    ids.removeAll(QString());
    ids.sort();
    ids.removeDuplicates();
    return ids;
}

ProgressFiles::Ledger ProgressFiles::ledger(const QString &playerId, const QString &listId)
{
    QHash<QString, QString> spelt;
    const QHash<QString, QString> corrected =
        listId.startsWith(words::ownListPrefix) ? m_lists.correctedIn(listId) : QHash<QString, QString>();
    for (auto word = corrected.begin(); word != corrected.end(); ++word)
        spelt.insert(word.value(), word.key());
    const WordOf wordOf = [&](const QString &id) { return spelt.value(id, id); };
    const std::vector<Event> events = m_journals.eventsOf(topics::triesOn(listId), playerId);
    QHash<QString, bool> struck;
    for (const Event &event : events)
        if (const QJsonObject data = event.kind == "struck" ? event.data() : QJsonObject(); !data.isEmpty())
            struck[data["sitting"].toString()] = data["on"].toBool();

    Ledger ledger;
    auto &[deck, notebook, sittings] = ledger;
    for (const Event &event : events) {
        const QJsonObject data = event.data();
        const QString word = wordOf(data["word"].toString());
        if (event.kind == "deck") {
            addDeck(data, wordOf, deck, notebook);
        } else if (event.kind == "dealt") {
            for (const QString &id : data["back"].toVariant().toStringList())
                deck.dealt.remove(wordOf(id));
            deck.dealt << (deck.lastDealt = word);
        } else if (event.kind == "round") {
            deck.learn({word, data["won"].toBool(), data["left"].toInt(), data["lives"].toInt()});
            if (spelling::Progress &progress = notebook[word]; !data["won"].toBool())
                progress.fallDue();
        } else if (event.kind == "try") {
            const QString id = data["sitting"].toString();
            // What was marked against a typing error was right after all.
            const spelling::Attempt attempt{word,
                                            data["day"].toInt(),
                                            data["wrote"] == word ? QString() : data["wrote"].toString(),
                                            data["looked"].toBool(),
                                            data["shown"].toBool(),
                                            data["game"].toBool()};
            auto sitting = std::ranges::find(sittings, id, &spelling::SittingReport::id);
            if (sitting == sittings.end())
                sitting = sittings.insert(sittings.begin(), {id, attempt.day, struck.value(id), attempt.isInGame});
            ++sitting->tries;
            sitting->isTest = data["test"].toBool();
            sitting->isFromHome = data["home"].toBool();
            if (!attempt.misspelling.isEmpty()) {
                sitting->misspellings << attempt.misspelling;
                sitting->missed << word;
            }
            if (!sitting->isStruck) {
                notebook[word].add(attempt);
                deck.cards.insert(word, deck.cards.value(word));
            }
        }
    }
    for (auto card = deck.cards.cbegin(); card != deck.cards.cend(); ++card)
        notebook[card.key()].troublesInGames = card->troubled && !card->isPractised();
    return ledger;
}

void ProgressFiles::addOn(const QString &listId, const QString &playerId, const QByteArray &kind, QJsonObject data,
                          const QString &identity)
{
    if (!choices(playerId, QStringLiteral("met")).contains(listId))
        setChoices(playerId, QStringLiteral("met"), {{listId, true}});
    if (const QString word = data["word"].toString(); listId.startsWith(words::ownListPrefix))
        data["word"] = m_lists.correctedIn(listId).value(word, word);
    m_journals.add(topics::triesOn(listId), Event::of(playerId, kind, data, identity.toUtf8()));
}

void ProgressFiles::saveDealt(const QString &playerId, const QString &listId, const hangman::Deck &before,
                              const hangman::Deck &after)
{
    addOn(listId, playerId, "dealt",
          {{"word", after.lastDealt}, {"back", QJsonArray::fromStringList((before.dealt - after.dealt).values())}}, {});
}

void ProgressFiles::learn(const QString &playerId, const QString &listId, const QString &roundId,
                          const hangman::Lesson &lesson)
{
    addOn(listId, playerId, "round",
          {{"word", lesson.word}, {"won", lesson.won}, {"left", lesson.livesLeft}, {"lives", lesson.lives}}, roundId);
}

void ProgressFiles::learn(const QString &playerId, const QString &listId, const QString &sittingId,
                          const spelling::Attempt &attempt)
{
    QJsonObject data{{"word", attempt.word}, {"day", attempt.day}, {"sitting", sittingId}};
    if (!attempt.misspelling.isEmpty())
        data.insert(u"wrote", attempt.misspelling);
    if (attempt.hadSecondLook)
        data.insert(u"looked", true);
    if (attempt.wasShown)
        data.insert(u"shown", true);
    if (attempt.isInGame)
        data.insert(u"game", true);
    if (attempt.isInTest)
        data.insert(u"test", true);
    addOn(listId, playerId, "try", data, {});
}

void ProgressFiles::setStruck(const QString &playerId, const QString &listId, const QString &sittingId, bool isStruck)
{
    m_journals.add(topics::triesOn(listId), Event::of(playerId, "struck", {{"sitting", sittingId}, {"on", isStruck}}));
}

} // namespace storage

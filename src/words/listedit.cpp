#include "words/listedit.h"

#include "words/clues.h"
#include "words/dialect.h"
#include <QJsonArray>
#include <list>

namespace words {

bool isCorrection(const QString &from, const QString &to, const QString &language)
{
    Letters one = Alphabet().lettersOf(respell(from, Dialect::American));
    Letters other = Alphabet().lettersOf(respell(to, Dialect::American));
    if (one == other)
        return true;
    // Most of their letters are the same, in any order, and the first was no word.
    Letters shared;
    std::ranges::sort(one);
    std::ranges::sort(other);
    std::ranges::set_intersection(one, other, std::back_inserter(shared));
    return 3 * shared.size() >= 2 * std::max(one.size(), other.size()) && !isKnown(from, language);
}

QJsonObject KeptList::editBetween(const WordList &original, const WordList &edited) const
{
    constexpr qsizetype mostCorrections = 50;
    QHash<QString, const Entry *> before;
    QSet<QString> taken;
    for (const Entry &entry : original.entries)
        before.insert(entry.word, &entry);
    for (const Entry &entry : list.entries)
        taken << idOf(entry.word);
    QSet<QString> staying;
    for (const Entry &entry : edited.entries)
        staying << entry.word;
    QStringList gone;
    for (const Entry &entry : original.entries)
        if (!staying.contains(entry.word))
            gone << entry.word;

    QJsonArray put;
    QString previous;
    for (const Entry &entry : edited.entries) {
        QString id = idOf(entry.word);
        if (!before.contains(entry.word)) {
            const auto typo =
                gone.size() > mostCorrections ? gone.end() : std::ranges::find_if(gone, [&](const QString &word) {
                    return isCorrection(word, entry.word, edited.language);
                });
            if (typo != gone.end())
                id = idOf(gone.takeAt(typo - gone.begin()));
            else
                while (taken.contains(id) && corrected.key(id, entry.word) != entry.word)
                    id += u'+';
            put << QJsonObject{{"id", id},
                               {"word", entry.word},
                               {"clue", entry.clue},
                               {"sentence", entry.sentence},
                               {"after", previous}};
        } else if (before[entry.word]->clue != entry.clue || before[entry.word]->sentence != entry.sentence) {
            put << QJsonObject{{"id", id}, {"clue", entry.clue}, {"sentence", entry.sentence}};
        }
        previous = id;
    }
    QJsonArray dropped;
    for (const QString &word : std::as_const(gone))
        dropped << idOf(word);
    QJsonObject edit{{"put", put}, {"drop", dropped}};
    if (edited.title != original.title)
        edit.insert(u"title", edited.title);
    if (edited.language != original.language)
        edit.insert(u"language", edited.language);
    return edit;
}

void KeptList::apply(const QJsonObject &edit)
{
    list.title = edit["title"].toString(list.title);
    list.language = edit["language"].toString(list.language);
    // Linked, so that an edit of a long list takes no longer than reading it.
    std::list<Entry> entries(list.entries.begin(), list.entries.end());
    QHash<QString, std::list<Entry>::iterator> places;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry)
        places.insert(idOf(entry->word), entry);
    for (const QJsonArray put = edit["put"].toArray(); const QJsonValue change : put) {
        const QString id = change["id"].toString();
        const QString after = change["after"].toString();
        if (!places.contains(id) && change["word"].isString())
            places.insert(id, entries.emplace(after.isEmpty()          ? entries.begin()
                                              : places.contains(after) ? std::next(places[after])
                                                                       : entries.end()));
        if (!places.contains(id))
            continue;
        Entry &entry = *places[id];
        corrected.remove(entry.word);
        entry = {change["word"].toString(entry.word), change["clue"].toString(), WordLevel::Any,
                 change["sentence"].toString()};
        if (entry.word != id)
            corrected.insert(entry.word, id);
    }
    for (const QJsonArray dropped = edit["drop"].toArray(); const QJsonValue id : dropped)
        if (places.contains(id.toString()))
            entries.erase(places.take(id.toString()));
    list.entries.assign(entries.begin(), entries.end());
}

} // namespace words

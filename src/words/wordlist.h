#pragma once

#include "words/category.h"

#include <QHash>
#include <QSet>
#include <QString>

#include <memory>
#include <vector>

namespace words {

enum class WordLevel { Any, Easy, Medium, Hard };

constexpr const char *nameOf(WordLevel value)
{
    switch (value) {
    case WordLevel::Any: return "any";
    case WordLevel::Easy: return "easy";
    case WordLevel::Medium: return "medium";
    case WordLevel::Hard: return "hard";
    }
    return nullptr;
}

struct Entry {
    QString word;
    QString clue;
    WordLevel level = WordLevel::Any;
    QString sentence = {}; ///< It has the word in it, so it is shown with a gap.
    Category category = Category::None;

    /// For where there is room for one text.
    const QString &clueOrSentence() const { return clue.isEmpty() ? sentence : clue; }

    bool operator==(const Entry &) const = default;
};

/// An adult's voice saying each word, as core::Samples.
using Recordings = QHash<QString, QByteArray>;

struct WordList {
    /// "en/animals" for a built-in list, "own/…" for a player's, "file:…" for one named on the command line.
    QString id;
    QString title;
    QString language;
    std::vector<Entry> entries;
    QString rule = {}; ///< What its words have in common, in a child's sentence.
    /// Only those that came in its file. The data folder keeps the others apart from the list.
    Recordings recordings = {};
};

using SharedList = std::shared_ptr<const WordList>;

inline const QString dictionaryId = QStringLiteral("en/dictionary");
inline const QString ownListPrefix = QStringLiteral("own/");
inline const QString fileListPrefix = QStringLiteral("file:");

inline bool isBuiltInList(const QString &id)
{
    return !id.isEmpty() && !id.startsWith(ownListPrefix) && !id.startsWith(fileListPrefix);
}

/// Of a language of the interface: its one list with levels.
inline QString dictionaryOf(const QString &language)
{
    return language + QStringLiteral("/dictionary");
}

inline bool isDictionary(const QString &id)
{
    return isBuiltInList(id) && id.endsWith(u"/dictionary");
}

/// Banned words are kept in this form, so that a ban holds in every list and letter case.
inline QString banKey(const QString &word)
{
    return word.toCaseFolded();
}

/// The words that may be dealt at this level; all that are not banned if the list has none of it.
std::vector<const Entry *> playableWords(const WordList &list, WordLevel level, const QSet<QString> &banned);

/// The order of titles and names: "Week 2" comes before "Week 10", and letter case does not matter.
bool isBefore(const QString &title, const QString &other);

} // namespace words

#pragma once

#include <QString>

#include <memory>
#include <vector>

namespace hangman {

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

    bool operator==(const Entry &) const = default;
};

struct WordList {
    /// "en/animals" for a built-in list, "own/…" for a player's, "file:…" for one named on the command line.
    QString id;
    QString title;
    QString language;
    std::vector<Entry> entries;
};

using SharedList = std::shared_ptr<const WordList>;

inline const QString dictionaryId = QStringLiteral("en/dictionary");
inline const QString ownListPrefix = QStringLiteral("own/");
inline const QString fileListPrefix = QStringLiteral("file:");

inline bool isBuiltInList(const QString &id)
{
    return !id.isEmpty() && !id.startsWith(ownListPrefix) && !id.startsWith(fileListPrefix);
}

} // namespace hangman

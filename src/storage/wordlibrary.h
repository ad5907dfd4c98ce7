#pragma once

#include "validation/lists/reading.h"

#include <optional>

namespace storage {

struct ListSummary {
    QString id;
    QString title;
    QString language;
    int count = 0;
};

using LoadedList = core::Result<hangman::SharedList, validation::ListRefusal>;

/// The bytes of a file that someone chose as a word list.
core::Result<QByteArray, validation::ListRefusal> readListFile(const QString &path);

/// The built-in lists and the players' own. It keeps no state, so it may be copied to any thread.
class WordLibrary {
public:
    explicit WordLibrary(const QString &dataFolder = {});

    /// Each language's dictionary first, then by title.
    static std::vector<ListSummary> builtIn();
    std::vector<ListSummary> own() const;
    /// `language` is for a list that names none.
    LoadedList load(const QString &id, const QString &language) const;
    /// Every built-in word of a language.
    static hangman::SharedList vocabulary(const QString &language);

    static QString newOwnId();
    /// With a number, if an own list other than this one has the wanted title.
    QString distinctTitle(const QString &id, const QString &wanted) const;
    /// Each gives the reason if it fails, and then changes nothing.
    std::optional<QString> save(const hangman::WordList &list) const;
    std::optional<QString> remove(const QString &id) const;

private:
    QString fileOf(const QString &id) const;

    QString m_folder;
};

} // namespace storage

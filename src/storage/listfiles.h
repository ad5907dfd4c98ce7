#pragma once

#include "core/result.h"
#include "lists/refusal.h"
#include "storage/datafolder.h"
#include "words/builtinlists.h"
#include "words/glossary.h"

#include <QDateTime>

namespace storage {

using LoadedList = core::Result<words::SharedList, lists::ListRefusal>;

/// The bytes of a file that someone chose as a word list.
core::Result<QByteArray, lists::ListRefusal> readListFile(const QString &path);
/// A list that is played straight from such a file. `language` is for one that names none.
LoadedList loadListFile(const QString &path, const QString &language);

struct SavedList {
    words::SharedList list;
    bool wasMerged = false; ///< Another copy of the program had changed it meanwhile.
};

/// The players' own word lists, and the way to any list by its id.
class ListFiles {
public:
    explicit ListFiles(DataFolder &folder) : m_folder(folder) {}

    static QString newOwnId();
    /// By title.
    std::vector<words::ListSummary> own();
    /// `language` is for a list that names none.
    LoadedList load(const QString &id, const QString &language);
    /// Spares reading a list's file again, which a pipe would not allow.
    void keepLoaded(const words::SharedList &list) { m_loaded = list; }
    /// What others changed since `original` was loaded is kept. A title that is taken gets a number.
    core::Result<SavedList, lists::ListRefusal> save(words::WordList list, const words::WordList &original = {});
    void remove(const QString &id);
    /// How the built-in English lists and clues are spelt.
    void setDialect(words::Dialect dialect);
    const words::Glossary &glossary(const QString &language);
    static QString pathOf(const QString &id);
    /// Its own clue, or else a borrowed one.
    QString clueFor(const words::Entry &entry, const QString &language)
    {
        return entry.clue.isEmpty() ? glossary(language).clueFor(entry.word) : entry.clue;
    }

private:
    LoadedList loadOwn(const QString &id, const QString &language);

    DataFolder &m_folder;
    words::Dialect m_dialect = words::Dialect::American;
    std::optional<words::Glossary> m_glossary;
    words::SharedList m_loaded;
    std::pair<qint64, QDateTime> m_loadedStamp;
};

} // namespace storage

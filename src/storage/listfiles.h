#pragma once

#include "storage/builtinlists.h"
#include "storage/datafolder.h"
#include "storage/glossary.h"

#include <QDateTime>

namespace storage {

/// The bytes of a file that someone chose as a word list.
core::Result<QByteArray, lists::ListRefusal> readListFile(const QString &path);
/// A list that is played straight from such a file. `language` is for one that names none.
LoadedList loadListFile(const QString &path, const QString &language);

struct SavedList {
    hangman::SharedList list;
    bool wasMerged = false; ///< Another copy of the program had changed it meanwhile.
};

/// The players' own word lists, and the way to any list by its id.
class ListFiles {
public:
    explicit ListFiles(DataFolder &folder) : m_folder(folder) {}

    static QString newOwnId();
    /// By title.
    std::vector<ListSummary> own();
    /// `language` is for a list that names none.
    LoadedList load(const QString &id, const QString &language);
    /// Spares reading a list's file again, which a pipe would not allow.
    void keepLoaded(const hangman::SharedList &list) { m_loaded = list; }
    /// What others changed since `original` was loaded is kept. A title that is taken gets a number.
    core::Result<SavedList, lists::ListRefusal> save(hangman::WordList list, const hangman::WordList &original = {});
    void remove(const QString &id);
    /// How the built-in English lists and clues are spelt.
    void setDialect(Dialect dialect);
    const Glossary &glossary(const QString &language);
    static QString pathOf(const QString &id);
    /// For a word without a clue of its own.
    QString borrowedClue(const QString &word, const QString &language);

private:
    LoadedList loadOwn(const QString &id, const QString &language);

    DataFolder &m_folder;
    Dialect m_dialect = Dialect::American;
    std::optional<Glossary> m_glossary;
    hangman::SharedList m_loaded;
    std::pair<qint64, QDateTime> m_loadedStamp;
};

} // namespace storage

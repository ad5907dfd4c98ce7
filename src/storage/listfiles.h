#pragma once

#include "core/result.h"
#include "lists/reader.h"
#include "lists/refusal.h"
#include "storage/removals.h"
#include "words/builtinlists.h"
#include "words/glossary.h"
#include "words/listedit.h"

#include <QDateTime>

namespace storage {

using LoadedList = core::Result<words::SharedList, lists::ListRefusal>;

/// The bytes of a file that someone chose as a word list.
core::Result<QByteArray, lists::ListRefusal> readListFile(const QString &path);
/// A list that is played straight from such a file. `language` is for one that names none.
/// `doubts` is given what a person should confirm.
LoadedList loadListFile(const QString &path, const QString &language, std::vector<lists::Doubt> *doubts = nullptr);

struct SavedList {
    words::SharedList list;
    bool wasMerged = false; ///< Another copy of the program had changed it meanwhile.
};

/// The players' own word lists, and the way to any list by its id.
class ListFiles {
public:
    ListFiles(Journals &journals, Removals &removals) : m_journals(journals), m_removals(removals) {}

    static QString newOwnId();
    /// By title.
    std::vector<words::ListSummary> own();
    /// Of an own list, also one that is removed.
    const words::ListSummary &summaryOf(const QString &id);
    /// The ids of its words that have been corrected.
    const QHash<QString, QString> &correctedIn(const QString &id);
    /// `language` is for a list that names none.
    LoadedList load(const QString &id, const QString &language);
    /// Spares reading a list's file again, which a pipe would not allow.
    void keepLoaded(const words::SharedList &list)
    {
        if (!list->id.startsWith(words::ownListPrefix))
            m_loaded = list;
    }
    /// What others changed since `original` was loaded is kept. A title that is taken gets a number.
    core::Result<SavedList, lists::ListRefusal> save(words::WordList list, const words::WordList &original = {});
    /// Of any list, by each word as it is spelt now.
    words::Recordings recordings(const QString &id);
    /// An empty one takes the word's away.
    void setRecording(const QString &id, const QString &word, const QByteArray &recording);
    /// How the built-in English lists and clues are spelt.
    void setDialect(words::Dialect dialect);
    words::Dialect dialect() const { return m_dialect; }
    const words::Glossary &glossary(const QString &language);
    /// Its own clue, or else its sentence, or else a borrowed clue.
    QString clueFor(const words::Entry &entry, const QString &language)
    {
        return entry.clueOrSentence().isEmpty() ? glossary(language).clueFor(entry.word) : entry.clueOrSentence();
    }

private:
    LoadedList loadOwn(const QString &id, const QString &language);

    Journals &m_journals;
    Removals &m_removals;
    Memo<words::ListSummary> m_summaries{m_journals, topics::lists};
    Memo<QHash<QString, QString>> m_corrected{m_journals, topics::lists};
    qsizetype m_loadedVersion = 0;
    words::Dialect m_dialect = words::Dialect::American;
    std::optional<words::Glossary> m_glossary;
    words::SharedList m_loaded;
};

} // namespace storage

#pragma once

#include <QDateTime>
#include <QLockFile>
#include <functional>
#include <memory>

namespace storage {

/// Where a copy of the program keeps things, and its clock.
struct Place {
    QString folder;
    /// This login's own folder on this computer, for what must not be shared.
    QString local = defaultLocal();
    bool isClassFolder = false; ///< It was chosen earlier, so if it is missing or empty then it is away.
    bool isReadOnly = false;
    std::function<qint64()> now = QDateTime::currentMSecsSinceEpoch;
    std::function<QDate()> today = [] { return QDate::currentDate(); };

    static QString defaultFolder();
    static QString defaultLocal();
};

inline const QString writerPrefix = QStringLiteral("writer-");

/// One running copy of the program, under a name that no other has and that it gets again at its next start.
class Writer {
public:
    explicit Writer(const Place &place);

    /// That of its own folder in the data folder: the computer, the login and a number among that login's copies.
    const QString &name() const { return m_name; }
    /// The start of the paths of what this login keeps locally for this data folder.
    const QString &localStem() const { return m_stem; }
    int slot() const { return m_slot; }
    static bool isOfThisComputer(const QString &writer);
    /// Nothing for another login's, of which that cannot be known.
    std::optional<bool> isRunning(const QString &writer) const;
    bool isRunning(int slot) const;

private:
    std::unique_ptr<QLockFile> lockOf(int slot) const;

    QString m_stem;
    QString m_name;
    int m_slot = 0;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace storage

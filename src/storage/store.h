#pragma once

#include "storage/notebook.h"
#include "storage/roster.h"
#include "storage/shelf.h"
#include "storage/wordlibrary.h"

#include <QThreadPool>

#include <future>

namespace storage {

/// Everything in the data folder.
struct Files {
    explicit Files(const QString &folder) : disk(folder) {}

    Disk disk;
    Roster roster{disk};
    Shelf shelf{disk};
    Notebook notebook{disk};
};

/// The UI thread's way to the data folder. Work is queued in order on one background thread, so a slow disk never
/// holds up a click.
class Store : public QObject {
    Q_OBJECT
public:
    explicit Store(const QString &folder);
    ~Store() override;

    static QString defaultFolder();

    /// Waits for the queue, for reading or for a change whose outcome is needed at once.
    Files &now();
    void later(std::function<void(Files &)> work);
    const WordLibrary &library() const { return m_library; }

    QString setting(const QString &key, const QString &fallback = {});
    void setSetting(const QString &key, const QString &value);

Q_SIGNALS:
    void noticed(storage::Notice notice, const QString &file);
    void savingChanged(bool isSaving);

private:
    Files m_files;
    WordLibrary m_library;
    std::optional<QJsonObject> m_settings;
    std::future<void> m_lastWork;
    QThreadPool m_queue;
};

} // namespace storage

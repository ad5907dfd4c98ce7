#pragma once

#include "storage/moving.h"

#include <QDeadlineTimer>
#include <QFileSystemWatcher>
#include <QFuture>
#include <QPromise>
#include <QThreadPool>
#include <QTimer>

#include <future>

namespace storage {

/// The UI thread's way to the data folder. Work runs in order on one background thread and answers in the same order,
/// so a slow disk holds up no click. What could not be written is tried again until it is.
class Store : public QObject {
    Q_OBJECT
public:
    explicit Store(const Place &place);
    /// Finishes all work, and tries once more to write what is waiting.
    ~Store() override;

    /// `work` must own all that it uses.
    void enqueue(std::function<void(Files &)> work);

    /// The answer arrives on this thread: take it with `then(context, …)`, and never wait for it.
    template <typename Work> auto fetch(const Work &work)
    {
        const auto promise = std::make_shared<QPromise<std::invoke_result_t<Work, Files &>>>();
        promise->start();
        enqueue([this, work, promise](Files &files) {
            answer([promise, result = work(files)] {
                promise->addResult(result);
                promise->finish();
            });
        });
        return promise->future();
    }
    /// For a result that another background thread will wait for.
    template <typename Work> auto promise(const Work &work)
    {
        const auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Work, Files &>(Files &)>>(work);
        auto result = task->get_future().share();
        enqueue([task](Files &files) { (*task)(files); });
        return result;
    }

    /// Takes in what other writers have added. It does so by itself while there are any.
    void look();
    const QString &folder() const { return m_folder; }
    bool isSharing() const { return m_isSharing; }
    /// It takes effect in the next Store, which folderChosen() asks for.
    QFuture<core::Result<void, FolderRefusal>> chooseClassFolder(const QString &path, bool bringsAlong);
    /// Tries again now, and gives the fault if quitting would lose anything.
    QFuture<std::optional<WriteFault>> checkSaved();
    const std::optional<WriteFault> &fault() const { return m_fault; }

    /// Blocks until all work is done and answered. Only for the start, before there is a window, and for tests.
    Files &waitUntilIdle();

Q_SIGNALS:
    void noticed(const storage::Notice &notice);
    void faultChanged();
    void changedElsewhere();
    void folderChosen();

private:
    void answer(const std::function<void()> &reply) { QMetaObject::invokeMethod(this, reply, Qt::QueuedConnection); }
    void mirror(const Files &files);
    void report(Files &files);

    Files m_files;
    std::optional<WriteFault> m_reportedFault; ///< The store's thread's own.
    std::optional<WriteFault> m_fault;
    QString m_folder = m_files.folder.place().folder;
    bool m_isSharing = m_files.classFolder != nullptr;
    QTimer m_looking;
    QFileSystemWatcher m_newcomers;
    bool m_isLooking = false;
    bool m_isMirrorBehind = true; ///< The store's thread's own, like the next two.
    bool m_hasMirroredOwn = false;
    QDeadlineTimer m_nextMirroring;
    std::atomic_bool m_isClosing = false;
    std::future<void> m_lastWork;
    QThreadPool m_queue;
    QThreadPool m_mirroring;
};

} // namespace storage

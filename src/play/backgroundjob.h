#pragma once

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPointer>
#include <QtConcurrentRun>

#include <atomic>
#include <memory>

namespace play {

/// Runs one job at a time off the UI thread. The answer to a job that was cancelled, replaced or outlived is dropped.
class BackgroundJob {
public:
    BackgroundJob() = default;
    ~BackgroundJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    bool isBusy() const { return m_watcher != nullptr; }

    /// `work` must own all that it uses. It is given a flag that tells it when nobody waits for it any more.
    template <typename Work, typename Done> void start(const Work &work, const Done &done)
    {
        using Value = std::invoke_result_t<Work, const std::atomic_bool &>;
        cancel();
        m_cancelled = std::make_shared<std::atomic_bool>(false);
        auto *watcher = new QFutureWatcher<std::shared_ptr<Value>>;
        m_watcher = watcher;
        QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, [this, watcher, done] {
            const std::shared_ptr<Value> value = watcher->result();
            m_watcher = nullptr;
            watcher->deleteLater();
            done(*value);
        });
        watcher->setFuture(QtConcurrent::run(workers(), [work, cancelled = m_cancelled] {
            return *cancelled ? nullptr : std::make_shared<Value>(work(*cancelled));
        }));
    }

    void cancel()
    {
        if (m_watcher == nullptr)
            return;
        *m_cancelled = true;
        delete std::exchange(m_watcher, nullptr);
    }

private:
    /// Not the global pool, on which Qt's painting waits.
    static QThreadPool *workers()
    {
        static QPointer<QThreadPool> pool;
        if (pool == nullptr)
            pool = new QThreadPool(QCoreApplication::instance());
        return pool;
    }
    QFutureWatcherBase *m_watcher = nullptr;
    std::shared_ptr<std::atomic_bool> m_cancelled;
};

} // namespace play

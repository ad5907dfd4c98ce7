#include "storage/store.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace storage {

Store::Store(const QString &folder) : m_files(folder)
{
    constexpr int retryMs = 1000;
    m_queue.setMaxThreadCount(1);
    m_queue.setExpiryTimeout(-1);
    m_retry.setInterval(retryMs);
    connect(&m_retry, &QTimer::timeout, this, [this] { enqueue([](Files &) {}); });
}

Store::~Store()
{
    enqueue([](Files &files) {
        files.folder.flush(true);
        files.players.finishResets();
    });
    m_queue.waitForDone();
}

QString Store::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

void Store::enqueue(std::function<void(Files &)> work)
{
    const auto done = std::make_shared<std::promise<void>>();
    m_lastWork = done->get_future();
    m_queue.start([this, done, work = std::move(work)] {
        work(m_files);
        m_files.folder.flush();
        report(m_files);
        done->set_value();
    });
}

void Store::report(Files &files)
{
    for (const Notice &notice : files.takeNotices())
        answer([this, notice] { Q_EMIT noticed(notice); });
    for (const QString &folder : files.folder.takeVanishedFolders())
        answer([this, id = folder.section(u'/', 1)] { Q_EMIT playerVanished(id); });
    if (const auto &fault = files.folder.fault(); std::exchange(m_reportedFault, fault) != fault)
        answer([this, fault] {
            m_fault = fault;
            fault ? m_retry.start() : m_retry.stop();
            Q_EMIT faultChanged();
        });
}

QFuture<std::optional<WriteFault>> Store::checkSaved()
{
    return fetch([](Files &files) {
        files.folder.flush();
        return files.folder.hasWaitingWork(settingsPath) ? files.folder.fault() : std::nullopt;
    });
}

Files &Store::waitUntilIdle()
{
    // Not the pool's own wait, which ends its thread: each new one would keep a heap of its own.
    while (m_lastWork.valid()) {
        m_lastWork.get();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
    return m_files;
}

} // namespace storage

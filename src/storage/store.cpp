#include "storage/store.h"
#include "storage/mirror.h"

#include <QCoreApplication>

namespace storage {

Store::Store(const Place &place) : m_files(place)
{
    constexpr int lookMs = 1500;
    m_queue.setMaxThreadCount(1);
    m_queue.setExpiryTimeout(-1);
    m_mirroring.setMaxThreadCount(1);
    m_looking.setInterval(lookMs);
    connect(&m_looking, &QTimer::timeout, this, &Store::look);
    // A computer that is alone need not wake until another writer turns up.
    m_newcomers.addPaths({m_files.folder.place().folder, place.local});
    connect(&m_newcomers, &QFileSystemWatcher::directoryChanged, &m_looking, [this] {
        if (!m_looking.isActive())
            m_looking.start();
    });
    m_looking.start();
}

void Store::look()
{
    if (std::exchange(m_isLooking, true))
        return;
    fetch([this](Files &files) {
        const bool hasNews = files.look();
        m_isMirrorBehind = m_isMirrorBehind || hasNews;
        mirror(files);
        const Writer &own = files.folder.writer();
        return std::pair(hasNews,
                         files.classFolder || std::ranges::any_of(files.folder.writers(), [&](const QString &writer) {
                             return writer != own.name() && own.isRunning(writer).value_or(true);
                         }));
    }).then(this, [this](const std::pair<bool, bool> &found) {
        m_isLooking = false;
        found.second || m_fault ? m_looking.start() : m_looking.stop();
        if (found.first)
            Q_EMIT changedElsewhere();
    });
}

void Store::mirror(const Files &files)
{
    constexpr int mirrorMs = 10'000;
    if (m_isClosing || !files.classFolder || !files.folder.isThere() || !m_isMirrorBehind
        || !m_nextMirroring.hasExpired() || m_mirroring.activeThreadCount() > 0)
        return;
    m_isMirrorBehind = false;
    m_nextMirroring.setRemainingTime(mirrorMs);
    const QString to = files.folder.mirror();
    const QString own = files.folder.writer().name();
    // From then on, whatever this writer writes goes to both.
    if (!std::exchange(m_hasMirroredOwn, true))
        updateMirror(m_folder, to, [&](const QString &name) { return name == own; }, m_isClosing);
    m_mirroring.start(
        [this, to, own] { updateMirror(m_folder, to, [&](const QString &name) { return name != own; }, m_isClosing); });
}

Store::~Store()
{
    constexpr int patienceMs = 2000;
    enqueue([this](Files &files) {
        m_nextMirroring = {};
        mirror(files);
    });
    m_queue.waitForDone();
    m_isClosing = !m_mirroring.waitForDone(patienceMs);
}

void Store::enqueue(std::function<void(Files &)> work)
{
    const auto done = std::make_shared<std::promise<void>>();
    m_lastWork = done->get_future();
    m_queue.start([this, done, work = std::move(work)] {
        m_files.hold();
        work(m_files);
        m_files.flush();
        report(m_files);
        done->set_value();
    });
}

void Store::report(Files &files)
{
    for (const Notice &notice : files.takeNotices())
        answer([this, notice] { Q_EMIT noticed(notice); });
    if (const auto fault = files.fault(); std::exchange(m_reportedFault, fault) != fault)
        answer([this, fault] {
            m_fault = fault;
            m_looking.start();
            Q_EMIT faultChanged();
        });
}

QFuture<std::optional<WriteFault>> Store::checkSaved()
{
    return fetch([](Files &files) {
        files.flush();
        return files.fault() && !files.fault()->isKept ? files.fault() : std::nullopt;
    });
}

QFuture<core::Result<void, FolderRefusal>> Store::chooseClassFolder(const QString &path, bool bringsAlong)
{
    return fetch([this, path, bringsAlong](Files &files) {
        const auto chosen = storage::chooseClassFolder(files, path, bringsAlong);
        if (!chosen)
            return chosen;
        // A class that this computer has left does not stay on it.
        m_isClosing = true;
        m_mirroring.waitForDone();
        if (files.classFolder)
            QDir(files.folder.mirror()).removeRecursively();
        answer([this] { Q_EMIT folderChosen(); });
        return chosen;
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

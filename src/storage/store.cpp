#include "storage/store.h"

#include <QStandardPaths>

namespace storage {
namespace {

const QString settingsPath = QStringLiteral("settings.ini");

} // namespace

Store::Store(const QString &folder) : m_files(folder), m_library(m_files.disk.absolute(QStringLiteral(".")))
{
    m_queue.setMaxThreadCount(1);
    m_queue.setExpiryTimeout(-1);
    // Queued, so that whoever reacts may use the store again.
    connect(&m_files.disk, &Disk::noticed, this, &Store::noticed, Qt::QueuedConnection);
    connect(&m_files.disk, &Disk::savingChanged, this, &Store::savingChanged, Qt::QueuedConnection);
}

Store::~Store()
{
    now().disk.retryUnsaved();
}

QString Store::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

Files &Store::now()
{
    // Not the pool's own wait, which ends its thread: each new one would keep a heap of its own.
    if (m_lastWork.valid())
        m_lastWork.wait();
    return m_files;
}

void Store::later(std::function<void(Files &)> work)
{
    const auto done = std::make_shared<std::promise<void>>();
    m_lastWork = done->get_future();
    m_queue.start([this, done, work = std::move(work)] {
        work(m_files);
        done->set_value();
    });
}

QString Store::setting(const QString &key, const QString &fallback)
{
    if (!m_settings)
        m_settings = now().disk.read(settingsPath);
    return m_settings->value(key).toString(fallback);
}

void Store::setSetting(const QString &key, const QString &value)
{
    if (setting(key) == value || !m_settings)
        return;
    m_settings->insert(key, value);
    later([key, value](Files &files) {
        files.disk.update(settingsPath, [key, value](QJsonObject &stored) { stored.insert(key, value); });
    });
}

} // namespace storage

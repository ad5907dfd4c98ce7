#include "storage/settingsfile.h"

namespace storage {

namespace {

const QString settingsName = QStringLiteral("settings.ini");

} // namespace

SettingsFile::SettingsFile(DataFolder &folder)
    : m_folder(folder), m_values(folder.read(folder.own(settingsName)).content)
{
    if (!m_values.isEmpty())
        return;
    QString latest = settingsName;
    QDateTime written;
    for (const QString &writer : folder.writers())
        if (const QFileInfo file(folder.absolute(writer + u'/' + settingsName));
            Writer::isOfThisComputer(writer) && file.lastModified() > written)
            std::tie(latest, written) = std::pair(writer + u'/' + settingsName, file.lastModified());
    m_values = folder.read(latest).content;
}

void SettingsFile::set(const QString &key, const QString &value)
{
    m_values.insert(key, value);
    m_folder.write(settingsName, m_values);
}

} // namespace storage

#include "storage/wastebasket.h"

namespace storage {

void Wastebasket::copy(const QString &path, Bundle &bundle)
{
    if (path.endsWith(u".jsonl")) {
        if (const QByteArray lines = m_folder.readLines(path).join('\n').trimmed(); !lines.isEmpty())
            bundle.logs.emplace(path, lines);
    } else if (path.contains(u'.')) {
        if (const QJsonObject content = m_folder.read(path); !content.isEmpty())
            bundle.files.emplace(path, content);
    } else {
        for (const QString &name : m_folder.entries(path))
            copy(path + u'/' + name, bundle);
    }
}

void Wastebasket::keep(const QString &name, const QStringList &paths)
{
    Bundle bundle{paths.front()};
    for (const QString &path : paths)
        copy(path, bundle);
    m_bundles[name].push_back(std::move(bundle));
}

bool Wastebasket::restore(const QString &name)
{
    const DataFolder::Lock lock(m_folder);
    std::vector<Bundle> &bundles = m_bundles[name];
    if (bundles.empty() || m_folder.exists(bundles.back().first))
        return false;
    const Bundle bundle = std::move(bundles.back());
    bundles.pop_back();
    if (!bundle.first.contains(u'.'))
        m_folder.addFolder(bundle.first);
    for (const auto &[path, content] : bundle.files)
        m_folder.replace(path, content);
    for (const auto &[path, lines] : bundle.logs)
        m_folder.appendLine(path, lines);
    return true;
}

} // namespace storage

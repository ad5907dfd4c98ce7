#include "widgets/lists/listsource.h"

#include "storage/listfiles.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace widgets {

ListSource ListSource::from(const QMimeData *data)
{
    if (data == nullptr)
        return {};
    const QUrl first = data->urls().value(0);
    return first.isLocalFile() ? ListSource{first.toLocalFile()} : ListSource{{}, data->text(), data->html()};
}

ListSource ListSource::clipboard()
{
    return from(QGuiApplication::clipboard()->mimeData());
}

lists::PageResult ListSource::readPage(const lists::Choices &choices) const
{
    if (path.isEmpty())
        return lists::readPage({{}, text, html}, choices);
    const auto bytes = storage::readListFile(path);
    return bytes ? lists::readPage({*bytes}, choices) : bytes.error();
}

} // namespace widgets

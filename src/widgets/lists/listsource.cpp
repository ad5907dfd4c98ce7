#include "widgets/lists/listsource.h"

#include "lists/reader.h"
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
    return first.isLocalFile() ? ListSource{first.toLocalFile()} : ListSource{{}, data->text()};
}

ListSource ListSource::clipboard()
{
    return from(QGuiApplication::clipboard()->mimeData());
}

lists::ListResult ListSource::read(bool isSwapped) const
{
    if (path.isEmpty())
        return lists::readList(text.toUtf8(), isSwapped);
    const auto bytes = storage::readListFile(path);
    return bytes ? lists::readList(*bytes, isSwapped) : bytes.error();
}

} // namespace widgets

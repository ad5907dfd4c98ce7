#include "widgets/lists/listsource.h"

#include "storage/wordlibrary.h"
#include "validation/lists/reader.h"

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

validation::ListResult ListSource::read(bool isSwapped) const
{
    if (path.isEmpty())
        return validation::readList(text.toUtf8(), isSwapped);
    const auto bytes = storage::readListFile(path);
    return bytes ? validation::readList(*bytes, isSwapped) : bytes.error();
}

} // namespace widgets

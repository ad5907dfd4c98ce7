#include "lists/sources/package.h"

#include <QDir>
#include <QUrl>
#include <minizip/unzip.h>

namespace lists {
namespace {

QBuffer *bufferOf(void *stream)
{
    return static_cast<QBuffer *>(stream);
}

/// Lets minizip read from memory.
zlib_filefunc64_def functionsFor(QBuffer *buffer)
{
    zlib_filefunc64_def functions{};
    functions.opaque = buffer;
    functions.zopen64_file = [](void *opaque, const void *, int) { return opaque; };
    functions.zread_file = [](void *, void *stream, void *data, uLong size) {
        return static_cast<uLong>(
            std::max<qint64>(0, bufferOf(stream)->read(static_cast<char *>(data), static_cast<qint64>(size))));
    };
    functions.ztell64_file = [](void *, void *stream) { return static_cast<ZPOS64_T>(bufferOf(stream)->pos()); };
    functions.zseek64_file = [](void *, void *stream, ZPOS64_T offset, int origin) -> long {
        QBuffer *file = bufferOf(stream);
        const qint64 base = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                            : origin == ZLIB_FILEFUNC_SEEK_CUR ? file->pos()
                                                               : file->size();
        return offset <= static_cast<ZPOS64_T>(file->size() - base) && file->seek(base + static_cast<qint64>(offset))
                   ? 0
                   : -1;
    };
    functions.zclose_file = [](void *, void *) { return 0; };
    functions.zerror_file = [](void *, void *) { return 0; };
    return functions;
}

} // namespace

Package::Package(const QByteArray &bytes)
{
    m_file.setData(bytes);
    m_file.open(QIODevice::ReadOnly);
    zlib_filefunc64_def functions = functionsFor(&m_file);
    m_zip = unzOpen2_64("", &functions);
    if (m_zip == nullptr)
        fail({ListProblem::BrokenArchive});
}

Package::~Package()
{
    unzClose(m_zip);
}

void Package::fail(const ListRefusal &refusal)
{
    if (!m_fault)
        m_fault = refusal;
}

bool Package::has(const QString &part)
{
    constexpr int anyCase = 2;
    return !m_fault && unzLocateFile(m_zip, part.toUtf8().constData(), anyCase) == UNZ_OK;
}

QByteArray Package::unpack(const QString &part)
{
    unz_file_info64 info{};
    if (!has(part) || unzGetCurrentFileInfo64(m_zip, &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
        return {};
    if (info.uncompressed_size > static_cast<ZPOS64_T>(maxUnpackedBytes - m_unpacked)) {
        fail({ListProblem::TooLargeUnpacked});
        return {};
    }
    // No more is unpacked than the archive declares. If that was a lie, the checksum fails.
    QByteArray bytes(static_cast<qsizetype>(info.uncompressed_size), Qt::Uninitialized);
    m_unpacked += bytes.size();
    if (unzOpenCurrentFile(m_zip) != UNZ_OK
        || unzReadCurrentFile(m_zip, bytes.data(), static_cast<unsigned>(bytes.size())) != bytes.size()
        || unzCloseCurrentFile(m_zip) != UNZ_OK)
        fail({ListProblem::BrokenArchive});
    return m_fault ? QByteArray() : bytes;
}

void Package::scan(const QString &part, const std::function<void(Xml &)> &onToken)
{
    QBuffer content;
    content.setData(unpack(part));
    if (content.size() == 0)
        return;
    content.open(QIODevice::ReadOnly);
    Xml xml(&content);
    while (!m_fault && xml.next())
        onToken(xml);
    if (xml.hasError())
        fail({xml.isTooDeep()     ? ListProblem::TooDeep
              : xml.hasEntities() ? ListProblem::XmlEntities
                                  : ListProblem::BrokenArchive});
}

QHash<QString, QString> Package::partsOf(const QString &part)
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    QHash<QString, QString> parts;
    scan(folder + "_rels/" + part.mid(folder.size()) + ".rels", [&](Xml &xml) {
        const QString target =
            xml.isStartElement() ? QUrl::fromPercentEncoding(xml.attribute(u"Target").toUtf8()) : QString();
        for (const QString &key : target.isEmpty()
                                      ? QStringList()
                                      : QStringList{xml.attribute(u"Id"), xml.attribute(u"Type").section(u'/', -1)})
            parts.insert(key, QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target));
    });
    return parts;
}

} // namespace lists

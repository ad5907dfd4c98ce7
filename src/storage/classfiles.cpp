#include "storage/classfiles.h"

#include <QJsonArray>

namespace storage {
namespace {

const QString classPath = QStringLiteral("class.save");

} // namespace

std::vector<classroom::Assignment> ClassFiles::assignments()
{
    std::vector<classroom::Assignment> all;
    const QJsonArray stored = m_folder.read(classPath).value(u"set").toArray();
    for (const QJsonValue one : stored)
        all.push_back({one["list"].toString(), one["player"].toString(), one["group"].toString()});
    return all;
}

void ClassFiles::setAssigned(const classroom::Assignment &assignment, bool isAssigned)
{
    const QJsonObject one{{"list", assignment.listId}, {"player", assignment.playerId}, {"group", assignment.group}};
    m_folder.update(classPath, [one, isAssigned](QJsonObject &stored) {
        const QJsonArray before = stored.value(u"set").toArray();
        QJsonArray after = isAssigned ? QJsonArray{one} : QJsonArray();
        for (const QJsonValue other : before)
            if (other != one)
                after << other;
        stored.insert(u"set", after);
    });
}

QStringList ClassFiles::listsSetFor(const classroom::Player &player)
{
    QStringList ids;
    for (const classroom::Assignment &assignment : assignments())
        if (assignment.isFor(player) && !ids.contains(assignment.listId))
            ids << assignment.listId;
    return ids;
}

} // namespace storage

#include "storage/classfiles.h"

namespace storage {

std::vector<classroom::Assignment> ClassFiles::assignments()
{
    return m_assignments.of(topics::everyone, [](const std::vector<Event> &events) {
        std::vector<classroom::Assignment> all;
        for (const Event &event : events)
            if (event.kind == "set" || event.kind == "unset") {
                const QJsonObject data = event.data();
                const classroom::Assignment one{data["list"].toString(), data["player"].toString(),
                                                data["group"].toString()};
                std::erase(all, one);
                if (event.kind == "set")
                    all.insert(all.begin(), one);
            }
        return all;
    });
}

void ClassFiles::setAssigned(const classroom::Assignment &assignment, bool isAssigned)
{
    m_journals.add(
        topics::classroom,
        Event::of(topics::everyone, isAssigned ? "set" : "unset",
                  {{"list", assignment.listId}, {"player", assignment.playerId}, {"group", assignment.group}}));
}

StoredPin ClassFiles::pin()
{
    // Whoever can write in the folder could delete everything, so this gives them nothing new.
    const QFileInfoList forgotten =
        QDir(m_folder.absolute({})).entryInfoList({QStringLiteral("forgot-pin*")}, QDir::Files | QDir::Dirs);
    if (!forgotten.isEmpty() && !m_journals.isComplete(topics::classroom))
        return {};
    for (const QFileInfo &request : forgotten)
        if (request.isDir() ? QDir().rmdir(request.filePath()) : QFile::remove(request.filePath()))
            setPin({});
    StoredPin pin;
    for (const Event &event : m_journals.eventsOf(topics::classroom, topics::everyone)) {
        const QJsonObject data = event.kind.startsWith("pin") ? event.data() : QJsonObject();
        if (event.kind == "pin")
            pin = {data["salt"].toString(), data["hash"].toString(), !data["unreadable"].toBool()};
        if (event.kind == "pin" || event.kind == "pin-tries")
            pin.tries = {data["wrongTries"].toInt(), data["wrongAt"].toInteger()};
    }
    pin.isKnown = pin.isKnown && (!pin.hash.isEmpty() || m_journals.isComplete(topics::classroom));
    return pin;
}

void ClassFiles::setPin(const StoredPin &pin)
{
    m_journals.add(topics::classroom, Event::of(topics::everyone, "pin", {{"salt", pin.salt}, {"hash", pin.hash}}));
}

void ClassFiles::setPinTries(const classroom::PinTries &tries)
{
    m_journals.add(topics::classroom, Event::of(topics::everyone, "pin-tries",
                                                {{"wrongTries", tries.wrong}, {"wrongAt", tries.lastWrongAt}}));
}

} // namespace storage

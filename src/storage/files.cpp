#include "storage/files.h"

namespace storage {
namespace {

Notice::Subject subjectOf(const QString &path)
{
    using Subject = Notice::Subject;
    if (!path.contains(u'/'))
        return Subject::Settings;
    if (path.startsWith(u"lists/"))
        return Subject::List;
    static const QHash<QString, Subject> parts{{"player.ini", Subject::Statistics},
                                               {"history.jsonl", Subject::History},
                                               {"choices.save", Subject::Choices},
                                               {"decks", Subject::Progress}};
    return parts.value(path.section(u'/', 2, 2), Subject::Game);
}

} // namespace

std::vector<Notice> Files::takeNotices()
{
    std::vector<Notice> notices;
    for (const auto &[damage, path] : folder.takeDamage()) {
        Notice notice{damage, subjectOf(path), {}, QDir::toNativeSeparators(folder.absolute(path))};
        if (notice.subject == Notice::Subject::List)
            notice.owner = folder.read(path).value(u"title").toString();
        else if (notice.subject != Notice::Subject::Settings)
            notice.owner = players.byId(path.section(u'/', 1, 1)).value_or(Player()).name;
        notices.push_back(notice);
    }
    return notices;
}

} // namespace storage

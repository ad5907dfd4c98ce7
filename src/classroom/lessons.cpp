#include "classroom/lessons.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace classroom {

std::vector<Lesson> lessonsFrom(const std::vector<Slip> &slips, words::Dialect dialect)
{
    using Kind = spelling::Mistake::Kind;
    struct Shared {
        const Slip *slip = nullptr;
        QSet<QString> pupils;
    };
    std::map<std::pair<QString, QString>, Shared> different;
    for (const Slip &slip : slips) {
        Shared &shared = different[{slip.entry.word, slip.written}];
        shared.slip = &slip;
        shared.pupils << slip.playerId;
    }
    std::vector<Shared> commonest;
    commonest.reserve(different.size());
    for (const auto &[key, shared] : different)
        commonest.push_back(shared);
    std::ranges::stable_sort(commonest, std::greater(), [](const Shared &shared) { return shared.pupils.size(); });

    std::map<Kind, std::pair<Lesson, QSet<QString>>> kinds;
    for (const auto &[slip, pupils] : commonest) {
        const Kind kind = spelling::mistakeIn(slip->written, slip->entry.word, slip->language, dialect).kind;
        auto &[lesson, all] = kinds[kind];
        lesson.kind = kind;
        lesson.pupils = static_cast<int>(all.unite(pupils).size());
        lesson.written << slip->written;
        lesson.list.language = slip->language;
        if (std::ranges::count(lesson.list.entries, slip->entry.word, &words::Entry::word) == 0)
            lesson.list.entries.push_back(slip->entry);
    }
    std::vector<Lesson> lessons;
    for (const auto &[kind, found] : kinds)
        if (kind != Kind::Right && kind != Kind::Other && found.first.pupils > 1)
            lessons.push_back(found.first);
    std::ranges::stable_sort(lessons, std::greater(), &Lesson::pupils);
    return lessons;
}

} // namespace classroom

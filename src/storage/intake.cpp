#include "storage/intake.h"

#include "validation/input.h"

#include <QHash>

namespace storage {
namespace {

using classroom::Player;

QString takeFreeName(const lists::Pupil &pupil, QSet<QString> &taken)
{
    QString name = pupil.name;
    for (int number = 1; taken.contains(validation::nameKey(name)); ++number) {
        const QString tag = number == 1 && !pupil.className.isEmpty() ? " (" + pupil.className.left(10) + u')'
                                                                      : u' ' + QString::number(std::max(2, number));
        name = pupil.name.left(validation::maxNameLength - tag.size()).trimmed() + tag;
    }
    taken << validation::nameKey(name);
    return name;
}

/// Nothing for a class that is new.
std::optional<QString> classIdOf(const lists::Pupil &pupil, const classroom::School &school)
{
    const classroom::SchoolClass *known = school.named(pupil.className);
    return known != nullptr            ? std::optional(known->id)
           : pupil.className.isEmpty() ? std::optional(QString())
                                       : std::nullopt;
}

/// Those in their own class are found first, so that nobody's place goes to a namesake in another.
std::vector<const Player *> matchesOf(const std::vector<lists::Pupil> &pupils, const std::vector<Player> &players,
                                      const classroom::School &school)
{
    QHash<QString, QList<const Player *>> byName;
    for (const auto name : {&Player::registered, &Player::name})
        for (const Player &player : players)
            byName[validation::nameKey(player.*name)] << &player;
    std::vector<const Player *> matches(pupils.size());
    QSet<const Player *> found;
    for (const bool isInOwnClass : {true, false})
        for (std::size_t row = 0; row < pupils.size(); ++row)
            for (const Player *player : byName.value(validation::nameKey(pupils[row].name)))
                if (matches[row] == nullptr && !found.contains(player)
                    && (!isInOwnClass || classIdOf(pupils[row], school) == player->classId))
                    found << (matches[row] = player);
    return matches;
}

} // namespace

Intake intakeOf(const std::vector<lists::Pupil> &pupils, const std::vector<Player> &players,
                const classroom::School &school)
{
    constexpr int fewestWhoMove = 3;
    const std::vector<const Player *> matches = matchesOf(pupils, players, school);
    QHash<QString, int> sizes;
    QHash<std::pair<QString, QString>, int> together;
    QSet<QString> classIds;
    for (std::size_t row = 0; row < pupils.size(); ++row) {
        ++sizes[pupils[row].className];
        if (matches[row] != nullptr)
            ++together[{pupils[row].className, matches[row]->classId}];
        if (const auto id = classIdOf(pupils[row], school))
            classIds << *id;
    }
    Intake intake;
    QSet<QString> taken;
    for (const Player &player : players)
        taken << validation::nameKey(player.name);
    QSet<QString> staying;
    for (std::size_t row = 0; row < pupils.size(); ++row) {
        const lists::Pupil &pupil = pupils[row];
        const Player *known = matches[row];
        if (known == nullptr) {
            intake.arrivals.push_back({Arrival::Joins, {}, takeFreeName(pupil, taken)});
            continue;
        }
        // A name alone proves nothing, but half a register of the same names does.
        const int classmates = together[{pupil.className, known->classId}];
        const bool isFamiliar = 2 * classmates >= sizes[pupil.className];
        if (isFamiliar && classIdOf(pupil, school) == known->classId)
            intake.arrivals.push_back({Arrival::Stays, known->id});
        else if (isFamiliar && classmates >= fewestWhoMove)
            intake.arrivals.push_back({Arrival::Moves, known->id});
        else
            intake.arrivals.push_back({Arrival::Namesake, known->id, takeFreeName(pupil, taken)});
        if (intake.arrivals.back().kind != Arrival::Namesake)
            staying << known->id;
    }
    std::ranges::copy_if(players, std::back_inserter(intake.leavers), [&](const Player &player) {
        return classIds.contains(player.classId) && !staying.contains(player.id);
    });
    return intake;
}

} // namespace storage

#include "storage/intake.h"

#include "validation/input.h"

#include <QHash>
#include <QRegularExpression>

namespace storage {
namespace {

using classroom::Player;
using Players = QList<const Player *>;

/// The names that are taken, each with its class's.
class Names {
public:
    void add(const QString &name, const QString &className) { m_classes.insert(validation::nameKey(name), className); }

    QString takeFree(const lists::Pupil &pupil)
    {
        const bool isTakenElsewhere =
            !pupil.className.isEmpty()
            && m_classes.value(validation::nameKey(pupil.name)).compare(pupil.className, Qt::CaseInsensitive) != 0;
        QString name = pupil.name;
        for (int number = isTakenElsewhere ? 1 : 2; m_classes.contains(validation::nameKey(name)); ++number) {
            const QString tag = number == 1 ? " (" + pupil.className.left(10) + u')' : u' ' + QString::number(number);
            name = pupil.name.left(validation::maxNameLength - tag.size()).trimmed() + tag;
        }
        add(name, pupil.className);
        return name;
    }

private:
    QHash<QString, QString> m_classes;
};

/// Nothing for a class that is new.
std::optional<QString> classIdOf(const lists::Pupil &pupil, const classroom::School &school)
{
    const classroom::SchoolClass *known = school.named(pupil.className);
    return known != nullptr            ? std::optional(known->id)
           : pupil.className.isEmpty() ? std::optional(QString())
                                       : std::nullopt;
}

/// Who each row of a register may be.
class Matcher {
public:
    Matcher(const std::vector<lists::Pupil> &pupils, const std::vector<Player> &players,
            const classroom::School &school)
        : m_pupils(pupils), m_matches(pupils.size())
    {
        static const QRegularExpression number(QStringLiteral(" \\d+$"));
        QHash<QString, Players> byName;
        for (const Player &player : players)
            for (const QString &key :
                 QSet{validation::nameKey(player.name),
                      validation::nameKey(player.registered.isEmpty() ? QString(player.name).remove(number)
                                                                      : player.registered)})
                byName[key] << &player;
        QMap<std::pair<QString, QString>, QList<std::size_t>> rowsByName;
        for (std::size_t row = 0; row < pupils.size(); ++row)
            rowsByName[{validation::nameKey(pupils[row].name), pupils[row].className}] << row;
        // Those in their own class are found first, so that nobody's place goes to a namesake in another.
        for (const bool isInOwnClass : {true, false})
            for (auto rows = rowsByName.begin(); rows != rowsByName.end(); ++rows) {
                rows->removeIf([this](std::size_t row) { return !m_matches[row].players.isEmpty(); });
                if (rows->isEmpty())
                    continue;
                Players known = byName.value(rows.key().first);
                known.removeIf([&](const Player *player) {
                    return m_found.contains(player)
                           || (isInOwnClass && classIdOf(pupils[rows->front()], school) != player->classId);
                });
                pair(*rows, known);
            }
    }

    struct Match {
        Players players;
        bool isSure = false;
    };

    const Match &of(std::size_t row) const { return m_matches[row]; }

private:
    /// Children of one name are told apart by their groups, or else by their order if none has come or gone.
    void pair(QList<std::size_t> rows, Players known)
    {
        const auto groupOf = [this](std::size_t row) { return m_pupils[row].group; };
        const auto settle = [&](std::size_t row, const Player *player) {
            m_matches[row] = {{player}, true};
            m_found << player;
            rows.removeOne(row);
            known.removeOne(player);
        };
        for (const std::size_t row : QList(rows))
            if (const QString group = groupOf(row); !group.isEmpty() && std::ranges::count(rows, group, groupOf) == 1
                                                    && std::ranges::count(known, group, &Player::group) == 1)
                settle(row, *std::ranges::find(known, group, &Player::group));
        while (!rows.isEmpty() && rows.size() == known.size())
            settle(rows.front(), known.front());
        for (const std::size_t row : std::as_const(rows))
            m_matches[row] = {known};
    }

    const std::vector<lists::Pupil> &m_pupils;
    std::vector<Match> m_matches;
    QSet<const Player *> m_found;
};

} // namespace

Intake intakeOf(const std::vector<lists::Pupil> &pupils, const std::vector<Player> &players,
                const classroom::School &school)
{
    constexpr int fewestWhoMove = 3;
    const Matcher matcher(pupils, players, school);
    QHash<QString, int> sizes;
    QHash<std::pair<QString, QString>, int> together;
    QSet<QString> classIds;
    for (std::size_t row = 0; row < pupils.size(); ++row) {
        ++sizes[pupils[row].className];
        if (matcher.of(row).isSure)
            ++together[{pupils[row].className, matcher.of(row).players.front()->classId}];
        if (const auto id = classIdOf(pupils[row], school))
            classIds << *id;
    }
    Names names;
    for (const Player &player : players)
        names.add(player.name, school.classOf(player).name);
    Intake intake;
    QSet<QString> staying;
    for (std::size_t row = 0; row < pupils.size(); ++row) {
        const lists::Pupil &pupil = pupils[row];
        const auto &[known, isSure] = matcher.of(row);
        Arrival &arrival = intake.arrivals.emplace_back();
        for (const Player *player : known)
            arrival.playerIds << player->id;
        // A name alone proves nothing, but half a register of the same names does.
        const int classmates = isSure ? together[{pupil.className, known.front()->classId}] : 0;
        const bool isFamiliar = 2 * classmates >= sizes[pupil.className];
        arrival.kind = known.isEmpty()                                                    ? Arrival::Joins
                       : isFamiliar && classIdOf(pupil, school) == known.front()->classId ? Arrival::Stays
                       : isFamiliar && classmates >= fewestWhoMove                        ? Arrival::Moves
                                                                                          : Arrival::Namesake;
        if (arrival.kind == Arrival::Joins || arrival.kind == Arrival::Namesake)
            arrival.freeName = names.takeFree(pupil);
        else
            staying << known.front()->id;
    }
    std::ranges::copy_if(players, std::back_inserter(intake.leavers), [&](const Player &player) {
        return classIds.contains(player.classId) && !staying.contains(player.id);
    });
    return intake;
}

} // namespace storage

#pragma once

#include "classroom/marks.h"

#include <array>

namespace classroom {

struct SchoolClass {
    QString id = {}; ///< Empty for the players who are in none.
    QString name = {};
    bool isPutAway = false;
    bool allowsGallows = true;
    bool allowsNetwork = true;
    bool signsIn = false;
    QString signInKey = {}; ///< The pupils' pictures follow from it.
    Week since = 0;         ///< When it last moved up.
    Plan plan = {};

    bool operator==(const SchoolClass &) const = default;
};

/// All that adults have arranged in one data folder.
struct School {
    QMap<QString, SchoolClass> classes;
    QList<Test> tests; ///< Those that are open.
    bool hasPin = false;

    SchoolClass classOf(const Player &player) const { return classes.value(player.classId); }
    /// Null if no class has that name, in any letter case. One that is put away has given its name up.
    const SchoolClass *named(const QString &name) const;
    /// The lists that are planned, but only for later weeks.
    QSet<QString> listsAfter(Week week) const;
    QList<Test> testsIn(const QString &classId) const;
    bool operator==(const School &) const = default;
};

constexpr int signInPictures = 12;
using SignIn = std::array<int, 2>;

/// Two different pictures, in order.
SignIn signInOf(const Player &pupil, const SchoolClass &schoolClass);

} // namespace classroom

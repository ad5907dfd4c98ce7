#pragma once

#include "classroom/school.h"
#include "lists/register.h"

namespace storage {

/// What a register means for one of its pupils.
struct Arrival {
    enum Kind : quint8 {
        Joins,
        Stays,
        Moves,   ///< With most of their class, so it is the same child.
        Namesake ///< Somebody has that name, and only the teacher can tell whether it is this child.
    };

    Kind kind = Joins;
    QStringList playerIds = {}; ///< Of those who have that name already. Only a namesake has several.
    QString freeName = {};      ///< For a new player: the register's name, with the class or a number if that is taken.
};

struct Intake {
    std::vector<Arrival> arrivals;          ///< One for each pupil of the register.
    std::vector<classroom::Player> leavers; ///< Those in its classes whom it does not have, or only as a namesake.
};

Intake intakeOf(const std::vector<lists::Pupil> &pupils, const std::vector<classroom::Player> &players,
                const classroom::School &school);

/// One child to enrol. Without an id, they are new.
struct Enrolment {
    QString name;
    QString group = {};
    QString className = {};
    QString registered = {};
    QString playerId = {};
};

} // namespace storage

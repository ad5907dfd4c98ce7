#pragma once

#include "classroom/reports.h"
#include "storage/classfiles.h"
#include "storage/gamefiles.h"
#include "storage/listfiles.h"
#include "storage/playerfiles.h"
#include "storage/progressfiles.h"
#include "storage/wastebasket.h"

namespace storage {

inline const QString settingsPath = QStringLiteral("settings.ini");

/// A damaged file, as a player would know it.
struct Notice {
    enum class Subject { Settings, List, Statistics, History, Choices, Progress, Game };

    Damage damage;
    Subject subject;
    QString owner; ///< The player's name or the list's title, if it can still be told.
    QString file;
};

/// Everything in the data folder. Only the store's thread uses it.
struct Files {
    explicit Files(const QString &path) : folder(path) {}

    /// Every list that the player has been set or has played, those that are set first.
    std::vector<classroom::ListProgress> progressOf(const classroom::Player &player);
    classroom::ClassReport reportOn(const words::ListSummary &list, const std::vector<classroom::Player> &pupils);
    std::vector<Notice> takeNotices();

    DataFolder folder;
    PlayerFiles players{folder};
    GameFiles games{folder};
    ProgressFiles progress{folder};
    ListFiles lists{folder};
    ClassFiles classes{folder};
    Wastebasket wastebasket{folder};
};

} // namespace storage

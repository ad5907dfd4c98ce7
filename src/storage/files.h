#pragma once

#include "classroom/reports.h"
#include "storage/classfiles.h"
#include "storage/gamefiles.h"
#include "storage/progressfiles.h"
#include "storage/schoolfiles.h"
#include "storage/settingsfile.h"

namespace storage {

/// A damaged file, as a player would know it.
struct Notice {
    enum class Subject { Settings, List, Statistics, Choices, Progress, Game, Class, Journal };

    Damage damage;
    Subject subject;
    QString owner; ///< The player's name or the list's title, if it can still be told.
    QString file;
};

/// Everything in the data folder. Only the store's thread uses it.
struct Files {
    /// It works in the class folder that was chosen from there, if one was and `followsChoice`.
    explicit Files(const Place &place, bool followsChoice = true);

    /// Takes in what other writers have added. True if there is any.
    bool look();
    void hold();
    void flush();
    std::optional<WriteFault> fault() const { return folder.fault() ? folder.fault() : home.fault(); }

    /// This week's, and then those that are set outside the plan, the latest first.
    QStringList listsSetFor(const classroom::Player &player);
    /// The words of the tests that are running in the player's class, as ban keys. Nothing may show them.
    QSet<QString> testedWords(const QString &playerId);
    /// Those, and the words that the player has banned.
    QSet<QString> withheldWords(const QString &playerId)
    {
        return progress.bannedWords(playerId) + testedWords(playerId);
    }
    /// Every list that the player has been set or has played, those that are set first.
    std::vector<classroom::ListProgress> progressOf(const classroom::Player &player);
    classroom::ClassReport reportOn(const words::ListSummary &list, const std::vector<classroom::Player> &pupils);
    std::vector<Notice> takeNotices();

    DataFolder home; ///< It has the settings.
    SettingsFile settings{home};
    std::unique_ptr<DataFolder> classFolder;
    DataFolder &folder = classFolder ? *classFolder : home;
    Journals journals{folder};
    Removals removals{folder, journals};
    PlayerFiles players{folder, journals, removals};
    GameFiles games{folder, journals, players};
    ListFiles lists{journals, removals};
    ProgressFiles progress{journals, players, lists};
    ClassFiles classes{folder, journals};
    SchoolFiles school{folder, journals, removals, players};
};

} // namespace storage

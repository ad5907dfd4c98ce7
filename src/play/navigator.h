#pragma once

#include "play/activity.h"

namespace play {

/// Holds the activities, and knows which of them each page shows to the current player. That is kept for their return.
class Navigator : public QObject {
    Q_OBJECT
public:
    Navigator(storage::Store &store, const storage::PlayerDirectory &players);

    const std::vector<std::unique_ptr<Activity>> &all() const { return m_all; }
    /// The first for each page is its match, which it shows until another is chosen.
    void add(std::unique_ptr<Activity> activity);
    Activity &shown(core::GameKind page) const;
    void show(const Activity &activity);

Q_SIGNALS:
    /// Also when the same one is chosen again.
    void chosen(core::GameKind page);
    void changed();

private:
    storage::Store &m_store;
    const storage::PlayerDirectory &m_players;
    std::vector<std::unique_ptr<Activity>> m_all;
    std::map<core::GameKind, QString> m_shown;
};

} // namespace play

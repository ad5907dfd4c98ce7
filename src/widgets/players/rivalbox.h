#pragma once

#include "widgets/controls/fitlabel.h"
#include "widgets/players/playerlist.h"

#include <QComboBox>

namespace widgets {

/// Picks the second player at this computer, or takes a new one's name.
class RivalBox : public QWidget {
    Q_OBJECT
public:
    explicit RivalBox(QWidget *parent);

    void fill(const storage::PlayerDirectory &players, const QString &chosenId);
    /// Hands on the id of the player, who is added if new and there is no PIN. If the name will not do, `problem` says
    /// why.
    void join(storage::PlayerDirectory &players, FitLabel &problem, const std::function<void(const QString &)> &joined);

Q_SIGNALS:
    /// The id is empty for someone who is not a player yet.
    void picked(const QString &id);

private:
    QComboBox *m_box = new QComboBox(this);
    PlayerList *m_list = new PlayerList(this);
};

} // namespace widgets

#pragma once

#include "match/playroom.h"

#include <QComboBox>

namespace widgets {

/// Picks the second player at this computer, or takes a new one's name.
class RivalBox : public QComboBox {
    Q_OBJECT
public:
    explicit RivalBox(QWidget *parent = nullptr);
    void fill(match::Playroom &room, const QString &chosenId);
    /// The player, who is added if new; or why the name will not do.
    core::Result<storage::Player, QString> join(match::Playroom &room) const;
};

} // namespace widgets

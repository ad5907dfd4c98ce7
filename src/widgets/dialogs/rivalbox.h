#pragma once

#include "match/playroom.h"
#include "widgets/common/fitlabel.h"

#include <QComboBox>

namespace widgets {

/// Picks the second player at this computer, or takes a new one's name.
class RivalBox : public QComboBox {
    Q_OBJECT
public:
    explicit RivalBox(QWidget *parent = nullptr);
    void fill(match::Playroom &room, const QString &chosenId);
    /// The id of the player, who is added if new. If the name will not do, `problem` says why.
    std::optional<QString> join(match::Playroom &room, FitLabel &problem) const;
};

} // namespace widgets

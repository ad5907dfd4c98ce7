#pragma once

#include "app/appmodel.h"
#include "widgets/window/helpdialog.h"
#include "widgets/window/leaf.h"

namespace app {

/// What the window needs to know of one game. Its activities are in activities.h.
struct GameDescriptor {
    using Changed = std::function<void(const QJsonObject &)>;

    widgets::HelpTopic help;
    bool hasSquaredPaper;
    widgets::Leaf *(*makeReview)(AppModel &app, QWidget *parent);
    /// The setup that a host offers at first, and a way to change it.
    QJsonObject (*usualOffer)(AppModel &app);
    void (*changeOffer)(AppModel &app, QWidget *parent, const QJsonObject &offer, const Changed &changed);
};

const GameDescriptor &descriptorOf(core::GameKind game);

} // namespace app

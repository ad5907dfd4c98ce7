#pragma once

#include "app/appmodel.h"
#include "widgets/window/activityview.h"
#include "widgets/window/chooser.h"

namespace app {

/// A model and its view, which several cards may lead to.
struct ActivityType {
    play::Activity &(*model)(AppModel &app);
    widgets::ActivityView *(*view)(AppModel &app, QWidget *parent);
};

/// One card of New game. Its saving and resuming, its option, its scenes and so the monkey's visit follow from this.
struct ActivityRow {
    core::GameKind page;
    QString name;
    ActivityType type;
    std::function<widgets::Chooser::Face(AppModel &)> face; ///< Without it, the name is only an option.
    std::function<void(AppModel &, widgets::Panel &)> panel;
    /// What `--mode NAME` does, with the list of `--words` if there is one. Without it, the name is no option.
    std::function<void(AppModel &, const words::SharedList &)> open = {};
    bool takesList = page == core::GameKind::Hangman;
};

/// In the order of their cards.
const std::vector<ActivityRow> &activityRows();
/// Null if `--mode` does not take that name.
const ActivityRow *rowOfMode(const QString &name);

} // namespace app

#pragma once

#include "play/network/session.h"

class QWidget;

namespace widgets {

/// What a host can offer for each game, and a way to change it.
struct Offers {
    using Changed = std::function<void(const QJsonObject &)>;

    std::map<core::GameKind, QJsonObject> setups;
    std::function<void(core::GameKind, QWidget *parent, const QJsonObject &, const Changed &)> change;
};

/// Hosts at once, and shows the invitation until the game begins. Cancelling stops the hosting.
void showHosting(play::Session &session, storage::Settings &settings, QWidget *parent, core::GameKind game,
                 const Offers &offers);

} // namespace widgets

#pragma once

#include "app/commands.h"
#include "widgets/today/mypage.h"

namespace app {

/// The cards of My page. Each goes on with a game that is under way, and else starts one with the last choices.
class Invitations {
    Q_DECLARE_TR_FUNCTIONS(Invitations)

public:
    Invitations(AppModel &app, Commands &commands) : m_app(app), m_commands(commands) {}

    std::vector<widgets::Invitation> allFor(const play::Overview &overview) const;

private:
    widgets::Invitation toActivity(core::GameKind game, const QString &row, const QString &progress,
                                   const std::function<void()> &start) const;
    widgets::Invitation toMatch(core::GameKind game, const widgets::Chooser::Face &face, const QString &progress,
                                const std::function<void()> &start) const;

    AppModel &m_app;
    Commands &m_commands;
};

} // namespace app

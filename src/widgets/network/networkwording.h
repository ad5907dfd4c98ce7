#pragma once

#include "play/network/conversation.h"
#include "widgets/controls/fitlabel.h"

#include <QCoreApplication>

namespace widgets {

/// Puts the state of network play into words.
class NetworkWording {
    Q_DECLARE_TR_FUNCTIONS(NetworkWording)
public:
    /// What to say instead of the game's own news, when it is cut off or the other side's answers are in doubt.
    static std::optional<Message> of(const play::Match &match);
    static Message outOfStep();
    /// For a state that has an offer.
    static Message invitation(const play::ConversationState &state);
};

} // namespace widgets

#pragma once

#include "match/network/conversation.h"
#include "widgets/controls/fitlabel.h"

#include <QCoreApplication>

namespace widgets {

/// Puts the state of network play into words.
class NetworkNews {
    Q_DECLARE_TR_FUNCTIONS(NetworkNews)
public:
    /// What to say instead of the game's own news, when it is cut off or the other side's answers are in doubt.
    static std::optional<Message> of(const match::Match &match);
    static Message outOfStep();
    /// For a state that has an offer.
    static Message invitation(const match::ConversationState &state);
};

} // namespace widgets

#include "widgets/network/networkwording.h"

#include "widgets/controls/wording.h"

namespace widgets {

std::optional<Message> NetworkWording::of(const play::Match &match)
{
    using Connection = play::Match::Connection;
    const QString &rival = match.occupant(1).name;
    if (!match.isSettled() && match.connection() == Connection::OutOfStep)
        return outOfStep();
    if (!match.isSettled() && match.connection() == Connection::Down)
        return Message{tr("Not connected."), tr("The game goes on from the same move when %1 is back.").arg(rival),
                       true};
    if (match.proof() == play::Proof::False)
        return Message{tr("%1's program gave a false answer.").arg(rival), tr("This game is not recorded as a loss."),
                       true};
    if (match.proof() == play::Proof::Withheld)
        return Message{tr("%1's program did not reveal its secret.").arg(rival),
                       tr("Its answers cannot be checked, so this game is not recorded as a loss."), true};
    if (match.isOver() && !match.isSettled())
        return Message{tr("The game is over."), tr("Checking %1's answers…").arg(rival)};
    return std::nullopt;
}

Message NetworkWording::outOfStep()
{
    return {tr("This game cannot go on."),
            tr("The two computers no longer agree on the moves. Press Leave; it will not count as a loss."), true};
}

Message NetworkWording::invitation(const play::ConversationState &state)
{
    return {tr("%1 invites you to play:").arg(state.rival),
            Wording::of(*state.game) + " · " + Wording::of(*state.game, state.setup)};
}

} // namespace widgets

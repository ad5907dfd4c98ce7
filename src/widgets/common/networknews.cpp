#include "widgets/common/networknews.h"

#include <QCoreApplication>

namespace widgets {
namespace {

class NetworkNews {
    Q_DECLARE_TR_FUNCTIONS(NetworkNews)
public:
    static std::optional<Message> of(const match::Match &match)
    {
        const QString &rival = match.seat(1).name;
        if (!match.isSettled() && !match.isConnected())
            return Message{tr("Not connected."), tr("The game goes on from the same move when %1 is back.").arg(rival),
                           true};
        if (match.proof() == match::Proof::False)
            return Message{tr("%1's program gave a false answer.").arg(rival),
                           tr("This game is not recorded as a loss."), true};
        if (match.proof() == match::Proof::Withheld)
            return Message{tr("%1's program did not reveal its secret.").arg(rival),
                           tr("Its answers cannot be checked, so this game is not recorded as a loss."), true};
        if (match.isOver() && !match.isSettled())
            return Message{tr("The game is over."), tr("Checking %1's answers…").arg(rival)};
        return std::nullopt;
    }
};

} // namespace

std::optional<Message> networkNews(const match::Match &match)
{
    return match.isRemote() ? NetworkNews::of(match) : std::nullopt;
}

} // namespace widgets

#include "widgets/window/playersmenu.h"

#include "widgets/common/dialog.h"

#include <QActionGroup>
#include <QMenu>

namespace widgets {
namespace {

/// Everyone by name, or those who played last if there are too many.
std::vector<storage::Player> playersToList(match::Playroom &room)
{
    constexpr std::size_t mostListed = 12;
    std::vector<storage::Player> players = room.players();
    if (players.size() > mostListed) {
        std::ranges::stable_sort(players, std::greater(), &storage::Player::lastPlayed);
        players.resize(mostListed);
    }
    return players;
}

} // namespace

void listPlayersIn(QMenu *menu, match::Playroom &room)
{
    auto *listed = new QActionGroup(menu);
    QAction *divider = menu->insertSeparator(menu->actions().value(0));
    QObject::connect(menu, &QMenu::aboutToShow, listed, [menu, listed, divider, &room] {
        qDeleteAll(listed->actions());
        for (const storage::Player &player : playersToList(room)) {
            QAction *action = listed->addAction(withoutMnemonics(player.name));
            action->setCheckable(true);
            action->setChecked(player.id == room.player().id);
            QObject::connect(action, &QAction::triggered, &room, [&room, id = player.id] { room.switchTo(id); });
        }
        menu->insertActions(divider, listed->actions());
    });
}

} // namespace widgets

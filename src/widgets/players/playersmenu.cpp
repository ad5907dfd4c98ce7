#include "widgets/players/playersmenu.h"

#include "widgets/controls/dialog.h"

#include <QActionGroup>
#include <QMenu>

namespace widgets {
namespace {

/// Everyone by name, or those who played last if there are too many.
std::vector<const classroom::Player *> playersToList(const std::vector<classroom::Player> &all)
{
    constexpr std::size_t mostListed = 12;
    std::vector<const classroom::Player *> listed;
    listed.reserve(all.size());
    for (const classroom::Player &player : all)
        listed.push_back(&player);
    if (listed.size() > mostListed) {
        std::ranges::stable_sort(listed, std::greater(), &classroom::Player::lastPlayed);
        listed.resize(mostListed);
    }
    return listed;
}

} // namespace

void listPlayersIn(QMenu *menu, storage::PlayerDirectory &players, const std::function<void(const QString &)> &choose)
{
    auto *listed = new QActionGroup(menu);
    QAction *divider = menu->insertSeparator(menu->actions().value(0));
    QObject::connect(menu, &QMenu::aboutToShow, listed, [menu, listed, divider, choose, &players] {
        qDeleteAll(listed->actions());
        for (const classroom::Player *player : playersToList(players.all())) {
            QAction *action = listed->addAction(withoutMnemonics(player->name));
            action->setCheckable(true);
            action->setChecked(player->id == players.current().id);
            QObject::connect(action, &QAction::triggered, &players, [choose, id = player->id] { choose(id); });
        }
        menu->insertActions(divider, listed->actions());
    });
}

} // namespace widgets

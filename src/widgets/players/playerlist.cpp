#include "widgets/players/playerlist.h"

#include "widgets/controls/dialog.h"

#include <QComboBox>
#include <QCoreApplication>

namespace widgets {

bool PlayerList::fill(const std::vector<classroom::Player> &players, const QString &exceptId)
{
    QStringList ids;
    QStringList names;
    for (const classroom::Player &player : players)
        if (player.id != exceptId) {
            ids << player.id;
            names << player.name;
        }
    if (std::exchange(m_ids, ids) == ids && names == stringList())
        return false;
    setStringList(names);
    return true;
}

QVariant PlayerList::data(const QModelIndex &index, int role) const
{
    return role == Qt::UserRole ? m_ids.value(index.row()) : QStringListModel::data(index, role);
}

QString nameOfClass(const classroom::SchoolClass &schoolClass)
{
    return schoolClass.name.isEmpty() ? QCoreApplication::translate("Classes", "Other players")
           : schoolClass.isPutAway    ? QCoreApplication::translate("Classes", "%1 (put away)").arg(schoolClass.name)
                                      : schoolClass.name;
}

void offerClasses(QComboBox *box, const storage::PlayerDirectory &players, const QString &chosenId, bool hasPutAway)
{
    QStringList names;
    QStringList ids;
    for (const classroom::SchoolClass &each : players.classes())
        if (hasPutAway || !each.isPutAway) {
            names << nameOfClass(each);
            ids << each.id;
        }
    refill(box, names, ids);
    selectData(box, chosenId);
    box->setVisible(ids.size() > 1);
}

void listPlayersIn(QComboBox *box, storage::PlayerDirectory &players)
{
    auto *list = new PlayerList(box);
    box->setModel(list);
    const auto fill = [box, list, &players] {
        const QString chosen = box->count() > 0 ? box->currentData().toString() : players.current().id;
        if (list->fill(players.all()))
            box->setCurrentIndex(list->rowOf(chosen));
    };
    QObject::connect(&players, &storage::PlayerDirectory::changed, box, fill);
    fill();
    players.refresh();
}

} // namespace widgets

#pragma once

#include "storage/playerdirectory.h"

#include <QStringListModel>

class QComboBox;

namespace widgets {

/// The players' names for a list or a combo box, with each one's id as its data.
class PlayerList : public QStringListModel {
public:
    explicit PlayerList(QObject *parent) : QStringListModel(parent) {}

    /// False if nothing changed, and so the selection still stands.
    bool fill(const std::vector<classroom::Player> &players, const QString &exceptId = {});
    int rowOf(const QString &id) const { return static_cast<int>(std::max<qsizetype>(0, m_ids.indexOf(id))); }

    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &) const override { return Qt::ItemIsEnabled | Qt::ItemIsSelectable; }

private:
    QStringList m_ids;
};

QString nameOfClass(const classroom::SchoolClass &schoolClass);
/// Fills it with the classes, and hides it unless there is a choice.
void offerClasses(QComboBox *box, const storage::PlayerDirectory &players, const QString &chosenId, bool hasPutAway);

/// Keeps a combo box filled with the players, at first on the current one.
void listPlayersIn(QComboBox *box, storage::PlayerDirectory &players);

} // namespace widgets

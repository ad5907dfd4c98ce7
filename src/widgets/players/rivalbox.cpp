#include "widgets/players/rivalbox.h"

#include "play/record.h"
#include "widgets/controls/wording.h"
#include "widgets/players/signin.h"
#include <QFormLayout>

namespace widgets {

RivalBox::RivalBox(QWidget *parent) : QWidget(parent)
{
    auto *row = new QFormLayout(this);
    row->setContentsMargins({});
    row->addRow(tr("Second &player"), m_box);
    m_box->setObjectName(QStringLiteral("rival"));
    m_box->setModel(m_list);
    m_box->setEditable(true);
    m_box->setInsertPolicy(QComboBox::NoInsert);
    m_box->setCompleter(nullptr);
    m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_box->setMinimumContentsLength(8);
    connect(m_box, &QComboBox::currentTextChanged, this, [this](const QString &name) {
        if (const int row = m_box->findText(name, Qt::MatchFixedString); row >= 0)
            Q_EMIT picked(m_box->itemData(row).toString());
    });
}

void RivalBox::fill(const storage::PlayerDirectory &players, const QString &chosenId)
{
    m_list->fill(players.pupilsOf(players.current().classId), players.current().id);
    m_box->setCurrentIndex(m_list->rowOf(chosenId));
    // Nobody's record is touched unless they were picked.
    if (m_box->findData(chosenId) < 0)
        m_box->setEditText(tr("Player 2"));
    Q_EMIT picked(players.byId(chosenId) != nullptr ? chosenId : QString());
}

void RivalBox::join(storage::PlayerDirectory &players, FitLabel &problem,
                    const std::function<void(const QString &)> &joined)
{
    const auto named = validation::rivalName(m_box->currentText(), players.current().name);
    if (!named)
        return problem.warn(Wording::of(named.error()));
    // With a PIN, only an adult adds a player, and in a class no made-up name is shown at all.
    if (players.newName(*named) && players.school().hasPin && !players.current().classId.isEmpty()
        && *named != tr("Player 2"))
        return problem.warn(tr("Nobody in your class has that name. Pick one from the list."));
    if (players.newName(*named) && (players.school().hasPin || *named == tr("Player 2")))
        return joined(play::guestPrefix + *named);
    players.add(*named).then(this, [this, &players, joined](const classroom::Player &rival) {
        whenSignedIn(players, rival.id, this, [joined, id = rival.id] { joined(id); });
    });
}

} // namespace widgets

#include "widgets/wordships/shipspanel.h"

#include "core/count.h"
#include "widgets/battleship/remarks.h"
#include "widgets/controls/wording.h"
#include "widgets/hangman/listbox.h"
#include "widgets/players/rivalbox.h"
#include <QFileInfo>

namespace widgets {

using battleship::Level;

QString ShipsPanel::about(Level level)
{
    switch (level) {
    case Level::Cadet: return tr("Needs every letter");
    case Level::Mate: return tr("Needs a few");
    case Level::Captain: return tr("Needs very few");
    case Level::Admiral: return tr("Needs just one");
    }
    return {};
}

void ShipsPanel::fill(Panel &panel, play::ShipsController &ships, storage::PlayerDirectory &players,
                      const storage::ListLibrary &lists)
{
    const int afterLevels = core::countOf(core::valuesOf<Level>());
    panel.addHeading(tr("Which words?"));
    auto *own = panel.add<ListBox>("lists");
    CardGroup *rivals = panel.addCards("rivals", tr("Against whom?"), 3);
    for (const Level level : core::valuesOf<Level>())
        rivals->setCard(level, nameOf(level), Wording::of(level), about(level),
                        portraitOf(Remarks::sailorFor(level), Mood::Calm));
    const PictureCard *person =
        rivals->setCard(afterLevels, "together", tr("Two players"), tr("A list each"), friendsPicture());
    auto *second = panel.add<RivalBox>("rivalRow");
    auto *theirs = panel.add<ListBox>("secondLists");
    theirs->setSpokenName(tr("The second player's word list"));
    for (QWidget *part : std::initializer_list<QWidget *>{second, theirs}) {
        part->setEnabled(false);
        QObject::connect(person, &PictureCard::toggled, part, &QWidget::setEnabled);
    }
    rivals->choose(Level::Mate);
    const auto offerListOf = [&ships, &lists](const QString &playerId, ListBox *box) {
        ships.fetchChoices(playerId).then(box, [&ships, &lists, box](const play::ShipsSetup &setup) {
            box->fill(lists, ships.language(), {setup.listIds[0], QFileInfo(setup.listIds[0]).completeBaseName(), {}});
        });
    };
    offerListOf(players.current().id, own);
    QObject::connect(second, &RivalBox::picked, theirs,
                     [offerListOf, theirs](const QString &id) { offerListOf(id, theirs); });
    ships.fetchChoices(players.current().id)
        .then(rivals, [&players, rivals, second, afterLevels](const play::ShipsSetup &last) {
            rivals->choose(last.secondPlayerId.isEmpty() ? static_cast<int>(last.level) : afterLevels);
            second->fill(players, last.secondPlayerId);
        });
    panel.explain(tr("The ships are words. Hit one, then spell it to take it and fire again."));
    ships.fetchIsUnderWay().then(&panel, [&panel](bool isUnderWay) {
        panel.problem().setDetail(isUnderWay ? tr("The game in progress will be called off.") : QString());
    });
    panel.start = [=, &panel, &ships, &players] {
        if (!person->isChecked())
            return ships.start({{own->chosen().id}, rivals->chosen<Level>()});
        second->join(players, panel.problem(), [=, &ships](const QString &id) {
            ships.start({{own->chosen().id, theirs->chosen().id}, Level::Mate, id});
        });
    };
}

} // namespace widgets

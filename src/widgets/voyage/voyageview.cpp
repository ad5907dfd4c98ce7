#include "widgets/voyage/voyageview.h"

#include "ui_voyageview.h"
#include "widgets/battleship/remarks.h"
#include "widgets/controls/clickguard.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/form.h"
#include "widgets/controls/wording.h"
#include "widgets/look/icons.h"
#include "widgets/puzzle/puzzleboard.h"
#include "widgets/puzzle/puzzlewording.h"
#include "widgets/voyage/voyagewording.h"

namespace widgets {
namespace {

class VoyageView : public ActivityView {
    Q_DECLARE_TR_FUNCTIONS(VoyageView)

public:
    VoyageView(play::VoyageController &voyage, QWidget *parent)
        : ActivityView(voyage, parent), m_voyage(voyage), m_feats(voyage.feats())
    {
        m_ui.setupUi(this);
        letEnterPressButtons(this);
        ignoreRepeatedClick(m_ui.sail);
        for (FitLabel *label : {m_ui.idea, m_ui.goal1, m_ui.goal2, m_ui.goal3})
            label->setMuted(false);
        for (PictureLabel *picture : findChildren<PictureLabel *>())
            picture->markAsTelling();
        for (PictureLabel *star : {m_ui.star1, m_ui.star2, m_ui.star3})
            star->setPicture(starPicture(true));
        connect(m_ui.map, &VoyageMap::chosen, this, [this](int stage) { choose(stage); });
        connect(m_ui.sail, &QPushButton::clicked, this, [this] { restart(); });
        connect(&m_feats, &play::Feats::changed, this, [this] { refresh(); });
        refresh();
    }

    void takeFocus() override
    {
        m_ui.sail->isEnabled() && !m_ui.sail->isHidden() ? m_ui.sail->setFocus() : m_ui.map->focusCurrent();
    }

    void restart() override
    {
        if (!m_feats.isOpen(m_stage))
            return;
        m_voyage.sailTo(m_stage);
    }

private:
    void refresh() override
    {
        int stage = 1;
        while (stage < battleship::stageCount && m_feats.isOpen(stage + 1))
            ++stage;
        choose(stage);
        if (m_feats.stagesPassed() == battleship::stageCount)
            celebrate();
    }

    void celebrate()
    {
        showStageParts(false);
        m_ui.name->setText(tr("You sailed the whole voyage!"));
        m_ui.island->setPicture(homecomingPicture());
        m_ui.idea->report({m_feats.stars() == 3 * battleship::stageCount
                               ? tr("Every star is yours, and the whole crew salutes you.")
                               : tr("The whole crew salutes you. Pick any island to win its other stars.")});
    }

    void showStageParts(bool isShown)
    {
        if (!isShown && m_ui.sail->hasFocus())
            m_ui.map->focusCurrent();
        for (QWidget *part : std::initializer_list<QWidget *>{m_ui.rival, m_ui.star1, m_ui.star2, m_ui.star3,
                                                              m_ui.goal1, m_ui.goal2, m_ui.goal3, m_ui.note, m_ui.sail})
            part->setVisible(isShown);
    }

    void choose(int number)
    {
        const battleship::Stage &stage = battleship::stageNumbered(number);
        showStageParts(true);
        m_stage = number;
        m_ui.map->display(m_feats, number);
        m_ui.total->setText(tr("%1 of %2 stars").arg(m_feats.stars()).arg(3 * battleship::stageCount));
        m_ui.name->setText(VoyageWording::nameOf(number));
        m_ui.island->setPicture(islandPicture(number));
        m_ui.rival->setPicture(stage.puzzle ? puzzlePicture(stage.puzzle->size)
                                            : portraitOf(Remarks::sailorFor(stage.level), Mood::Calm));
        m_ui.idea->report({VoyageWording::ideaOf(number)});
        m_ui.goal1->setDetail(VoyageWording::of(stage.goals[0]));
        m_ui.goal2->setDetail(VoyageWording::of(stage.goals[1]));
        m_ui.goal3->setDetail(VoyageWording::of(stage.goals[2]));
        m_ui.note->setDetail(!m_feats.isOpen(number) ? tr("Pass %1 first.").arg(VoyageWording::nameOf(number - 1))
                             : stage.puzzle
                                 ? PuzzleWording::kindOf(stage.puzzle->size, stage.puzzle->grade)
                                 : Wording::of(stage.level) + QStringLiteral(" · %1×%1 · ").arg(stage.rules.size)
                                       + tr("Losing costs nothing."));
        m_ui.sail->setEnabled(m_feats.isOpen(number));
    }

    Ui::VoyageView m_ui{};
    play::VoyageController &m_voyage;
    const play::Feats &m_feats;
    int m_stage = 1;
};

} // namespace

ActivityView *makeVoyageView(play::VoyageController &voyage, QWidget *parent)
{
    return new VoyageView(voyage, parent);
}

} // namespace widgets

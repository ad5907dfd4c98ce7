#pragma once

#include "widgets/battleship/fleetarranger.h"
#include "widgets/common/page.h"

namespace Ui {
class BattleshipPage;
}

namespace widgets {

class BoardPanel;

class BattleshipPage : public Page {
    Q_OBJECT
public:
    BattleshipPage(match::Playroom &room, QWidget *parent);
    ~BattleshipPage() override;

    void takeFocus() override;
    void type(const QString &text) override;

private:
    void showMatch(bool isNew) override;
    void retranslate() override;
    void connectControls();
    void showBoard(int owner);
    void showControls();
    void showHint();
    void playEffects();
    void aim(const BoardPanel *panel, battleship::Cell cell);
    void fireTyped();
    /// Null for the moment between two matches.
    match::BattleshipMatch *match() const { return room().battleship().match(); }
    BoardPanel *panelOf(int owner) const;
    BoardPanel *targetPanel() const;

    std::unique_ptr<Ui::BattleshipPage> m_ui;
    FleetArranger m_arranger;
    match::Thinker m_coach;
    std::optional<battleship::CellMap> m_chances;
    /// The number of volleys for which the hint was asked, and for which the effects were played.
    std::optional<std::size_t> m_hintedVolleys;
    std::size_t m_shownVolleys = 0;
    const QWidget *m_wantedFocus = nullptr;
};

} // namespace widgets

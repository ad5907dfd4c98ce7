#pragma once

#include "widgets/battleship/fleetarranger.h"
#include "widgets/window/page.h"

namespace Ui {
class BattleshipPage;
}

namespace widgets {

class BoardPanel;

class BattleshipPage : public Page {
    Q_OBJECT
public:
    BattleshipPage(match::BattleshipController &controller, match::Session &session, QWidget *parent);
    ~BattleshipPage() override;

    void takeFocus() override;

private:
    void takeTyped(const QString &text) override;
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
    match::BattleshipMatch *match() const { return m_battleship.match(); }
    BoardPanel *panelOf(int owner) const;
    BoardPanel *targetPanel() const;

    match::BattleshipController &m_battleship;
    std::unique_ptr<Ui::BattleshipPage> m_ui;
    FleetArranger m_arranger;
    match::BackgroundJob m_coach;
    std::optional<battleship::CellMap> m_chances;
    /// The number of volleys for which the hint was asked, and for which the effects were played.
    std::optional<std::size_t> m_hintedVolleys;
    std::size_t m_shownVolleys = 0;
    const QWidget *m_wantedFocus = nullptr;
};

} // namespace widgets

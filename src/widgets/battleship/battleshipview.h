#pragma once

#include "widgets/battleship/fleetarranger.h"
#include "widgets/battleship/shotplayer.h"
#include "widgets/window/matchview.h"

namespace Ui {
class BattleshipView;
}

namespace widgets {

class BoardPanel;

class BattleshipView : public MatchView {
    Q_OBJECT
public:
    BattleshipView(play::BattleshipController &controller, play::Session &session, QWidget *parent);
    ~BattleshipView() override;

private:
    void focusGame() override;
    void takeTyped(const QString &text) override;
    void showMatch(bool isNew) override;
    Outcome outcome() const override;
    QRect resultPlace(bool isAside) const override;
    void arrangeForType() override;
    bool isStillShowingMoves() const override { return m_shots.isPlaying(); }

    void connectControls();
    void showBoard(int owner);
    void showLanded();
    void showControls();
    void toggleHint();
    void showHint();
    void judge();
    bool isInPlay() const;
    /// Whose turn it is, a salvo's shells or a stage's scenery.
    Picture cornerOf(const BoardPanel *panel) const;
    void aim(const BoardPanel *panel, battleship::Cell cell);
    void fireTyped();
    /// Null for the moment between two matches.
    play::BattleshipMatch *match() const { return m_battleship.match(); }
    BoardPanel *panelOf(int owner) const;
    BoardPanel *targetPanel() const;

    play::BattleshipController &m_battleship;
    std::unique_ptr<Ui::BattleshipView> m_ui;
    FleetArranger m_arranger;
    ShotPlayer m_shots;
    play::BackgroundJob m_coach;
    play::BackgroundJob m_judging;
    /// Of a stage or a finished game, after so many volleys.
    battleship::Coaching m_coaching;
    std::optional<std::size_t> m_judged;
    bool m_isTyping = false;
    std::optional<battleship::CellMap> m_chances;
    /// The number of volleys for which the hint was asked.
    std::optional<std::size_t> m_hintedVolleys;
    /// Which seats have been told what a hint costs.
    std::array<bool, 2> m_knowsHintsPrice{};
    int m_shownViewer = 0;
    const QWidget *m_wantedFocus = nullptr;
};

} // namespace widgets

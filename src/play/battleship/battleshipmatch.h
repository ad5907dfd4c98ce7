#pragma once

#include "play/battleship/battlerecord.h"
#include "play/match.h"

#include <deque>
#include <future>

namespace play {

class BattleshipMatch : public Match {
    Q_OBJECT
public:
    explicit BattleshipMatch(BattleRecord record, Timing timing = {});

    const BattleRecord &record() const override { return m_record; }
    const BattleshipSetup &setup() const { return m_record.setup; }
    const battleship::Game &game() const { return m_record.game; }
    const std::vector<battleship::Cell> &marked() const { return m_record.marked; }
    /// The seat whose fleet is on the left of the page.
    int viewer() const { return m_viewer; }
    /// Whether two people look at the screen together, so that each grid is a target in turn.
    bool isSideBySide() const { return rulesOf(setup().opponent).hidesBoth() && areBothReady(); }
    /// A fleet, only while whoever is at the screen may see it.
    std::optional<battleship::Fleet> visibleFleet(int seat) const;
    /// The seat that must come to the screen before anything more is shown.
    std::optional<int> awaitedAtScreen() const;
    bool canArrange() const;
    /// Whether the viewer has yet to say that their fleet is ready.
    bool needsReady() const;
    bool areBothReady() const { return m_record.ready[0] && m_record.ready[1]; }
    /// Whether it is the turn of the person at the screen.
    validation::Accepted checkMayFire() const;
    /// A remote rival could not see it being used.
    bool allowsHints() const { return !isRemote(); }
    int seatAtScreen() const override { return isSideBySide() ? game().turn() : m_viewer; }
    bool canGiveUp() const override { return Match::canGiveUp() && !awaitedAtScreen(); }

    /// The computer plays once it is told the earlier fleets of seat 0, oldest first, which the Admiral learns from.
    void seatComputer(const std::shared_future<std::vector<battleship::Fleet>> &pastFleets);
    std::optional<battleship::FleetError> moveShip(int index, const battleship::Ship &ship);
    void shuffleFleet();
    /// The fleet is ready, or the awaited player has come to the screen.
    void confirm();
    /// Fires at the cell; under salvo rules, marks or unmarks it. During the computer's turn it hurries that, and is
    /// played afterwards.
    validation::Accepted aim(battleship::Cell cell);
    validation::Accepted fireMarked();
    void noteHint();
    /// A pencil note of the person at the screen, which means whatever they like.
    void toggleNote(battleship::Cell cell);

private:
    Record &editRecord() override { return m_record; }
    bool apply(int seat, const net::Move &move, bool hasCrossed) override;
    void advance() override;
    void resign(int seat) override;
    bool withdrawOwnResignation() override;
    bool rivalResignsFirst() const override { return game().starter() == 1; }
    net::Reveal ownSecret() const override;
    bool acceptSecret(const net::Reveal &reveal) override;

    validation::Accepted mark(battleship::Cell cell);
    bool applyFire(int seat, const net::Fire &fire);
    bool applyAnswer(const std::vector<battleship::Shot> &shots, bool hasCrossed);
    void answerMarked();
    void placeComputerFleet();
    int computerPauseMs() const;

    BattleRecord m_record;
    int m_viewer = 0;
    bool m_isCovered = true; ///< Whoever starts or reopens the game may not be the one whose turn it is.
    std::deque<battleship::Cell> m_aimedAhead;
    BackgroundJob m_placing;
};

} // namespace play

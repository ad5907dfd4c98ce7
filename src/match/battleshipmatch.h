#pragma once

#include "match/battleshipformat.h"
#include "match/match.h"

namespace match {

class BattleshipMatch : public Match {
    Q_OBJECT
public:
    /// The setup's rules must allow a fleet.
    BattleshipMatch(const BattleshipSetup &setup, Seats seats, int starter, quint64 seed, Timing timing = {});
    /// Replays a record through the rules; null if it breaks them.
    static std::unique_ptr<BattleshipMatch> restore(const QJsonObject &record, Timing timing = {});

    const BattleshipSetup &setup() const { return m_setup; }
    const battleship::Game &game() const { return m_game; }
    /// The seat whose fleet is on the left of the page.
    int viewer() const { return m_viewer; }
    /// A fleet, only while whoever is at the screen may see it.
    std::optional<battleship::Fleet> visibleFleet(int seat) const;
    /// The seat that must come to the screen before anything more is shown.
    std::optional<int> awaitedAtScreen() const;
    bool canArrange() const;
    /// Whether the viewer has yet to say that their fleet is ready.
    bool needsReady() const;
    bool areBothReady() const { return m_ready[0] && m_ready[1]; }
    /// Why the person at the screen cannot fire now.
    Verdict whyNoShot() const;
    /// The cells marked for a salvo, or fired at and not yet answered.
    const std::vector<battleship::Cell> &marked() const { return m_marked; }
    bool wasHinted(int seat) const { return m_hinted.at(seat); }
    bool hasBegun() const override { return !m_game.volleys().empty(); }

    std::optional<battleship::FleetError> moveShip(int index, const battleship::Ship &ship);
    void shuffleFleet();
    /// The fleet is ready, or the awaited player has come to the screen.
    void confirm();
    /// Fires at the cell; under salvo rules, marks or unmarks it.
    Verdict aim(battleship::Cell cell);
    Verdict fireMarked();
    void noteHint();
    void giveUp() override;
    /// The earlier fleets of seat 0, for the Admiral to learn from.
    void setPastFleets(std::vector<battleship::Fleet> fleets) { m_pastFleets = std::move(fleets); }

private:
    bool isDecided() const override { return m_game.winner().has_value(); }
    std::optional<storage::GameResult> outcomeFor(int seat) const override;
    QJsonObject gameRecord() const override;
    void advance() override;
    bool receiveMove(const QString &type, const QJsonObject &message) override;
    QJsonObject ownSecret() const override;
    bool acceptSecret(const QJsonObject &reveal) override;

    bool replay(const QJsonObject &record);
    void answerMarked();
    void letComputerFire();
    bool receiveAnswer(const QJsonValue &json);

    BattleshipSetup m_setup;
    battleship::Game m_game;
    std::array<battleship::Fleet, 2> m_fleets; ///< Empty while unknown here.
    std::array<bool, 2> m_ready{};
    std::array<bool, 2> m_hinted{};
    std::vector<battleship::Cell> m_marked;
    bool m_isFired = false;
    int m_viewer = 0;
    bool m_isCovered = false;
    quint64 m_shuffles = 0;
    std::vector<battleship::Fleet> m_pastFleets;
    std::shared_ptr<const battleship::Habits> m_habits;
};

} // namespace match

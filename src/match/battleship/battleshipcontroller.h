#pragma once

#include "match/battleship/battleshipmatch.h"
#include "match/matchcontroller.h"

namespace match {

class BattleshipController : public MatchController {
    Q_OBJECT
public:
    BattleshipController(storage::Store &store, storage::PlayerDirectory &players, quint64 seed, Timing timing = {});

    BattleshipMatch *match() const { return static_cast<BattleshipMatch *>(current()); }
    const BattleshipSetup &choices() const { return m_choices; }
    /// The setup's rules must allow a fleet. A game that is under way counts as given up.
    void newGame(const BattleshipSetup &setup);
    void playAgain() override;
    /// Goes on with a saved game against the computer if there is one, and else starts one.
    void openAgainstComputer();

private:
    void loadChoices(const QJsonObject &choices) override;
    void prepare(Match &match, bool isHost) override;
    void begin(Series series);

    core::Random m_random;
    BattleshipSetup m_choices;
};

} // namespace match

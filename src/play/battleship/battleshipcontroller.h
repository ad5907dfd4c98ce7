#pragma once

#include "play/battleship/battleshipmatch.h"
#include "play/feats.h"
#include "play/matchcontroller.h"
#include <list>

namespace play {

class BattleshipController : public MatchController {
    Q_OBJECT
public:
    explicit BattleshipController(Services &services);

    BattleshipMatch *match() const { return static_cast<BattleshipMatch *>(current()); }
    const BattleshipSetup &choices() const { return m_choices; }
    QString card() const override;
    /// The setup's rules must allow a fleet. A game that is under way counts as given up.
    void newGame(const BattleshipSetup &setup);
    /// After a stage that was passed, it shows the map instead.
    void playAgain() override;
    /// Goes on with that stage's battle if it is under way. Any other game waits, saved.
    void sailTo(int stage);
    /// Likewise for a game that is no stage, or else one with the last choices.
    void openOrdinary();
    /// Goes on with a saved game against the computer if there is one, and else starts one.
    void openAgainstComputer();

private:
    void loadChoices(const QJsonObject &choices) override;
    void prepare(Match &match, bool isHost) override;
    void conclude(const Record &record, const std::function<void()> &done) override;
    void goOn(int stage, const std::function<void()> &otherwise);
    void begin(const BattleshipSetup &choices, Series series);

    core::Random m_random;
    BattleshipSetup m_choices;
    /// Each judges a finished stage, whatever is played meanwhile.
    std::list<BackgroundJob> m_judges;
    QString m_passedId;
};

} // namespace play

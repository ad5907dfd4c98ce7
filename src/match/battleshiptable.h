#pragma once

#include "match/battleshipmatch.h"
#include "match/table.h"

namespace match {

class BattleshipTable : public Table {
    Q_OBJECT
public:
    BattleshipTable(storage::Store &store, quint64 seed, Timing timing = {});

    BattleshipMatch *match() const { return static_cast<BattleshipMatch *>(current()); }
    const BattleshipSetup &choices() const { return m_choices; }
    /// The setup's rules must allow a fleet.
    void newGame(const BattleshipSetup &setup);

    void playAgain() override;
    std::unique_ptr<Match> restore(const QJsonObject &record) override;
    bool isValidOffer(const QJsonObject &setup) const override;
    std::unique_ptr<Match> remoteMatch(const QJsonObject &setup, const QString &rival, int starter) override;

private:
    void loadChoices(const QJsonObject &choices) override;
    void prepare(Match &match) override;

    BattleshipSetup m_choices;
};

} // namespace match

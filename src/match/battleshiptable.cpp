#include "match/battleshiptable.h"

#include <QRandomGenerator>

namespace match {

BattleshipTable::BattleshipTable(storage::Store &store, quint64 seed, Timing timing)
    : Table(store, storage::GameKind::Battleship, seed, std::move(timing))
{
}

void BattleshipTable::loadChoices(const QJsonObject &choices)
{
    m_choices = BattleshipSetup::from(choices).value_or(BattleshipSetup());
}

void BattleshipTable::newGame(const BattleshipSetup &setup)
{
    m_choices = setup;
    rememberChoices(setup.toJson());
    playAgain();
}

void BattleshipTable::playAgain()
{
    BattleshipSetup setup = m_choices;
    const Seats seats = seatsWith(setup.opponent == Opponent::Computer ? QString() : setup.secondPlayerId);
    if (seats[1].kind == SeatKind::Computer)
        setup.opponent = Opponent::Computer;
    adopt(std::make_unique<BattleshipMatch>(setup, seats, 0, random().next(), timing()));
}

std::unique_ptr<Match> BattleshipTable::restore(const QJsonObject &record)
{
    return BattleshipMatch::restore(record, timing());
}

bool BattleshipTable::isValidOffer(const QJsonObject &setup) const
{
    return BattleshipSetup::from(setup).has_value();
}

std::unique_ptr<Match> BattleshipTable::remoteMatch(const QJsonObject &setup, const QString &rival, int starter)
{
    const BattleshipSetup offered{
        BattleshipSetup::from(setup).value_or(BattleshipSetup()).rules, Opponent::Remote, {}, {}};
    // Never from the table's own sequence, which a rival could work out from a fleet that was revealed.
    return std::make_unique<BattleshipMatch>(offered, seatsWithRemote(rival), starter,
                                             QRandomGenerator::system()->generate64(), timing());
}

void BattleshipTable::prepare(Match &match)
{
    auto &game = static_cast<BattleshipMatch &>(match);
    if (game.setup().opponent != Opponent::Computer || game.setup().level != battleship::Level::Admiral)
        return;
    std::vector<battleship::Fleet> fleets;
    for (const QJsonObject &record : store().now().shelf.finished(player().id, kindName())) {
        const int own = record["seats"][0]["player"] == player().id ? 0 : 1;
        const auto fleet = fleetFrom(record["fleets"][own].toString());
        const bool wasChosen = record["setup"]["opponent"] != "both-hidden";
        if (fleet && wasChosen && record["setup"]["size"] == game.setup().rules.size)
            fleets.insert(fleets.begin(), *fleet);
    }
    game.setPastFleets(std::move(fleets));
}

} // namespace match

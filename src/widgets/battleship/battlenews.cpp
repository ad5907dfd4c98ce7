#include "widgets/battleship/battlenews.h"

#include "core/count.h"
#include "widgets/controls/wording.h"
#include "widgets/network/networknews.h"

namespace widgets {

QString BattleNews::nameOf(const match::BattleRecord &record, int seat)
{
    if (record.seats.at(seat).kind != match::SeatKind::Computer)
        return record.seats.at(seat).name;
    switch (record.setup.level) {
    case battleship::Level::Cadet: return tr("The Cadet");
    case battleship::Level::Mate: return tr("The Mate");
    case battleship::Level::Captain: return tr("The Captain");
    case battleship::Level::Admiral: return tr("The Admiral");
    }
    return {};
}

QString BattleNews::scoreOf(int seat) const
{
    const battleship::Game &game = m_match.game();
    const int afloat = core::countOf(game.seenBy(1 - seat).lengthsAfloat());
    return Wording::labelled(nameOf(seat), tr("%n hits", nullptr, game.seenBy(seat).hitCount()) + " · "
                                               + tr("%n afloat", "ships", afloat));
}

Message BattleNews::now() const
{
    if (const auto news = NetworkNews::of(m_match))
        return *news;
    if (const auto winner = m_match.game().winner())
        return ending(*winner);
    if (const auto awaited = m_match.awaitedAtScreen())
        return {tr("Hand over to %1.").arg(nameOf(*awaited)), latestShots()};
    if (m_match.needsReady())
        return {tr("%1, place your fleet.").arg(nameOf(m_match.viewer())),
                tr("Drag a ship to move it, click it to turn it, then press Ready.")};
    if (!m_match.areBothReady())
        return {tr("Your fleet is ready."), tr("Waiting for %1.").arg(nameOf(1))};
    return turn();
}

Message BattleNews::ending(int winner) const
{
    const QString headline = tr("%1 wins!").arg(nameOf(winner));
    if (m_match.game().wasResigned())
        return {headline, tr("%1 gave up.").arg(nameOf(1 - winner))};
    return {headline,
            tr("The whole fleet was sunk in %n shots.", nullptr, core::countOf(m_match.game().seenBy(winner).shots()))
                + u' ' + tell(m_match.game().volleys().back())};
}

Message BattleNews::turn() const
{
    const battleship::Game &game = m_match.game();
    if (m_match.occupant(game.turn()).kind != match::SeatKind::Person)
        return {tr("%1 is aiming…").arg(nameOf(game.turn())), latestShots()};
    QString headline = m_match.occupant(1).kind == match::SeatKind::Person
                           ? tr("Your turn, %1.").arg(nameOf(game.turn()))
                           : tr("Your turn.");
    if (game.rules().salvo)
        headline += u' ' + tr("Marked: %1 of %2.").arg(m_match.marked().size()).arg(game.shotsThisTurn());
    if (m_match.hasBegun())
        return {headline, latestShots()};
    const QString invitation = game.rules().salvo ? tr("Mark cells in the other fleet's waters, then press Fire.")
                                                  : tr("Click a cell in the other fleet's waters to fire.");
    return {headline, m_match.canArrange()
                          ? invitation + u' ' + tr("Until then, drag your ships to move them or click to turn them.")
                          : invitation};
}

QString BattleNews::latestShots() const
{
    const std::vector<battleship::Volley> &volleys = m_match.game().volleys();
    if (volleys.empty())
        return {};
    // A reply comes quickly, so the shot before it stays in view too.
    const bool isReply = volleys.size() > 1 && volleys.back().side != m_match.viewer()
                         && volleys[volleys.size() - 2].side != volleys.back().side;
    return isReply ? tell(volleys[volleys.size() - 2]) + u' ' + tell(volleys.back()) : tell(volleys.back());
}

QString BattleNews::tell(const battleship::Volley &volley) const
{
    const QString name = nameOf(volley.side);
    const bool isYou = volley.side == 0 && m_match.occupant(1).kind != match::SeatKind::Person;
    const auto outcomeOf = [](const battleship::Shot &shot) { return static_cast<int>(shot.outcome); };
    if (volley.shots.size() > 1) {
        QStringList parts;
        for (const battleship::Shot &shot : volley.shots)
            if (shot.outcome != battleship::Outcome::Miss)
                parts << Wording::of(shot.cell) + u' '
                             + (shot.outcome == battleship::Outcome::Hit
                                    ? tr("hit")
                                    : tr("sunk %1", "%1 is a kind of ship").arg(Wording::ship(shot.wreck.length)));
        if (const int misses = core::countOf(volley.shots) - core::countOf(parts); misses > 0)
            parts << tr("%n misses", nullptr, misses);
        return Wording::labelled(name, parts.join(u", ") + u'.');
    }
    const battleship::Shot &shot = volley.shots.front();
    const QString cell = Wording::of(shot.cell);
    //: The object of "You sank %1 at B7".
    const QString wreck = QStringList{tr("a boat"),       tr("a destroyer"), tr("a cruiser"),
                                      tr("a battleship"), tr("a carrier"),   tr("a supercarrier")}
                              .at(shot.wreck.length - 1);
    if (isYou)
        return QStringList{tr("You missed at %1.").arg(cell), tr("You hit a ship at %1.").arg(cell),
                           tr("You sank %1 at %2.").arg(wreck, cell)}
            .at(outcomeOf(shot));
    return QStringList{tr("%1 missed at %2.").arg(name, cell), tr("%1 hit a ship at %2.").arg(name, cell),
                       tr("%1 sank %2 at %3.").arg(name, wreck, cell)}
        .at(outcomeOf(shot));
}

} // namespace widgets

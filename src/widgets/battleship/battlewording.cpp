#include "widgets/battleship/battlewording.h"

#include "core/count.h"
#include "widgets/controls/datatable.h"
#include "widgets/controls/wording.h"
#include "widgets/network/networkwording.h"

#include <ranges>

namespace widgets {

using battleship::Shot;

QString BattleWording::nameOf(const play::BattleRecord &record, int seat)
{
    if (record.seats.at(seat).kind != play::SeatKind::Computer)
        return record.seats.at(seat).name;
    switch (record.setup.level) {
    case battleship::Level::Cadet: return tr("The Cadet");
    case battleship::Level::Mate: return tr("The Mate");
    case battleship::Level::Captain: return tr("The Captain");
    case battleship::Level::Admiral: return tr("The Admiral");
    }
    return {};
}

QString BattleWording::scoreOf(int seat) const
{
    const battleship::Observation &waters = m_match.game().seenBy(1 - seat);
    return Wording::labelled(nameOf(seat), tr("%n afloat", "ships", core::countOf(waters.lengthsAfloat())) + " · "
                                               + tr("hit %n times", "a fleet", waters.hitCount()));
}

Message BattleWording::caption() const
{
    const bool hasSeries = m_match.setup().opponent != play::Opponent::Computer;
    const QString rules = Wording::briefly(m_match.setup().rules);
    if (m_match.canArrange())
        return {std::ranges::max(m_match.setup().rules.lengths) == 1
                    ? tr("Drag a boat to move it.")
                    : tr("Drag a ship to move it, or click to turn it."),
                QChar::LineSeparator + rules};
    return {hasSeries ? Wording::series(nameOf(0), m_match.record().series(), nameOf(1)) + " ·" : QString(), rules};
}

Message BattleWording::now() const
{
    if (const auto news = NetworkWording::of(m_match))
        return *news;
    if (const auto winner = m_match.game().winner())
        return ending(*winner);
    if (const auto awaited = m_match.awaitedAtScreen())
        return {tr("Hand over to %1.").arg(nameOf(*awaited)), latestTurns().join(u' ')};
    if (m_match.needsReady())
        return {tr("%1, place your fleet.").arg(nameOf(m_match.viewer())), tr("Then press Ready.")};
    if (!m_match.areBothReady())
        return {tr("Your fleet is ready."), tr("Waiting for %1.").arg(nameOf(1))};
    return turn();
}

Message BattleWording::ending(int winner) const
{
    // The result card tells the rest.
    if (m_match.game().wasResigned())
        return {};
    return {tell(winner, m_match.game().volleys().back().shots)[battleship::Outcome::Sunk]};
}

QString BattleWording::sumUp(const battleship::Volley &turn) const
{
    const auto misses = static_cast<int>(std::ranges::count(turn.shots, battleship::Outcome::Miss, &Shot::outcome));
    QStringList parts;
    if (misses < core::countOf(turn.shots))
        parts << tr("%n hits", nullptr, core::countOf(turn.shots) - misses);
    if (misses > 0)
        parts << tr("%n misses", nullptr, misses);
    if (const QStringList wrecks = wrecksAmong(turn.shots); !wrecks.isEmpty())
        parts << tr("sank %1", "a cruiser").arg(QLocale().createSeparatedList(wrecks));
    return Wording::labelled(nameOf(turn.side), parts.join(u", ")) + u'.';
}

QStringList BattleWording::wrecksAmong(const std::vector<Shot> &shots)
{
    //: The object of "You sank %1 at B7".
    const QStringList kinds{tr("a boat"),       tr("a destroyer"), tr("a cruiser"),
                            tr("a battleship"), tr("a carrier"),   tr("a supercarrier")};
    QStringList wrecks;
    for (const Shot &shot : shots)
        if (shot.outcome == battleship::Outcome::Sunk)
            wrecks << kinds.at(shot.wreck.length - 1);
    return wrecks;
}

Message BattleWording::turn() const
{
    const battleship::Game &game = m_match.game();
    QString next = m_match.occupant(game.turn()).kind != play::SeatKind::Person
                       ? tr("%1 is aiming…").arg(nameOf(game.turn()))
                   : m_match.record().isShared() ? tr("Your turn, %1.").arg(nameOf(game.turn()))
                                                 : tr("Your turn.");
    if (game.rules().salvo && m_match.checkMayFire())
        next += u' '
                + (core::countOf(m_match.marked()) == game.shotsThisTurn()
                       ? tr("Press Fire.")
                       : tr("%n shells left.", nullptr, game.shotsThisTurn() - core::countOf(m_match.marked())));
    QStringList news = latestTurns();
    if (news.isEmpty())
        return {next, !m_match.checkMayFire() || !m_match.marked().empty() ? QString()
                      : game.rules().salvo ? tr("Mark cells in the other fleet's waters, then press Fire.")
                                           : tr("Click a cell in the other fleet's waters to fire.")};
    if (m_match.record().isShared() || game.rules().salvo)
        return {next, news.join(QChar::LineSeparator)};
    const QString lead = news.takeFirst();
    return {lead, (news << next).join(u' ')};
}

QStringList BattleWording::latestTurns() const
{
    // A turn is all of one side's volleys in a row.
    std::vector<battleship::Volley> turns;
    for (const battleship::Volley &volley : std::views::reverse(m_match.game().volleys())) {
        if (turns.empty() || turns.back().side != volley.side) {
            // A reply comes quickly, so the turn before it stays in view too.
            if (!turns.empty() && (turns.back().side == 0 || m_match.record().isShared()))
                break;
            turns.push_back({volley.side, {}});
        }
        turns.back().shots.insert(turns.back().shots.begin(), volley.shots.begin(), volley.shots.end());
        // The player has watched their own earlier shots land.
        if (m_match.occupant(volley.side).kind == play::SeatKind::Person)
            break;
    }
    std::ranges::stable_sort(turns, {}, &battleship::Volley::side);
    if (m_match.setup().rules.salvo) {
        QStringList lines;
        for (const battleship::Volley &turn : turns)
            lines << sumUp(turn);
        return lines;
    }
    std::map<battleship::Outcome, QStringList> sentences;
    for (const auto &[side, shots] : turns)
        for (const auto &[outcome, sentence] : tell(side, shots))
            sentences[outcome] << sentence;
    return sentences[battleship::Outcome::Sunk] + sentences[battleship::Outcome::Hit]
           + sentences[battleship::Outcome::Miss];
}

std::map<battleship::Outcome, QString> BattleWording::tell(int side, const std::vector<Shot> &shots) const
{
    constexpr qsizetype mostNamedMisses = 2;
    const QStringList wrecks = wrecksAmong(shots);
    std::map<battleship::Outcome, QStringList> cells;
    for (const Shot &shot : shots) {
        const auto sinksIt = [&](const Shot &later) {
            return later.outcome == battleship::Outcome::Sunk && later.wreck.covers(shot.cell);
        };
        if (shot.outcome != battleship::Outcome::Hit || std::ranges::none_of(shots, sinksIt))
            cells[shot.outcome] << Wording::of(shot.cell);
    }
    const auto listed = [](const QStringList &items) { return QLocale().createSeparatedList(items); };
    const QString name = nameOf(side);
    const bool isYou = side == 0 && !m_match.record().isShared();
    std::map<battleship::Outcome, QString> sentences;
    if (const QString at = listed(cells[battleship::Outcome::Sunk]); !wrecks.isEmpty())
        sentences[battleship::Outcome::Sunk] = (isYou ? tr("You sank %1 at %2.").arg(listed(wrecks), at)
                                                      : tr("%1 sank %2 at %3.").arg(name, listed(wrecks), at));
    if (const QString at = listed(cells[battleship::Outcome::Hit]); !at.isEmpty())
        sentences[battleship::Outcome::Hit] =
            (isYou ? tr("You hit a ship at %1.").arg(at) : tr("%1 hit a ship at %2.").arg(name, at));
    if (const QStringList &misses = cells[battleship::Outcome::Miss]; misses.size() > mostNamedMisses)
        sentences[battleship::Outcome::Miss] =
            isYou ? tr("You missed %n times.", nullptr, core::countOf(misses))
                  : tr("%1 missed %n times.", nullptr, core::countOf(misses)).arg(name);
    else if (!misses.isEmpty())
        sentences[battleship::Outcome::Miss] =
            (isYou ? tr("You missed at %1.").arg(listed(misses)) : tr("%1 missed at %2.").arg(name, listed(misses)));
    return sentences;
}

QString BattleWording::recordSet(const classroom::GameResult &result, const classroom::Player &before) const
{
    const classroom::Tally old = before.tallies.value(m_match.record().category());
    classroom::Tally now = old;
    now.add(result);
    if (result.won && result.hinted)
        return tr("A game with hints sets no records.");
    // These sets each have games of several sizes.
    const battleship::RuleSet set = m_match.setup().rules.ruleSet();
    const bool isComparable =
        set != battleship::RuleSet::Quick && set != battleship::RuleSet::Map && set != battleship::RuleSet::Custom;
    if (isComparable && old.fewestShots > now.fewestShots)
        return tr("Your best yet, by %n shots!", nullptr, old.fewestShots - now.fewestShots);
    return Wording::recordBetween(old, now);
}

Outcome BattleWording::outcome(const classroom::Player &before) const
{
    const play::BattleRecord &record = m_match.record();
    const auto winner = record.winner();
    if (const auto doubt = NetworkWording::of(m_match); !winner || (doubt && winner != 0))
        return {Outcome::Kind::Undecided,
                doubt ? doubt->joined() : tr("The game was called off.") + u' ' + tr("It counts for nothing.")};
    const int shown = record.isShared() ? *winner : 0;
    const battleship::Observation &seen = record.game.seenBy(shown);
    const int shots = core::countOf(seen.shots());
    Outcome outcome{winner == shown ? Outcome::Kind::Won : Outcome::Kind::Lost,
                    record.game.wasResigned() ? tr("%1 gave up.").arg(nameOf(1 - *winner))
                                              : tr("%1 wins!").arg(nameOf(*winner))};
    if (shots > 0)
        outcome.figures = {{Datum(shots).text, tr("Shots")},
                           {Datum::percent(static_cast<double>(seen.hitCount()) / shots).text, tr("Accuracy")}};
    if (shots > 0 && winner != shown)
        outcome.figures << Figure{QStringLiteral("%1/%2").arg(seen.wrecks().size()).arg(seen.rules().lengths.size()),
                                  tr("Ships you sank")};
    if (record.setup.opponent != play::Opponent::Computer)
        outcome.record = Wording::series(nameOf(0), record.series(), nameOf(1));
    else if (const auto result = record.resultFor(0))
        outcome.record = recordSet(*result, before);
    return outcome;
}

} // namespace widgets

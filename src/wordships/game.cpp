#include "wordships/game.h"

#include "core/expect.h"
#include "spelling/marking.h"
#include "words/spellings.h"

namespace wordships {

using battleship::Cell;

QString WordShip::spelling() const
{
    return words::spellingsOf(entry.word).front();
}

Sighting WordShip::inFull() const
{
    return {place, tilesOf(spelling()), !place.vertical && spelling().isRightToLeft()};
}

bool Waters::isLegal() const
{
    battleship::CellSet claimed;
    for (const WordShip &ship : ships) {
        if (size > battleship::maxBoardSize || ship.place.length != tilesOf(ship.spelling()).size()
            || ship.place.length < 1 || !ship.place.isOn(size) || claimed.intersects(ship.place.cells()))
            return false;
        claimed |= ship.place.surroundings(size);
    }
    return !ships.empty();
}

Game::Game(std::array<Waters, 2> waters, bool isAgainstComputer)
    : m_waters(std::move(waters)), m_isAgainstComputer(isAgainstComputer)
{
    for (const int side : {0, 1}) {
        core::expect(watersOf(side).isLegal(), "the ships lie apart on the board");
        Chart &chart = m_charts.at(side);
        chart.size = watersOf(side).size;
        for (const WordShip &ship : watersOf(side).ships)
            chart.hiddenLengths.push_back(ship.place.length);
        std::ranges::sort(chart.hiddenLengths);
    }
}

std::optional<Refusal> Game::refusalOf(const Move &move) const
{
    const Sighting *ship = chartOf(m_turn).toName();
    if (isOver())
        return Refusal::Over;
    if (!move.spelling.isEmpty())
        return ship == nullptr ? std::optional(Refusal::NothingToName) : std::nullopt;
    if (ship != nullptr)
        return ship->hasBlankAt(move.cell) ? std::nullopt : std::optional(Refusal::NameTheShip);
    return chartOf(m_turn).open().contains(move.cell) ? std::nullopt : std::optional(Refusal::NoShipThere);
}

const Event &Game::play(const Move &move)
{
    core::expect(!refusalOf(move), "the move is allowed");
    m_moves.push_back(move);
    const Event &event = m_events.emplace_back(move.spelling.isEmpty() ? fire(move.cell) : spell(move.spelling));
    if (!m_winner && chartOf(m_turn).isDone()) {
        m_winner = m_turn;
        m_turn = m_isAgainstComputer ? 0 : 1 - m_turn;
    } else if (!m_winner && event.kind != Event::Found && event.kind != Event::Taken) {
        m_turn = 1 - m_turn;
    }
    // Once the race is decided, the loser's ships come up by themselves.
    for (int ship = 0; m_winner && ship < chartOf(m_turn).ships(); ++ship)
        if (chartOf(m_turn).toName() == nullptr && std::ranges::count(m_order.at(m_turn), ship) == 0)
            sight(ship, watersOf(m_turn).ships[ship].place.start);
    return event;
}

void Game::sight(int ship, Cell cell)
{
    const WordShip &word = watersOf(m_turn).ships.at(ship);
    Chart &chart = m_charts.at(m_turn);
    chart.hiddenLengths.erase(std::ranges::find(chart.hiddenLengths, word.place.length));
    m_order.at(m_turn).push_back(ship);
    Sighting &seen = chart.found.emplace_back(word.inFull());
    for (QString &tile : seen.tiles)
        tile = tile == u" " ? tile : QString();
    seen.hit = seen.tileAt(cell);
    uncover(seen.hit);
}

void Game::uncover(int tile)
{
    Chart &chart = m_charts.at(m_turn);
    chart.found.back().tiles[tile] = tilesOf(wordOf(m_turn, chart.taken()).spelling()).at(tile);
}

Event Game::fire(Cell cell)
{
    if (const Sighting *ship = chartOf(m_turn).toName()) {
        uncover(ship->tileAt(cell));
        return {Event::Uncovered, m_turn, cell, m_order.at(m_turn).back()};
    }
    for (int ship = 0; ship < chartOf(m_turn).ships(); ++ship)
        if (watersOf(m_turn).ships[ship].place.covers(cell)) {
            sight(ship, cell);
            return {Event::Found, m_turn, cell, ship};
        }
    m_charts.at(m_turn).misses.insert(cell);
    return {Event::Missed, m_turn, cell};
}

Event Game::spell(const QString &written)
{
    Sighting &seen = m_charts.at(m_turn).found.back();
    const WordShip &word = wordOf(m_turn, chartOf(m_turn).taken());
    const QStringList tiles = tilesOf(word.spelling());
    const words::Alphabet alphabet(watersOf(m_turn).language);
    Event event{Event::Taken, m_turn, seen.cellOf(seen.hit), m_order.at(m_turn).back(), written, seen.blanks() == 0};
    if (spelling::isSpeltRight(word.needsCapital ? written : alphabet.inCapitals(written), word.entry.word, alphabet)) {
        seen.tiles = tiles;
        seen.isTaken = true;
        return event;
    }
    const auto caseOf = [&](const QString &tile) {
        return word.needsCapital && tile != tile.toLower() ? Qt::CaseSensitive : Qt::CaseInsensitive;
    };
    int agreed = 0;
    for (QString rest = written; agreed < tiles.size() && rest.startsWith(tiles[agreed], caseOf(tiles[agreed]));)
        rest.remove(0, tiles[agreed++].size());
    // If that letter was on show already, another one helps.
    const qsizetype later = seen.tiles.indexOf(QString(), agreed);
    if (const auto tile = static_cast<int>(later >= 0 ? later : seen.tiles.indexOf(QString())); tile >= 0) {
        uncover(tile);
        event.cell = seen.cellOf(tile);
    }
    event.kind = Event::Misspelt;
    return event;
}

} // namespace wordships

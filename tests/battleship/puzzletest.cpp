#include "battleship/ai/chances.h"
#include "battleship/placement.h"
#include "battleship/puzzle/worksheet.h"
#include "battleship/voyage.h"
#include "support/play.h"
#include "support/suites.h"

#include <QCryptographicHash>

#include <sstream>

namespace tests::puzzlesuite {

using namespace battleship;
using puzzle::Grade;

/// Counts the fleets that fit a puzzle's text by trying them all, with none of the solver's code.
class BruteForce {
public:
    explicit BruteForce(const std::string &text)
    {
        const QStringList lines = QString::fromStdString(text).trimmed().split(u'\n');
        for (const auto &[line, numbers] : {std::pair(0, &m_lengths), {1, &m_columns}, {2, &m_rows}})
            for (const QString &number : lines[line].split(u' ').mid(1))
                numbers->push_back(number.toInt());
        m_given = lines.mid(3);
        m_size = int(m_given.size());
        m_grid.assign(m_size, std::string(m_size, '~'));
    }

    int count(std::size_t ship = 0, int from = 0)
    {
        if (ship == m_lengths.size())
            return coversGivens() ? 1 : 0;
        int found = 0;
        const int length = m_lengths[ship];
        for (int place = from; place < m_size * m_size * (length > 1 ? 2 : 1); ++place) {
            const Ship berth{{place % m_size, place / m_size % m_size}, length, place >= m_size * m_size};
            if (!fits(berth))
                continue;
            put(berth, true);
            found += count(ship + 1, ship + 1 < m_lengths.size() && m_lengths[ship + 1] == length ? place + 1 : 0);
            put(berth, false);
        }
        return found;
    }

private:
    static char pieceOf(const Ship &ship, int part)
    {
        return ship.length == 1          ? 'o'
               : part == 0               ? "<^"[ship.vertical]
               : part == ship.length - 1 ? ">v"[ship.vertical]
                                         : '#';
    }

    bool fits(const Ship &ship) const
    {
        if (!ship.isOn(m_size) || (ship.vertical ? m_columns[ship.start.column] : m_rows[ship.start.row]) < ship.length)
            return false;
        for (int part = 0; part < ship.length; ++part) {
            const auto [column, row] = ship.cell(part);
            if (m_columns[column] == 0 || m_rows[row] == 0
                || (m_given[row][column] != u'.' && m_given[row][column] != QLatin1Char(pieceOf(ship, part))))
                return false;
        }
        for (int row = std::max(0, ship.start.row - 1); row <= std::min(m_size - 1, ship.end().row + 1); ++row)
            for (int column = std::max(0, ship.start.column - 1); column <= std::min(m_size - 1, ship.end().column + 1);
                 ++column)
                if (m_grid[row][column] != '~'
                    || (!ship.covers({column, row}) && !QStringView(u".~").contains(m_given[row][column])))
                    return false;
        return true;
    }

    void put(const Ship &ship, bool isThere)
    {
        for (int part = 0; part < ship.length; ++part) {
            const auto [column, row] = ship.cell(part);
            m_grid[row][column] = isThere ? pieceOf(ship, part) : '~';
            m_columns[column] -= isThere ? 1 : -1;
            m_rows[row] -= isThere ? 1 : -1;
        }
    }

    bool coversGivens() const
    {
        for (int cell = 0; cell < m_size * m_size; ++cell)
            if (const QChar given = m_given[cell / m_size][cell % m_size];
                given != u'.' && given != QLatin1Char(m_grid[cell / m_size][cell % m_size]))
                return false;
        return true;
    }

    std::vector<int> m_lengths, m_columns, m_rows;
    QStringList m_given;
    std::vector<std::string> m_grid;
    int m_size = 0;
};

Observation seenAfter(const Rules &rules, const Fleet &fleet, const std::vector<Cell> &shots)
{
    Observation seen(rules);
    for (const Cell cell : shots)
        seen.record(answerShot(fleet, seen, cell));
    return seen;
}

class PuzzleTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theBruteForceSeesASecondSolution()
    {
        QCOMPARE(BruteForce("ships 1 1\ncolumns 1 0 1\nrows 1 0 1\n...\n...\n...").count(), 2);
        QCOMPARE(BruteForce("ships 1 1\ncolumns 1 0 1\nrows 1 0 1\no..\n...\n...").count(), 1);
    }

    void everyPuzzleHasOneSolutionThatHintsReachAtItsGrade()
    {
        for (const int size : puzzle::sizes)
            for (const Grade grade : core::valuesOf<Grade>())
                for (std::uint64_t seed = 0; seed < (size == 10 ? 8U : 40U); ++seed) {
                    puzzle::Worksheet sheet(puzzle::generate({size, grade, seed}));
                    QVERIFY2(BruteForce(sheet.puzzle().text()).count() == 1, sheet.puzzle().text().c_str());
                    puzzle::Step::Rule hardest = puzzle::Step::LineIsFull;
                    for (puzzle::Marks marks = sheet.marks(); const auto step = nextStep(sheet.clues(), marks);) {
                        hardest = std::max(hardest, step->rule);
                        marks = {marks.ship | step->found.ship, marks.water | step->found.water};
                        sheet.apply(step->found);
                        QVERIFY(sheet.mistakes() == 0 && sheet.clashes() == 0);
                    }
                    QVERIFY(sheet.isSolved());
                    QCOMPARE(hardest >= puzzle::Step::CannotBeShip  ? Grade::Hard
                             : hardest >= puzzle::Step::NothingFits ? Grade::Medium
                                                                    : Grade::Easy,
                             grade);
                }
    }

    void theDaysPuzzlesNeverChange()
    {
        const auto textOf = [](QDate day) {
            return QByteArray::fromStdString(generate(puzzle::recipeOfDay(day.toJulianDay())).text());
        };
        QCOMPARE(
            textOf({2027, 1, 4}),
            "ships 3 2 2 1 1 1\ncolumns 3 1 2 1 2 1\nrows 0 5 0 2 1 2\n......\n......\n......\n......\n......\n..v...\n");
        QByteArray year;
        for (QDate day(2027, 1, 1); day.year() == 2027; day = day.addDays(1))
            year += textOf(day);
        QCOMPARE(QCryptographicHash::hash(year, QCryptographicHash::Sha256).left(8).toHex(), "6cd2272082818b10");
    }

    void marksAreUndoneAndSavedAndADayIsCounted()
    {
        Home home("Robin", 1, {.today = [] { return QDate(2027, 1, 6); }});
        const auto sheet = [&]() -> const puzzle::Worksheet & { return home->puzzle.record()->sheet; };
        home->puzzle.start(play::PuzzleChoice::ofDay({2027, 1, 6}));
        const puzzle::Marks given = sheet().marks();
        home->puzzle.edit([](puzzle::Worksheet &marked) { marked.mark(~puzzle::Bits{0}, puzzle::Mark::Ship); });
        QVERIFY(sheet().clashes() != 0 && sheet().marks().water == given.water
                && sheet().tallyOf(0) == puzzle::Worksheet::Tally::Broken);
        home.reopen();
        home->puzzle.open();
        home->puzzle.takeHint();
        QVERIFY(home->puzzle.hint()->mistakes != 0);
        home->puzzle.edit(&puzzle::Worksheet::undo);
        QVERIFY(sheet().marks() == given && sheet().canRedo());
        for (const int day : {6, 4, 5}) {
            home->puzzle.start(play::PuzzleChoice::ofDay({2027, 1, day}));
            while (!sheet().isSolved())
                home->puzzle.takeHint();
            home.reopen();
            QCOMPARE(home->feats.runOfDays({2027, 1, 7}), day == 5 ? 3 : 1);
        }
        QCOMPARE(home->feats.runOfDays({2027, 1, 8}), 0);
    }

    void eachFaultIsNamedWhereItHolds()
    {
        const Rules rules{7, {4, 3}};
        const Fleet fleet{{{2, 3}, 4}, {{4, 6}, 3}};
        const auto faultOf = [&](const std::vector<Cell> &earlier, Cell cell) {
            const auto criticism = criticise(seenAfter(rules, fleet, earlier), cell, {{cell, Outcome::Miss, {}}});
            return criticism ? std::optional(criticism->fault) : std::nullopt;
        };
        QCOMPARE(faultOf({{2, 0}, {0, 2}}, {0, 0}), Fault::NoRoom);
        QCOMPARE(faultOf({{3, 3}}, {0, 0}), Fault::LeftWounded);
        QCOMPARE(faultOf({{3, 3}, {4, 3}}, {3, 2}), Fault::LeftLine);
        QCOMPARE(faultOf({{1, 1}}, {1, 0}), Fault::TooDense);
        QCOMPARE(faultOf({{3, 3}}, {3, 2}), std::nullopt);
        QCOMPARE(faultOf({{3, 3}, {4, 3}}, {2, 3}), std::nullopt);
        QCOMPARE(faultOf({}, {0, 0}), std::nullopt);
    }

    void everyCriticismIsTrueByAFullCount()
    {
        const Rules rules{6, {4, 3, 2}};
        std::array<int, 4> met{};
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            core::Random random(seed);
            const Fleet fleet = *randomFleet(rules, random);
            for (Observation seen(rules); !seen.lengthsAfloat().empty();) {
                const Shot shot = answerShot(
                    fleet, seen, chooseTargets(seed % 2 == 0 ? Level::Cadet : Level::Mate, seen, 1, seed).front());
                if (const auto criticism = criticise(seen, shot.cell, {shot})) {
                    const CellMap exact = shipChances(seen);
                    ++met.at(std::size_t(criticism->fault));
                    QVERIFY(exact[shot.cell.index()]
                            <= (criticism->fault == Fault::NoRoom ? 0 : std::ranges::max(exact) - 0.01));
                    QVERIFY((criticism->fault == Fault::NoRoom     ? seen.open()
                             : criticism->fault == Fault::TooDense ? seen.misses()
                                                                   : seen.hits())
                                .includes(criticism->basis));
                }
                seen.record(shot);
            }
        }
        QVERIFY(std::ranges::min(met) > 5);
    }

    void theCadetNeverFiresWhereTheRulesLeaveNoShip()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            core::Random random(seed);
            const Fleet fleet = *randomFleet(Rules::russian(), random);
            for (Observation seen(Rules::russian()); !seen.lengthsAfloat().empty();) {
                const Cell cell = chooseTargets(Level::Cadet, seen, 1, seed).front();
                QVERIFY(seen.open().contains(cell));
                for (const Cell hit : seen.hits().cells())
                    QVERIFY(std::abs(hit.row - cell.row) != 1 || std::abs(hit.column - cell.column) != 1);
                seen.record(answerShot(fleet, seen, cell));
            }
        }
    }

    void oddsOnACrowdedBoardAreSteady()
    {
        // One miss at the top, so that no symmetry helps, while the lower half is much as on an empty board.
        Observation seen({15, {6, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1}, true});
        seen.record({{1, 0}, Outcome::Miss, {}});
        const CellMap chances = shipChances(seen);
        for (int row = 7; row < 15; ++row)
            for (int column = 0; column < 7; ++column)
                QCOMPARE_LT(std::abs(chances[Cell{column, row}.index()] - chances[Cell{14 - column, row}.index()]),
                            0.03);
    }

    void aStageGivesStarsAndCostsNothing()
    {
        Home home;
        home->battleship.sailTo(2);
        QVERIFY(waitForTurn(*home->battleship.match()));
        home->battleship.match()->toggleNote({0, 0});
        QVERIFY(home->battleship.match()->aim({5, 5}));
        home.reopen();
        home->battleship.open();
        QCOMPARE(home->battleship.match()->game().rules(1).lengths, stageNumbered(2).rivalLengths);
        QVERIFY(home->battleship.match()->record().notes[0].contains({0, 0}));
        home->battleship.match()->giveUp();
        QVERIFY(home->feats.starsAt(2) == 0 && !home->feats.isOpen(3));
        home->battleship.playAgain();
        sinkEverything(*home->battleship.match());
        home->battleship.playAgain();
        home.reopen();
        home->get<play::VoyageController>();
        QCOMPARE(home->navigator.shown(core::GameKind::Battleship).kind(), "voyage");
        // Stars that were still being worked out are made good from the saved game.
        home->battleship.open();
        QVERIFY(eventually([&] { return home->feats.starsAt(2) > 0; }));
        QVERIFY(home->feats.starsAt(2) == 3 && home->feats.isOpen(3) && home->players.current().tallies.isEmpty());
    }

    void aGivenEndFinishesItsShip()
    {
        using namespace battleship::puzzle;
        Worksheet sheet(generate(recipeOfDay(QDate(2026, 12, 29).toJulianDay())));
        const auto hasShipAtH4 = [&] {
            return std::ranges::any_of(sheet.finished(), [](const Ship &ship) { return ship.covers({7, 3}); });
        };
        QVERIFY(!hasShipAtH4());
        sheet.mark(bitOf({7, 3}), Mark::Ship);
        QVERIFY(hasShipAtH4());
    }
};

const Suite suite("puzzle", [] { return new PuzzleTest; });

} // namespace tests::puzzlesuite

#include "puzzletest.moc"

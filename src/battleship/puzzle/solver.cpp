#include "battleship/puzzle/solver.h"

#include <algorithm>

namespace battleship::puzzle {
namespace {

/// Each rule offers its steps to take(). To hint, only the first is taken.
class Solver {
public:
    Solver(const Clues &clues, const Marks &marks, bool stopsAtFirst)
        : marks(marks), m_clues(clues), m_board(clues.board()), m_stopsAtFirst(stopsAtFirst)
    {
        for (const int length : clues.lengths)
            ++m_fleet.at(length);
        for (const auto &[cell, piece] : clues.givens)
            m_middles |= piece == Piece::Middle ? bitOf(cell) : 0;
    }

    void run(Grade grade)
    {
        for (Marks before{~marks.ship, 0}; before != marks && !isStopped() && unknown() != 0;) {
            before = marks;
            takeEasySteps();
            if (marks == before && grade >= Grade::Medium)
                takeMediumSteps();
            if (marks == before && grade == Grade::Hard)
                suppose();
        }
    }

    Marks marks;
    std::optional<Step> first;

private:
    /// Where the ships of one length that are not finished could still lie.
    struct Places {
        int count = 0;
        Bits any = 0;
        Bits common = ~Bits{0};
        Bits commonHalo = ~Bits{0};

        void add(Bits berth)
        {
            ++count;
            any |= berth;
            common &= berth;
            commonHalo &= haloOf(berth);
        }
    };

    Bits unknown() const { return m_board & ~(marks.ship | marks.water); }
    bool isStopped() const { return m_failure.clash != Step::None || first.has_value(); }

    void fail(Step::Clash clash, Bits basis, int line = -1, int length = 0)
    {
        if (m_failure.clash == Step::None)
            m_failure = {.basis = basis & m_board, .line = line, .length = length, .clash = clash};
    }

    void take(Step step)
    {
        if ((step.found.ship & ~(m_board & ~marks.water)) != 0 || (step.found.water & marks.ship) != 0)
            return fail(step.rule == Step::Corners ? Step::ShipsTouch : Step::PieceIsCutOff,
                        step.basis | (step.found.water & marks.ship));
        step.found = {step.found.ship & unknown(), step.found.water & unknown()};
        if (step.found == Marks() || isStopped())
            return;
        marks = {marks.ship | step.found.ship, marks.water | step.found.water};
        if (m_stopsAtFirst)
            first = step;
    }

    void takeEasySteps()
    {
        for (int index = 0; const Line &line : m_clues.lines) {
            const Bits open = line.cells & unknown();
            const int needed = line.count - countOf(line.cells & marks.ship);
            if (needed < 0 || (needed > 0 && needed > countOf(open)))
                return fail(needed < 0 ? Step::LineOverflows : Step::LineStarves, line.cells, index);
            if (open != 0 && (needed == 0 || needed == countOf(open)))
                take({needed == 0 ? Step::LineIsFull : Step::LineNeedsAll,
                      {needed == 0 ? 0 : open, needed == 0 ? open : 0},
                      line.cells,
                      index});
            ++index;
        }
        for (const auto &[cell, piece] : m_clues.givens)
            followGiven(bitOf(cell), piece);
        for (Bits ships = marks.ship & cornersOf(m_board & ~marks.water); ships != 0; ships &= ships - 1)
            take({Step::Corners, {0, cornersOf(lowestOf(ships))}, lowestOf(ships)});
        countShips();
        if (!isStopped())
            closeLongest();
    }

    void followGiven(Bits cell, Piece piece)
    {
        if (piece == Piece::Water)
            return;
        if (piece == Piece::Middle) {
            const Bits open = m_board & ~marks.water;
            const auto isBlocked = [&](int step) { return (cell & (open << step) & (open >> step)) == 0; };
            if (isBlocked(across) && isBlocked(down))
                return fail(Step::PieceIsCutOff, cell);
            for (const auto &[step, other] : {std::pair(across, down), std::pair(down, across)})
                if (isBlocked(other) || (beside(cell, step) & marks.ship) != 0)
                    take({Step::MiddleTurns, {beside(cell, step), beside(cell, other)}, cell});
            return;
        }
        const Bits next = nextTo(cell, piece);
        take({Step::GivenShape, {next, haloOf(cell) & ~next}, cell});
    }

    void countShips()
    {
        m_finished = 0;
        for (int length = 1; length <= longestShip; ++length) {
            const Bits lying = finishedStarts(marks, m_board, length, across);
            const Bits standing = finishedStarts(marks, m_board, length, down);
            const Bits cells = runOf(lying, length, across) | runOf(standing, length, down);
            m_finished |= cells;
            m_left[length] = m_fleet[length] - (cells == 0 ? 0 : countOf(lying | standing));
            if (m_left[length] < 0)
                fail(Step::TooManyShips, cells, -1, length);
        }
    }

    void closeLongest()
    {
        int longest = longestShip;
        while (longest > 0 && m_left[longest] == 0)
            --longest;
        const Bits loose = marks.ship & ~m_finished;
        for (const int step : {across, down}) {
            Bits starts = loose;
            for (int offset = 1; offset < longest; ++offset)
                starts &= loose >> (offset * step);
            if (const Bits tooLong = starts & (loose >> (longest * step)); tooLong != 0)
                return fail(Step::TooManyShips, runOf(lowestOf(tooLong), longest + 1, step), -1, longest + 1);
            for (; starts != 0; starts &= starts - 1) {
                const Bits run = runOf(lowestOf(starts), longest, step);
                take({Step::LongestEnds, {0, haloOf(run)}, run, -1, longest});
            }
        }
    }

    template <typename Visit> void forEachBerth(int length, const Visit &visit) const
    {
        const Bits usable = m_board & ~marks.water & ~m_finished;
        for (const int step : {across, down}) {
            Bits starts = length == 1 && step == down ? 0 : usable & ~m_middles & ~(m_middles >> ((length - 1) * step));
            for (int offset = 1; offset < length; ++offset)
                starts &= usable >> (offset * step);
            for (; starts != 0; starts &= starts - 1) {
                const Bits berth = runOf(lowestOf(starts), length, step);
                const Cell start = cellOf(starts);
                const Line &line = m_clues.lines[step == across ? start.row : m_clues.size + start.column];
                if (line.count >= length && (haloOf(berth) & marks.ship) == 0
                    && countOf((marks.ship & line.cells) | berth) <= line.count)
                    visit(berth);
            }
        }
    }

    void takeMediumSteps()
    {
        const Marks before = marks;
        Bits covered = 0;
        for (int length = longestShip; length > 0 && marks == before; --length) {
            Places places;
            if (m_left[length] > 0)
                forEachBerth(length, [&](Bits berth) { places.add(berth); });
            covered |= places.any;
            if (places.count > 0)
                take({Step::FewPlaces,
                      places.count == m_left[length] ? Marks{places.any, 0} : Marks{places.common, places.commonHalo},
                      places.any, -1, length});
        }
        for (Bits loose = marks.ship & ~m_finished; loose != 0 && marks == before; loose &= loose - 1) {
            Places places;
            for (int length = 1; length <= longestShip; ++length)
                if (m_left[length] > 0)
                    forEachBerth(length, [&](Bits berth) {
                        if ((berth & lowestOf(loose)) != 0)
                            places.add(berth);
                    });
            if (places.count > 0)
                take({Step::MustGoOn, {places.common, places.commonHalo}, lowestOf(loose)});
        }
        if (marks == before)
            take({Step::NothingFits, {0, unknown() & ~covered}});
    }

    /// After the easy steps, the longest ships that are left must still have somewhere to go.
    void checkRoom()
    {
        for (int length = longestShip; length > 2 && !isStopped(); --length) {
            int places = 0;
            if (m_left[length] > 0)
                forEachBerth(length, [&](Bits) { ++places; });
            if (places < m_left[length])
                fail(Step::NoRoomForShip, 0, -1, length);
        }
    }

    Step clashAfter(const Marks &supposed) const
    {
        Solver trial = *this;
        trial.m_stopsAtFirst = false;
        trial.marks = {marks.ship | supposed.ship, marks.water | supposed.water};
        for (Marks before = marks; before != trial.marks && !trial.isStopped();) {
            before = trial.marks;
            trial.takeEasySteps();
        }
        trial.checkRoom();
        trial.m_failure.found = trial.marks;
        return trial.m_failure;
    }

    /// A hint gets the supposition that fails soonest, as the easiest to follow.
    void suppose()
    {
        std::optional<Step> best;
        int fewestFilled = largestSize * largestSize + 1;
        for (Bits cells = unknown(); cells != 0; cells &= (cells - 1) & unknown())
            for (const bool isShip : {true, false}) {
                const Bits cell = lowestOf(cells);
                Step step = clashAfter(isShip ? Marks{cell, 0} : Marks{0, cell});
                if (step.clash == Step::None)
                    continue;
                const int filled = countOf(step.found.ship | step.found.water);
                step.chain = {step.found.ship & ~marks.ship, step.found.water & ~marks.water};
                step.rule = isShip ? Step::CannotBeShip : Step::CannotBeWater;
                step.found = isShip ? Marks{0, cell} : Marks{cell, 0};
                if (!m_stopsAtFirst) {
                    take(step);
                    break;
                }
                if (filled < fewestFilled)
                    std::tie(best, fewestFilled) = std::pair(step, filled);
            }
        if (best && best->clash == Step::NoRoomForShip)
            forEachBerth(best->length, [&](Bits berth) { best->basis |= berth; });
        if (best)
            take(*best);
    }

    const Clues &m_clues;
    Bits m_board;
    bool m_stopsAtFirst;
    Bits m_middles = 0;
    Bits m_finished = 0;
    std::array<int, longestShip + 1> m_fleet{};
    std::array<int, longestShip + 1> m_left{};
    Step m_failure;
};

} // namespace

std::optional<Step> nextStep(const Clues &clues, const Marks &marks)
{
    Solver solver(clues, marks, true);
    solver.run(Grade::Hard);
    return solver.first;
}

Marks deduce(const Clues &clues, Marks marks, Grade grade)
{
    Solver solver(clues, marks, false);
    solver.run(grade);
    return solver.marks;
}

} // namespace battleship::puzzle

#include "widgets/puzzle/puzzlewording.h"

#include "core/count.h"
#include "widgets/controls/wording.h"

namespace widgets {
namespace {

QString namesOf(battleship::puzzle::Bits cells)
{
    constexpr int mostNamed = 8;
    QStringList names;
    for (; cells != 0 && names.size() < mostNamed; cells &= cells - 1)
        names << Wording::of(battleship::puzzle::cellOf(cells));
    return names.join(u", ") + (cells != 0 ? "…" : "");
}

} // namespace

QString PuzzleWording::of(battleship::puzzle::Grade grade)
{
    switch (grade) {
    case battleship::puzzle::Grade::Easy: return tr("Easy");
    case battleship::puzzle::Grade::Medium: return tr("Medium");
    case battleship::puzzle::Grade::Hard: break;
    }
    return tr("Hard");
}

QString PuzzleWording::kindOf(int size, battleship::puzzle::Grade grade)
{
    return QStringLiteral("%1×%1 · %2").arg(size).arg(of(grade));
}

QString PuzzleWording::rules()
{
    return tr(
        "Find the fleet. Each number counts the ship cells in its row or column. Ships never touch, even at a corner.");
}

QString PuzzleWording::lineName(int size, int line)
{
    return line < size ? tr("Row %1").arg(line + 1) : tr("Column %1").arg(QChar('A' + line - size));
}

QString PuzzleWording::cell(const Worksheet &sheet, battleship::Cell cell, battleship::puzzle::Bits clashes)
{
    using battleship::puzzle::Mark;
    using battleship::puzzle::Piece;
    const std::map<Piece, QString> pieces{{Piece::Water, tr("water")},        {Piece::Single, Wording::ship(1)},
                                          {Piece::Left, tr("left end")},      {Piece::Right, tr("right end")},
                                          {Piece::Top, tr("top end")},        {Piece::Bottom, tr("bottom end")},
                                          {Piece::Middle, tr("middle piece")}};
    const Mark mark = sheet.markAt(cell);
    QStringList parts{Wording::of(cell), mark == Mark::Ship    ? tr("ship")
                                         : mark == Mark::Water ? tr("water")
                                                               : tr("unknown")};
    for (const auto &[given, piece] : sheet.clues().givens)
        if (given == cell)
            parts = QStringList{parts.front(), pieces.at(piece), tr("given")};
    if ((sheet.pencilled() & battleship::puzzle::bitOf(cell)) != 0)
        parts << tr("supposed");
    if ((clashes & battleship::puzzle::bitOf(cell)) != 0)
        parts << tr("breaks a rule");
    return parts.join(u", ");
}

QString PuzzleWording::countOf(const Worksheet &sheet, int line)
{
    const auto &[cells, count] = sheet.clues().lines.at(line);
    const QString name =
        Wording::labelled(lineName(sheet.clues().size, line),
                          tr("%1 of %2").arg(battleship::puzzle::countOf(cells & sheet.marks().ship)).arg(count));
    return sheet.tallyOf(line) == Worksheet::Tally::Broken ? name + ", " + tr("breaks a rule") : name;
}

QString PuzzleWording::clashIn(int size, const Step &step)
{
    switch (step.clash) {
    case Step::LineOverflows:
        return tr("%1 would get too many.", "%1 is a row or column").arg(lineName(size, step.line));
    case Step::LineStarves:
        return tr("%1 could not reach its count.", "%1 is a row or column").arg(lineName(size, step.line));
    case Step::ShipsTouch: return tr("Two ships would touch.");
    case Step::PieceIsCutOff: return tr("A piece could not become a ship.");
    case Step::TooManyShips: return tr("There would be too many ships of length %1.").arg(step.length);
    case Step::NoRoomForShip: return tr("A ship of length %1 would have no room.").arg(step.length);
    case Step::None: break;
    }
    return {};
}

QString PuzzleWording::reasonFor(const Worksheet &sheet, const Step &step)
{
    const int size = sheet.clues().size;
    const int count = step.line >= 0 ? sheet.clues().lines[step.line].count : 0;
    const auto first = [](battleship::puzzle::Bits cells) { return Wording::of(battleship::puzzle::cellOf(cells)); };
    switch (step.rule) {
    case Step::LineIsFull:
        return count == 0
                   ? tr("%1 has a 0, so it is all water.").arg(lineName(size, step.line))
                   : tr("%1 already has its %2, so the rest is water.").arg(lineName(size, step.line)).arg(count);
    case Step::LineNeedsAll:
        return tr("%1 needs %2, and has only just enough cells left.").arg(lineName(size, step.line)).arg(count);
    case Step::GivenShape:
        return sheet.puzzle().pieceAt(battleship::puzzle::cellOf(step.basis)) == battleship::puzzle::Piece::Single
                   ? tr("%1 is a whole boat, so there is water all around it.").arg(first(step.basis))
                   : tr("%1 is an end. Its ship goes on at the flat side, with water around it.")
                         .arg(first(step.basis));
    case Step::Corners: return tr("Ships never touch, so the corners of %1 are water.").arg(first(step.basis));
    case Step::MiddleTurns:
        return tr("%1 is a middle piece, and its ship can lie only one way.").arg(first(step.basis));
    case Step::LongestEnds: return tr("No ship that is left is longer than %1, so this one is whole.").arg(step.length);
    case Step::NothingFits: return tr("None of the ships that are left fits here.");
    case Step::FewPlaces:
        return tr("A ship of length %1 has only the yellow cells left. Wherever it goes, this follows.")
            .arg(step.length);
    case Step::MustGoOn:
        return tr("Whichever of the ships that are left %1 belongs to, this follows.").arg(first(step.basis));
    case Step::CannotBeShip:
        return tr("Suppose %1 were a ship: the faint marks follow.").arg(first(step.found.water)) + u' '
               + clashIn(size, step);
    case Step::CannotBeWater:
        return tr("Suppose %1 were water: the faint marks follow.").arg(first(step.found.ship)) + u' '
               + clashIn(size, step);
    }
    return {};
}

Message PuzzleWording::hint(const Worksheet &sheet, const play::PuzzleController::Hint &hint)
{
    if (!hint.step)
        return {tr("Something is marked wrongly."), namesOf(hint.mistakes), true};
    QStringList follows;
    if (hint.step->found.ship != 0)
        follows << Wording::labelled(tr("Ship"), namesOf(hint.step->found.ship));
    if (hint.step->found.water != 0)
        follows << Wording::labelled(tr("Water"), namesOf(hint.step->found.water));
    return {reasonFor(sheet, *hint.step), follows.join(u". ")};
}

Message PuzzleWording::now(const Worksheet &sheet)
{
    for (int line = 0; line < core::countOf(sheet.clues().lines); ++line)
        if (sheet.tallyOf(line) == Worksheet::Tally::Broken)
            return {tr("%1 does not fit its count.").arg(lineName(sheet.clues().size, line)), {}, true};
    if (const battleship::puzzle::Bits clashes = sheet.clashes(); clashes != 0)
        return {tr("These ships touch, or are not in the fleet."), namesOf(clashes), true};
    return {{}, rules()};
}

} // namespace widgets

#include "widgets/puzzle/puzzleboard.h"

#include "widgets/battleship/marks.h"
#include "widgets/battleship/sea.h"
#include "widgets/battleship/shipart.h"
#include "widgets/look/doodles.h"
#include "widgets/look/ink.h"
#include "widgets/puzzle/puzzlewording.h"

#include <QAbstractButton>
#include <QMouseEvent>

namespace widgets {
namespace {

namespace puzzle = battleship::puzzle;
using battleship::Cell;
using puzzle::Mark;
using puzzle::Piece;

template <typename Visit> void forEachCell(puzzle::Bits cells, const Visit &visit)
{
    for (; cells != 0; cells &= cells - 1)
        visit(puzzle::cellOf(cells));
}

QPainterPath inCellUnits(const QPainterPath &outline)
{
    return QTransform::fromScale(cellUnits, cellUnits).map(outline);
}

/// A part of a hull with its deck. Water stands for a part that the player has marked, whose shape is not known.
void drawPiece(Pencil &pencil, Piece piece)
{
    const bool isGiven = piece != Piece::Water;
    const QPainterPath hull = isGiven ? inCellUnits(outlineOf(piece)) : shapes::box(-18, -18, 36, 36, 9);
    pencil.shape(hull, isGiven ? crayons().navy : crayons().grey, isGiven ? 3 : 2.4,
                 isGiven ? theme().ink : theme().lead);
    pencil.shape(shapes::circle(0, 0, 6), isGiven ? QColor() : crayons().yellow, 1.6);
}

} // namespace

QPainterPath outlineOf(Piece piece)
{
    constexpr double half = 0.38;
    if (piece == Piece::Single || piece == Piece::Middle)
        return piece == Piece::Single ? shapes::circle(0, 0, half)
                                      : shapes::box(-half, -half, 2 * half, 2 * half, 0.02);
    QPainterPath bow({half, half});
    bow.lineTo(half, -half);
    bow.arcTo(-half, -half, 2 * half, 2 * half, 90, 180);
    bow.closeSubpath();
    return QTransform()
        .rotate(piece == Piece::Left    ? 0
                : piece == Piece::Top   ? 90
                : piece == Piece::Right ? 180
                                        : 270)
        .map(bow);
}

Picture puzzlePicture(int size)
{
    return {QStringLiteral("puzzle %1").arg(size), {190, 190}, [=](Pencil &pencil) {
                const double cell = 140.0 / size;
                pencil.at({-84, -84}, 1, 0, [&] {
                    pencil.shape(shapes::box(0, 0, 140, 140), {}, 2.6);
                    for (int line = 1; line < size; ++line) {
                        pencil.line({line * cell, 0}, {line * cell, 140}, theme().grid, 1.2);
                        pencil.line({0, line * cell}, {140, line * cell}, theme().grid, 1.2);
                    }
                    // The counts fit the pieces that are drawn, and on a larger grid one boat more.
                    for (int line = 0; line < size; ++line) {
                        const bool hasBoat = line == size - 1 || (line == 3 && size > 5);
                        pencil.write({155, (line + 0.5) * cell}, QString::number(line == 1 ? 2 : int{hasBoat}),
                                     labelFont(cell * 0.8), theme().ink);
                        pencil.write({(line + 0.5) * cell, 156}, QString::number(int{line < 2 || hasBoat}),
                                     labelFont(cell * 0.8), theme().ink);
                    }
                    for (const auto &[at, piece] : {std::pair(QPointF(0.5, 1.5), Piece::Left),
                                                    {{1.5, 1.5}, Piece::Right},
                                                    {{size - 0.5, size - 0.5}, Piece::Single}})
                        pencil.at(at * cell, cell / cellUnits, 0, [&, shown = piece] { drawPiece(pencil, shown); });
                });
            }};
}

PuzzleBoard::PuzzleBoard(QWidget *parent) : ButtonGrid(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(this, &ButtonGrid::pressed, this, [this](int index) { press(index, false); });
}

BoardGeometry PuzzleBoard::board() const
{
    const int band = fontMetrics().height() * 6 / 5;
    const int cell = std::max(1, (std::min(width(), height()) - band - 4) / columns());
    const int side = cell * columns() + band;
    return {QPoint((width() - side) / 2 + band, (height() - side) / 2 + band), static_cast<double>(cell), m_size, band};
}

bool PuzzleBoard::isUpToDate() const
{
    return m_puzzle != nullptr && m_puzzle->record() != nullptr && sheet().clues().size == m_size;
}

QRectF PuzzleBoard::boxOfCount(int line) const
{
    return board().boxOf(line < m_size ? Cell{m_size, line} : Cell{line - m_size, m_size});
}

int PuzzleBoard::lineOf(int index) const
{
    const Cell cell = cellOf(index);
    return cell.column == m_size ? cell.row : cell.row == m_size ? m_size + cell.column : -1;
}

void PuzzleBoard::refresh()
{
    if (std::exchange(m_size, sheet().clues().size) != sheet().clues().size || count() == 0) {
        setCount(columns() * columns() - 1);
        setCurrentIndex(0);
        placeButtons();
    }
    const puzzle::Bits clashes = sheet().clashes();
    for (int index = 0; index < count(); ++index) {
        const QString name = lineOf(index) >= 0 ? PuzzleWording::countOf(sheet(), lineOf(index))
                                                : PuzzleWording::cell(sheet(), cellOf(index), clashes);
        if (name != button(index)->accessibleName())
            button(index)->setAccessibleName(name);
    }
    update();
}

void PuzzleBoard::press(int index, bool isForWater)
{
    m_dragged.reset();
    if (!isUpToDate())
        return;
    if (const int line = lineOf(index); line >= 0)
        return m_puzzle->edit([line](puzzle::Worksheet &marked) { marked.fillWithWater(line); });
    const Cell cell = cellOf(index);
    const Mark before = sheet().markAt(cell);
    const Mark after = before == Mark::Water                ? Mark::None
                       : isForWater || before == Mark::Ship ? Mark::Water
                                                            : Mark::Ship;
    m_puzzle->edit([=](puzzle::Worksheet &marked) { marked.mark(puzzle::bitOf(cell), after); });
    if (sheet().markAt(cell) == after)
        m_dragged = {after, after == Mark::None ? before : Mark::None};
    m_draggedFrom = cell;
}

void PuzzleBoard::mousePressEvent(QMouseEvent *event)
{
    ButtonGrid::mousePressEvent(event);
    m_dragged.reset();
    if (const int index = indexAt(event->position()); index >= 0)
        press(index, event->button() == Qt::RightButton);
}

void PuzzleBoard::mouseMoveEvent(QMouseEvent *event)
{
    ButtonGrid::mouseMoveEvent(event);
    const int index = indexAt(event->position());
    if (!m_dragged || event->buttons() == Qt::NoButton || index < 0 || lineOf(index) >= 0 || !isUpToDate())
        return;
    // A quick drag passes over cells that it is never reported in.
    const Cell cell = cellOf(index);
    const battleship::Ship passed =
        battleship::Ship::between(std::exchange(m_draggedFrom, cell), cell).value_or(battleship::Ship{cell});
    m_puzzle->edit([this, passed](puzzle::Worksheet &marked) {
        for (int offset = 0; offset < passed.length; ++offset)
            if (marked.markAt(passed.cell(offset)) == m_dragged->second)
                marked.mark(puzzle::bitOf(passed.cell(offset)), m_dragged->first, true);
    });
}

void PuzzleBoard::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Period || event->key() == Qt::Key_W)
        press(currentIndex(), true);
    else
        ButtonGrid::keyPressEvent(event);
}

void PuzzleBoard::paintEvent(QPaintEvent *event)
{
    if (!isUpToDate())
        return;
    QPainter painter(this);
    paintSea(painter, board(), event->region(), false);
    paintHint(painter);
    paintMarks(painter);
    paintChain(painter);
    paintCounts(painter);
    const double unit = board().cell;
    if (showsFocus())
        drawCard(painter, boxOf(currentIndex()).adjusted(-1, -1, 2, 2), unit * 0.12, Qt::transparent,
                 QPen(theme().ink, std::max(3.0, unit * 0.085)));
    else if (hoveredIndex() >= 0 && !sheet().isSolved())
        drawCard(painter, boxOf(hoveredIndex()), unit * 0.12, Qt::transparent, QPen(theme().ink, 1.5));
}

void PuzzleBoard::paintHint(QPainter &painter) const
{
    const auto &hint = m_puzzle->hint();
    if (!hint)
        return;
    const double inset = board().cell * 0.14;
    forEachCell(hint->step ? hint->step->basis : hint->mistakes, [&](Cell cell) {
        painter.fillRect(board().boxOf(cell).toRect().adjusted(1, 1, 0, 0), theme().highlight);
    });
    forEachCell(hint->step ? hint->step->found.ship | hint->step->found.water : hint->mistakes, [&](Cell cell) {
        drawCard(painter, board().boxOf(cell).adjusted(inset, inset, -inset, -inset).adjusted(-4, -4, 5, 5), inset,
                 Qt::transparent, QPen(theme().accent, 2, Qt::DashLine));
    });
    if (hint->step && hint->step->line >= 0)
        drawDot(painter, boxOfCount(hint->step->line).center(), board().cell * 0.42, theme().highlight);
}

void PuzzleBoard::paintIn(QPainter &painter, const QRectF &cells, const QString &key, const Sketch &sketch,
                          double degrees) const
{
    const QRect box = cells.toRect().adjusted(-4, -4, 4, 4);
    paintSketch(painter, box, key, [&](Pencil &pencil) {
        pencil.at({box.width() / 2.0, box.height() / 2.0}, board().cell / cellUnits, degrees, [&] { sketch(pencil); });
    });
}

void PuzzleBoard::paintFaintly(QPainter &painter, const puzzle::Marks &marks) const
{
    forEachCell(marks.ship, [&](Cell cell) {
        paintIn(painter, board().boxOf(cell), QStringLiteral("faint piece"),
                [](Pencil &pencil) { pencil.stroke(shapes::box(-14, -14, 28, 28, 8), theme().muted, 1.8); });
    });
    forEachCell(marks.water, [&](Cell cell) {
        paintIn(painter, board().boxOf(cell), QStringLiteral("faint water"),
                [](Pencil &pencil) { pencil.stroke(shapes::waves(-10, 10, 2, 10), theme().muted, 1.4); });
    });
}

void PuzzleBoard::paintChain(QPainter &painter) const
{
    const auto &hint = m_puzzle->hint();
    if (!hint || !hint->step || hint->step->clash == puzzle::Step::None)
        return;
    const puzzle::Step &step = *hint->step;
    paintFaintly(painter, step.chain);
    const auto paintBadge = [&](const QRectF &cell, const QString &sign, const QColor &colour) {
        paintIn(painter, cell, "badge " + sign, [&](Pencil &pencil) {
            pencil.shape(shapes::circle(14, -14, 10), {}, 2.2, colour);
            pencil.write({14, -14}, sign, labelFont(19), colour);
        });
    };
    if (step.line >= 0)
        paintBadge(boxOfCount(step.line), QStringLiteral("!"), theme().accent);
    else {
        // Where the chain itself runs into what it clashes with, if it does.
        const puzzle::Bits met = step.basis & (step.chain.ship | step.chain.water);
        forEachCell(met != 0 ? met : step.basis,
                    [&](Cell cell) { paintBadge(board().boxOf(cell), QStringLiteral("!"), theme().accent); });
    }
    paintBadge(board().boxOf(puzzle::cellOf(step.found.ship | step.found.water)), QStringLiteral("?"), theme().ink);
}

void PuzzleBoard::paintMarks(QPainter &painter) const
{
    const BoardGeometry geometry = board();
    const puzzle::Bits clashes = sheet().clashes();
    const puzzle::Bits pencilled = sheet().pencilled();
    const puzzle::Marks given = sheet().clues().givenMarks();
    puzzle::Bits loose = sheet().marks().ship & ~pencilled;
    for (const battleship::Ship &ship : sheet().finished())
        if ((puzzle::bitsOf(ship) & (clashes | pencilled)) == 0) {
            const ShipLook look{ship.length};
            paintIn(
                painter, geometry.boxOf(ship), look.key(), [&](Pencil &pencil) { drawShip(pencil, look); },
                ship.vertical && ship.length > 1 ? 90 : 0);
            loose &= ~puzzle::bitsOf(ship);
        }
    forEachCell(sheet().isSolved() ? sheet().clues().board() & ~sheet().marks().ship
                                   : sheet().marks().water & ~pencilled,
                [&](Cell cell) {
                    if ((given.water & puzzle::bitOf(cell)) != 0)
                        painter.fillRect(geometry.boxOf(cell).toRect().adjusted(1, 1, 0, 0),
                                         blend(theme().water, theme().ink, 0.25));
                    paintIn(painter, geometry.boxOf(cell),
                            QStringLiteral("miss%1").arg((cell.column + 3 * cell.row) % 7), drawSplash);
                });
    forEachCell(loose, [&](Cell cell) {
        const Piece piece = (given.ship & puzzle::bitOf(cell)) != 0 ? sheet().puzzle().pieceAt(cell) : Piece::Water;
        paintIn(painter, geometry.boxOf(cell),
                QStringLiteral("piece %1 %2").arg(static_cast<char>(piece)).arg((cell.column + 3 * cell.row) % 5),
                [&](Pencil &pencil) { drawPiece(pencil, piece); });
    });
    paintFaintly(painter, {sheet().marks().ship & pencilled, sheet().marks().water & pencilled});
    forEachCell(clashes, [&](Cell cell) {
        paintIn(painter, geometry.boxOf(cell), QStringLiteral("clash"), [](Pencil &pencil) {
            pencil.shape(shapes::circle(0, 0, 13), {}, 3, theme().accent);
            pencil.write({}, QStringLiteral("!"), labelFont(24), theme().accent);
        });
    });
}

void PuzzleBoard::paintCounts(QPainter &painter) const
{
    using Tally = puzzle::Worksheet::Tally;
    for (int index = 0; index < count(); ++index) {
        const int line = lineOf(index);
        if (line < 0)
            continue;
        const QRectF box = boxOf(index);
        const Tally tally = sheet().tallyOf(line);
        const double unit = box.width();
        drawFittedText(painter, box, Qt::AlignCenter, QString::number(sheet().clues().lines[line].count),
                       labelFont(unit * 0.62),
                       tally == Tally::Broken ? theme().accent
                       : tally == Tally::Met  ? theme().muted
                                              : theme().ink);
        if (tally == Tally::Met)
            paintPicture(painter, {box.left() + unit * 0.62, box.top() + unit * 0.5, unit * 0.36, unit * 0.36},
                         tickPicture());
        else if (tally == Tally::Broken)
            drawCard(painter, box.adjusted(unit * 0.1, unit * 0.1, -unit * 0.1, -unit * 0.1), unit * 0.4,
                     Qt::transparent, QPen(theme().accent, 2.5));
    }
}

} // namespace widgets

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
                        pencil.at(at * cell, cell / cellUnits, 0,
                                  [&, shown = piece] { pencil.blot(inCellUnits(outlineOf(shown)), theme().ink); });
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
    if (m_puzzle->record() == nullptr)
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
    if (!m_dragged || event->buttons() == Qt::NoButton || index < 0 || lineOf(index) >= 0
        || m_puzzle->record() == nullptr)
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
    if (m_puzzle == nullptr || m_puzzle->record() == nullptr || sheet().clues().size != m_size)
        return;
    QPainter painter(this);
    paintSea(painter, board(), event->region(), false);
    paintHint(painter);
    paintMarks(painter);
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
        drawDot(painter,
                board()
                    .boxOf(hint->step->line < m_size ? Cell{m_size, hint->step->line}
                                                     : Cell{hint->step->line - m_size, m_size})
                    .center(),
                board().cell * 0.42, theme().highlight);
}

void PuzzleBoard::paintMarks(QPainter &painter) const
{
    const BoardGeometry geometry = board();
    const auto paintIn = [&](const QRectF &cells, const QString &key, double degrees, const Sketch &sketch) {
        const QRect box = cells.toRect().adjusted(-4, -4, 4, 4);
        paintSketch(painter, box, key, [&](Pencil &pencil) {
            pencil.at({box.width() / 2.0, box.height() / 2.0}, geometry.cell / cellUnits, degrees,
                      [&] { sketch(pencil); });
        });
    };
    const puzzle::Bits clashes = sheet().clashes();
    const puzzle::Marks given = sheet().clues().givenMarks();
    puzzle::Bits loose = sheet().marks().ship;
    for (const battleship::Ship &ship : sheet().finished())
        if ((puzzle::bitsOf(ship) & clashes) == 0) {
            const ShipLook look{ship.length};
            paintIn(geometry.boxOf(ship), look.key(), ship.vertical && ship.length > 1 ? 90 : 0,
                    [&](Pencil &pencil) { drawShip(pencil, look); });
            loose &= ~puzzle::bitsOf(ship);
        }
    forEachCell(sheet().isSolved() ? sheet().clues().board() & ~sheet().marks().ship : sheet().marks().water,
                [&](Cell cell) {
                    if ((given.water & puzzle::bitOf(cell)) != 0)
                        painter.fillRect(geometry.boxOf(cell).toRect().adjusted(1, 1, 0, 0),
                                         blend(theme().water, theme().ink, 0.25));
                    paintIn(geometry.boxOf(cell), QStringLiteral("miss%1").arg((cell.column + 3 * cell.row) % 7), 0,
                            drawSplash);
                });
    forEachCell(loose, [&](Cell cell) {
        const bool isGiven = (given.ship & puzzle::bitOf(cell)) != 0;
        const Piece piece = isGiven ? sheet().puzzle().pieceAt(cell) : Piece::Water;
        paintIn(geometry.boxOf(cell), QStringLiteral("piece %1").arg(static_cast<char>(piece)), 0, [&](Pencil &pencil) {
            if (isGiven)
                pencil.blot(inCellUnits(outlineOf(piece)), theme().ink);
            else
                pencil.shape(shapes::box(-17, -17, 34, 34, 9), crayons().grey, 2.4);
        });
    });
    forEachCell(clashes, [&](Cell cell) {
        paintIn(geometry.boxOf(cell), QStringLiteral("clash"), 0, [](Pencil &pencil) {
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

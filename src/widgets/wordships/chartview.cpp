#include "widgets/wordships/chartview.h"

#include "widgets/battleship/marks.h"
#include "widgets/battleship/sea.h"
#include "widgets/battleship/shipart.h"
#include "widgets/controls/wording.h"
#include "widgets/look/ink.h"
#include "widgets/wordships/wordshipart.h"
#include <QAbstractButton>
#include <QMouseEvent>
#include <numbers>

namespace widgets {

using battleship::Cell;
using wordships::Sighting;

ChartView::ChartView(QWidget *parent) : ButtonGrid(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(this, &ButtonGrid::pressed, this, [this](int index) { Q_EMIT cellPressed(cellOf(index)); });
}

void ChartView::display(const wordships::Chart &chart, const std::vector<wordships::WordShip> &fleet, bool isLive)
{
    m_chart = chart;
    m_open = chart.open();
    m_isLive = isLive;
    m_fleet.clear();
    for (const wordships::WordShip &ship : fleet)
        m_fleet.push_back(ship.inFull());
    setCursor(isLive ? Qt::CrossCursor : Qt::ArrowCursor);
    setCount(chart.size * chart.size);
    placeButtons();
    for (int index = 0; index < count(); ++index)
        if (const QString name = Wording::of(cellOf(index)) + ", " + stateOf(cellOf(index));
            name != button(index)->accessibleName())
            button(index)->setAccessibleName(name);
    update();
}

void ChartView::setWritten(const QString &written)
{
    m_written = wordships::tilesOf(written);
    update();
}

void ChartView::animate(const wordships::Event &event)
{
    m_landed = event;
    m_landing.setDuration(event.kind == wordships::Event::Taken ? 1400 : 450);
    m_landing.start();
}

const Sighting *ChartView::foundAt(Cell cell) const
{
    const auto found =
        std::ranges::find_if(m_chart.found, [cell](const Sighting &ship) { return ship.place.covers(cell); });
    return found != m_chart.found.end() ? &*found : nullptr;
}

double ChartView::takingOf(const Sighting &ship) const
{
    return m_landed.kind == wordships::Event::Taken && ship.isTaken && ship.place.covers(m_landed.cell)
               ? m_landing.progress()
               : 1;
}

QString ChartView::stateOf(Cell cell) const
{
    const Sighting *found = foundAt(cell);
    const auto letterOn = [cell](const Sighting &ship) {
        const QString tile = ship.tiles.at(ship.tileAt(cell));
        return tile.isEmpty() ? tr("blank") : tile == u" " ? tr("space") : tr("letter %1").arg(tile.toUpper());
    };
    for (const Sighting &own : m_fleet)
        if (own.place.covers(cell))
            return found == nullptr || found->tiles.at(found->tileAt(cell)).isEmpty()
                       ? letterOn(own)
                       : tr("%1, hit").arg(letterOn(own));
    if (found != nullptr)
        return letterOn(*found);
    return m_chart.misses.contains(cell)              ? tr("miss")
           : m_fleet.empty() && m_open.contains(cell) ? tr("unknown")
                                                      : tr("water");
}

void ChartView::mousePressEvent(QMouseEvent *event)
{
    ButtonGrid::mousePressEvent(event);
    if (const int index = indexAt(event->position()); index >= 0 && event->button() == Qt::LeftButton)
        Q_EMIT cellPressed(cellOf(index));
}

void ChartView::paintAround(QPainter &painter, const QRectF &cells, const QString &key, const Sketch &sketch) const
{
    const int extra = qRound(board().cell * 0.2);
    const QRect box = cells.toRect().adjusted(-extra, -extra, extra, extra);
    paintSketch(painter, box, key, [&](Pencil &pencil) {
        pencil.at({box.width() / 2.0, box.height() / 2.0}, board().cell / cellUnits, 0, [&] { sketch(pencil); });
    });
}

void ChartView::paintEvent(QPaintEvent *event)
{
    if (count() == 0)
        return;
    QPainter painter(this);
    const BoardGeometry sea = board();

    paintSea(painter, sea, event->region(), m_isLive);
    for (int index = 0; index < count(); ++index)
        if (m_chart.misses.contains(cellOf(index)))
            paintAround(painter, boxOf(index), QStringLiteral("word miss %1").arg(index % 7), drawSplash);
        else if (m_fleet.empty() && !m_open.contains(cellOf(index)))
            drawDot(painter, boxOf(index).center(), std::max(1.5, sea.cell * 0.05), theme().muted);
    for (int number = 0; const Sighting &ship : m_fleet.empty() ? m_chart.found : m_fleet)
        paintShip(painter, ship, number++);
    if (const int aimed = showsFocus() ? currentIndex() : hoveredIndex(); m_isLive && aimed >= 0) {
        const Sighting *named = m_chart.toName();
        if (named == nullptr ? m_open.contains(cellOf(aimed)) : named->hasBlankAt(cellOf(aimed)))
            paintAround(painter, boxOf(aimed), QStringLiteral("word aim"),
                        [](Pencil &pencil) { drawCrosshair(pencil, theme().accent); });
    }
    paintLanding(painter);
    if (showsFocus())
        drawCard(painter, boxOf(currentIndex()).adjusted(-2, -2, 3, 3), sea.cell * 0.12, Qt::transparent,
                 QPen(theme().ink, std::max(3.0, sea.cell * 0.085)));
}

void ChartView::paintShip(QPainter &painter, const Sighting &ship, int number) const
{
    const Sighting *found = foundAt(ship.place.start);
    const bool isTaken = found != nullptr && found->isTaken;
    const bool isOwn = !m_fleet.empty();
    const QRectF box = board().boxOf(ship.place);
    const double unit = board().cell;
    const std::array paints{crayons().blue, crayons().yellow, crayons().purple, crayons().orange, crayons().pink};
    const QColor colour = isTaken ? (isOwn ? crayons().grey : crayons().green)
                          : isOwn ? paints.at(number % paints.size())
                                  : crayons().orange;
    if (found != nullptr && !isTaken)
        drawCard(painter, box.adjusted(-unit * 0.08, -unit * 0.08, unit * 0.12, unit * 0.08), unit * 0.1,
                 theme().highlight, Qt::NoPen);
    paintAround(painter, box, "word hull " + colour.name(), [&](Pencil &pencil) {
        pencil.at({}, 1,
                  ship.place.vertical  ? 90
                  : ship.runsBackwards ? 180
                                       : 0,
                  [&] { drawWordHull(pencil, ship.place.length, colour); });
    });
    for (int tile = 0; tile < ship.place.length; ++tile)
        paintTile(painter, ship, tile);
    if (!isTaken)
        return;
    const QRectF mast = board()
                            .boxOf(ship.place.vertical ? ship.place.start : ship.place.end())
                            .translated(unit * 0.42, -unit * (0.02 + 0.3 * phase(takingOf(*found), 0.1, 0.5)));
    paintAround(painter, mast, QStringLiteral("pennant %1").arg(isOwn), [isOwn](Pencil &pencil) {
        pencil.at({-4, 14}, 0.85, 0, [&] { drawPennant(pencil, isOwn ? crayons().red : crayons().green); });
    });
}

void ChartView::paintTile(QPainter &painter, const Sighting &ship, int tile) const
{
    if (ship.tiles.at(tile) == u" ")
        return;
    const Sighting *found = foundAt(ship.place.start);
    const bool isOwn = !m_fleet.empty();
    const bool isTaken = found != nullptr && found->isTaken;
    const bool isHit =
        found != nullptr && (found->hit == tile || (isOwn && !isTaken && !found->tiles.at(tile).isEmpty()));
    const double unit = board().cell;
    // The letters of a ship that is taken jump, one after another.
    const double start = 0.5 * tile / ship.place.length;
    const double jump =
        found != nullptr ? std::sin(phase(takingOf(*found), start, start + 0.22) * std::numbers::pi) : 0;
    const QRectF box = board().boxOf(ship.cellOf(tile)).translated(0, -std::round(jump * unit * 0.3));
    paintAround(painter, box, QStringLiteral("porthole %1 %2").arg(isHit).arg(tile % 4),
                [isHit](Pencil &pencil) { drawPorthole(pencil, isHit); });
    const bool isBlank = ship.tiles.at(tile).isEmpty();
    const QString letter = !isBlank ? ship.tiles.at(tile) : m_isLive ? m_written.value(tile) : QString();
    painter.setFont(fitted(readingFont(unit * 0.56), letter, unit * 0.68));
    painter.setPen(isBlank             ? theme().ink
                   : isHit             ? theme().accent
                   : isTaken && !isOwn ? theme().rightInk
                                       : theme().lead);
    painter.drawText(box.translated(0, -unit * 0.04), Qt::AlignCenter | Qt::TextDontClip, letter);
    if (m_isLive && !isTaken && tile == m_written.size())
        painter.fillRect(
            QRectF(box.left() + unit * 0.3, box.top() + unit * 0.75, unit * 0.4, std::max(2.0, unit * 0.05)),
            theme().ink);
}

void ChartView::paintLanding(QPainter &painter) const
{
    const double progress = m_landing.progress();
    const Sighting *ship = foundAt(m_landed.cell);
    if (progress >= 1)
        return;
    const bool isTaken = ship != nullptr && m_landed.kind == wordships::Event::Taken;
    for (const Cell cell : isTaken ? ship->place.cells().cells() : std::vector{m_landed.cell}) {
        Pencil pencil(painter, cell.index());
        pencil.at(board().boxOf(cell).center(), board().cell / cellUnits, 0, [&] {
            drawSpray(pencil,
                      isTaken           ? crayons().yellow
                      : ship != nullptr ? crayons().orange
                                        : crayons().blue,
                      phase(progress, 0, isTaken ? 0.45 : 1));
        });
    }
    if (isTaken)
        paintPoppingStamp(painter, board().stampBoxOf(ship->place), tr("Taken!").toUpper(),
                          m_fleet.empty() ? theme().rightInk : theme().accent, progress);
}

} // namespace widgets

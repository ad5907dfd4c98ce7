#include "widgets/battleship/boardpicture.h"

#include "core/count.h"
#include "widgets/battleship/marks.h"
#include "widgets/battleship/sea.h"
#include "widgets/battleship/shipart.h"
#include "widgets/battleship/terrain.h"
#include "widgets/controls/datatable.h"
#include "widgets/look/doodles.h"
#include "widgets/look/ink.h"

#include <QEasingCurve>

#include <QWidget>
#include <algorithm>
#include <numbers>

namespace widgets {
namespace {

using battleship::Cell;
using battleship::Outcome;
using battleship::Ship;

/// How far a drawing may stick out of its cells, as a share of one.
constexpr double overhang = 0.14;

int variantIn(const battleship::Fleet &fleet, int index)
{
    return static_cast<int>(std::count_if(fleet.begin(), fleet.begin() + index,
                                          [&](const Ship &ship) { return ship.length == fleet.at(index).length; }));
}

class BoardPainter {
public:
    BoardPainter(QPainter &painter, const BoardPicture &picture, const BoardMoment &moment,
                 const BoardGeometry &geometry, const QRegion &area)
        : m_painter(painter), m_picture(picture), m_moment(moment), m_geometry(geometry), m_area(area),
          m_unit(geometry.cell)
    {
    }

    void paint()
    {
        paintSea(m_painter, m_geometry, m_area, m_picture.isLive);
        if (!m_picture.cover.isEmpty()) {
            paintCover();
            return;
        }
        paintChances();
        paintAimedLines();
        paintLand();
        paintShips();
        paintShots();
        for (const Cell cell : (m_picture.notes & m_picture.seen.open()).cells())
            paintInCell(cell, QStringLiteral("note"),
                        [](Pencil &pencil) { pencil.stroke(shapes::circle(0, 0, 8), theme().muted, 2.4); });
        for (const Cell cell : m_picture.evidence.cells())
            paintInCell(cell, QStringLiteral("evidence"),
                        [](Pencil &pencil) { pencil.stroke(shapes::circle(0, 0, 24), theme().rightInk, 3.6); });
        for (const Cell cell : m_picture.marked)
            paintInCell(cell, QStringLiteral("marked"), [](Pencil &pencil) { drawCrosshair(pencil, theme().ink); });
        if (const auto lifted = m_picture.lifted) {
            paintShip(m_picture.fleet.at(*lifted), variantIn(m_picture.fleet, *lifted), ShipLook::State::Afloat);
            paintOutline(m_geometry.boxOf(m_picture.fleet.at(*lifted)),
                         m_picture.isLiftedLegal ? theme().rightInk : theme().accent,
                         m_picture.isLiftedLegal ? Qt::SolidLine : Qt::DotLine);
        }
        paintAim();
        paintLandings();
    }

private:
    QRect withOverhang(const QRectF &box) const
    {
        const int extra = qRound(m_unit * overhang);
        return box.toRect().adjusted(-extra, -extra, extra, extra);
    }

    double progressOf(int shot) const
    {
        const auto found = m_moment.landing.find(shot);
        return found != m_moment.landing.end() ? found->second : 1;
    }

    void paintAround(const QRectF &cells, const QString &key, double degrees, const Sketch &sketch)
    {
        if (const QRect box = withOverhang(cells); m_area.intersects(box))
            paintSketch(m_painter, box, key, [&](Pencil &pencil) {
                pencil.at({box.width() / 2.0, box.height() / 2.0}, m_unit / cellUnits, degrees,
                          [&] { sketch(pencil); });
            });
    }

    /// No two cells near each other have the same drawing.
    void paintInCell(Cell cell, const QString &key, const Sketch &sketch)
    {
        constexpr int variants = 23;
        paintAround(m_geometry.boxOf(cell), key + QString::number((cell.column + 5 * cell.row) % variants), 0, sketch);
    }

    void paintShip(const Ship &ship, int variant, ShipLook::State state)
    {
        const ShipLook look{ship.length, variant, state};
        paintAround(m_geometry.boxOf(ship), look.key(), ship.vertical && ship.length > 1 ? 90 : 0,
                    [&](Pencil &pencil) { drawShip(pencil, look); });
    }

    void paintLand()
    {
        const battleship::Land &land = m_picture.seen.rules().land;
        QString key = QString::fromLatin1(nameOf(land.terrain)) + QString::number(m_geometry.size);
        QRectF bounds;
        for (const Cell cell : land.cells.cells()) {
            key += QString::fromStdString(cell.name());
            bounds |= m_geometry.boxOf(cell);
        }
        if (!bounds.isEmpty())
            paintAround(bounds, key, 0, [&](Pencil &pencil) {
                pencil.at((m_geometry.boxOf(Cell()).center() - bounds.center()) * cellUnits / m_unit, 1, 0,
                          [&] { drawLand(pencil, land); });
            });
    }

    void paintCover()
    {
        const QRectF card = m_geometry.grid().adjusted(m_unit / 4, m_unit / 4, -m_unit / 4, -m_unit / 4);
        const double margin = card.width() / 12;
        paintPanel(m_painter, card.toRect(), theme().card, theme().lead, 2);
        paintPicture(m_painter, card.adjusted(margin, margin, -margin, -card.height() * 0.42), curtainPicture());
        m_painter.setPen(theme().lead);
        m_painter.setFont(labelFont(card.width() / 17));
        QTextOption centred(Qt::AlignCenter);
        centred.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        m_painter.drawText(card.adjusted(margin, card.height() * 0.58, -margin, 0), m_picture.cover, centred);
    }

    void writeChance(Cell cell, bool isLarge)
    {
        const bool hasRoomForSign = m_unit > 30;
        const QString text = Datum::percent(m_picture.chances->at(cell.index())).text.chopped(hasRoomForSign ? 0 : 1);
        drawFittedText(m_painter, m_geometry.boxOf(cell), Qt::AlignHCenter, text,
                       labelFont(m_unit * (isLarge || !hasRoomForSign ? 0.5 : 0.34)), theme().lead);
    }

    void paintChances()
    {
        if (!m_picture.chances)
            return;
        const double highest = std::max(0.01, std::ranges::max(*m_picture.chances));
        std::vector<double> ranked;
        for (const Cell cell : m_picture.seen.open().cells())
            ranked.push_back(m_picture.chances->at(cell.index()));
        std::ranges::sort(ranked);
        for (const Cell cell : m_picture.seen.open().cells()) {
            const QRect box = m_geometry.boxOf(cell).toRect();
            if (!m_area.intersects(box))
                continue;
            // Partly by rank, or one sure cell would leave the rest of the map blank.
            const double chance = m_picture.chances->at(cell.index());
            const double rank =
                static_cast<double>(std::ranges::lower_bound(ranked, chance) - ranked.begin()) / core::countOf(ranked);
            m_painter.fillRect(
                box.adjusted(1, 1, 0, 0),
                blend(theme().card, theme().heat, 0.55 * rank * rank + 0.45 * std::pow(chance / highest, 2.5)));
            if (m_picture.writesChances)
                writeChance(cell, false);
        }
        for (int rank = 0; rank < core::countOf(m_picture.best); ++rank) {
            const Cell cell = m_picture.best[rank];
            if (m_picture.writesChances)
                paintOutline(m_geometry.boxOf(cell).adjusted(2, 2, -1, -1), theme().ink, Qt::SolidLine);
            else if (cell != m_moment.aimed)
                paintAround(m_geometry.boxOf(cell), QStringLiteral("best %1").arg(rank), 0, [rank](Pencil &pencil) {
                    pencil.shape(shapes::circle(0, 0, 19), {}, 3, theme().ink);
                    pencil.write({}, QString::number(rank + 1), labelFont(29), theme().ink);
                });
        }
    }

    void paintAimedLines()
    {
        if (!m_moment.aimed)
            return;
        const QRect grid = m_geometry.grid().toRect();
        const QRect cell = m_geometry.boxOf(*m_moment.aimed).toRect();
        const QColor light = faded(crayons().yellow, theme().isDark() ? 0.16 : 0.27);
        m_painter.fillRect(grid.left(), cell.top(), grid.width(), cell.height(), light);
        m_painter.fillRect(cell.left(), grid.top(), cell.width(), grid.height(), light);
    }

    void paintAim()
    {
        if (!m_moment.aimed || !m_picture.seen.open().contains(*m_moment.aimed))
            return;
        if (m_picture.chances)
            writeChance(*m_moment.aimed, true);
        else
            paintInCell(*m_moment.aimed, QStringLiteral("aim"),
                        [](Pencil &pencil) { drawCrosshair(pencil, theme().accent); });
    }

    /// How far each wreck has sunk; one whose last shot is still in the air is not among them.
    std::vector<std::pair<Ship, double>> sinkings() const
    {
        std::vector<std::pair<Ship, double>> wrecks;
        for (int number = 0; const battleship::Shot &shot : m_picture.seen.shots())
            if (const double progress = progressOf(number++); shot.outcome == Outcome::Sunk && progress >= 0)
                wrecks.emplace_back(shot.wreck, progress);
        return wrecks;
    }

    void paintShips()
    {
        const battleship::Fleet &fleet = m_picture.fleet;
        const auto wrecks = sinkings();
        for (int index = 0; index < core::countOf(fleet); ++index)
            if (index != m_picture.lifted
                && std::ranges::count(wrecks, fleet[index], &std::pair<Ship, double>::first) == 0)
                paintShip(fleet[index], variantIn(fleet, index), ShipLook::State::Afloat);
        battleship::CellSet beside;
        for (const auto &[wreck, progress] : wrecks) {
            const int variant = variantOfWreck(m_picture, wreck);
            // The ship shows whole for a moment, and then turns into its wreck.
            const double sunk = phase(progress, 0.3, 0.7);
            const SmoothPainting restore(m_painter);
            m_painter.translate(0, std::round(std::sin(progress * 3 * std::numbers::pi) * m_unit * 0.07));
            m_painter.setOpacity(1 - sunk * sunk);
            if (sunk < 1)
                paintShip(wreck, variant, ShipLook::State::Afloat);
            m_painter.setOpacity(sunk);
            paintShip(wreck, variant, m_picture.isOwn ? ShipLook::State::OwnWreck : ShipLook::State::EnemyWreck);
            beside |= wreck.surroundings(m_geometry.size);
        }
        for (const Cell cell : (m_picture.seen.cleared() & beside).cells())
            if (m_area.intersects(m_geometry.boxOf(cell).toRect()))
                drawDot(m_painter, m_geometry.boxOf(cell).center(), std::max(1.5, m_unit * 0.06), theme().ink);
    }

    void paintShots()
    {
        battleship::CellSet wrecked;
        for (const auto &[wreck, progress] : sinkings())
            if (progress > 0.4)
                wrecked |= wreck.cells();
        for (int number = 0; const battleship::Shot &shot : m_picture.seen.shots()) {
            if (progressOf(number++) < 0)
                continue;
            if (shot.outcome == Outcome::Miss)
                paintInCell(shot.cell, QStringLiteral("miss"), drawSplash);
            else if (!wrecked.contains(shot.cell))
                paintInCell(shot.cell, QStringLiteral("hit"), drawBurst);
        }
        if (m_moment.landing.empty())
            for (const Cell cell : m_picture.lastShots)
                paintOutline(m_geometry.boxOf(cell).adjusted(1, 1, 0, 0), theme().accent, Qt::DashLine);
    }

    void paintLandings()
    {
        for (const auto &[number, progress] : m_moment.landing) {
            if (progress < 0 || number >= core::countOf(m_picture.seen.shots()))
                continue;
            const battleship::Shot &shot = m_picture.seen.shots()[number];
            Pencil pencil(m_painter, number);
            pencil.at(m_geometry.boxOf(shot.cell).center(), m_unit / cellUnits, 0, [&] {
                drawSpray(pencil, shot.outcome == Outcome::Miss ? crayons().blue : crayons().orange,
                          phase(progress, 0, shot.outcome == Outcome::Sunk ? 0.4 : 1));
            });
            if (shot.outcome == Outcome::Sunk)
                paintPoppingStamp(m_painter, m_geometry.stampBoxOf(shot.wreck), m_moment.sunkWord, theme().accent,
                                  progress);
        }
    }

    void paintOutline(const QRectF &box, const QColor &colour, Qt::PenStyle style)
    {
        if (m_area.intersects(box.toAlignedRect()))
            drawCard(m_painter, box, m_unit * 0.12, Qt::transparent,
                     QPen(colour, std::max(1.5, std::min(m_unit, m_geometry.grid().width() / 7) * 0.045), style,
                          Qt::RoundCap));
    }

    QPainter &m_painter;
    const BoardPicture &m_picture;
    const BoardMoment &m_moment;
    const BoardGeometry &m_geometry;
    const QRegion &m_area;
    double m_unit;
};

} // namespace

int variantOfWreck(const BoardPicture &picture, const Ship &wreck)
{
    const battleship::Fleet &ships = picture.fleet.empty() ? picture.seen.wrecks() : picture.fleet;
    return variantIn(ships, battleship::shipIndexAt(ships, wreck.start).value_or(0));
}

BoardGeometry BoardGeometry::fitting(const QWidget &widget, int size)
{
    constexpr int margin = 6;
    const int band = widget.fontMetrics().height() * 6 / 5;
    const int cell = std::max(1, (std::min(widget.width(), widget.height()) - band - margin) / size);
    const int side = cell * size + band + margin;
    return {QPoint((widget.width() - side) / 2 + band, (widget.height() - side) / 2 + band), static_cast<double>(cell),
            size, band};
}

QRectF BoardGeometry::stampBoxOf(const Ship &wreck) const
{
    const QRectF ship = boxOf(wreck);
    QRectF box({}, QSizeF(0.5, 0.22) * grid().width());
    // Beside the ship, on the side with more room, so that both can be seen.
    const double away = (ship.height() + box.height()) / 2 * (ship.center().y() < grid().center().y() ? 1 : -1);
    box.moveCenter(
        {std::clamp(ship.center().x(), grid().left() + box.width() / 2, grid().right() - box.width() / 2),
         std::clamp(ship.center().y() + away, grid().top() + box.height() / 2, grid().bottom() - box.height() / 2)});
    return box;
}

std::optional<QRegion> areaOfChange(const BoardPicture &before, const BoardPicture &after,
                                    const BoardGeometry &geometry)
{
    const auto backdropOf = [](const BoardPicture &picture) {
        return std::tie(picture.seen.rules(), picture.fleet, picture.isOwn, picture.isLive, picture.chances,
                        picture.best, picture.cover, picture.lifted, picture.isLiftedLegal, picture.notes,
                        picture.evidence);
    };
    const std::vector<battleship::Shot> &shots = before.seen.shots();
    if (backdropOf(before) != backdropOf(after) || std::ranges::mismatch(shots, after.seen.shots()).in1 != shots.end())
        return std::nullopt;
    battleship::CellSet changed = (before.seen.open() - after.seen.open())
                                  | (before.seen.unshot() - after.seen.unshot())
                                  | (before.seen.hits() - after.seen.hits());
    if (before.lastShots != after.lastShots || before.marked != after.marked)
        for (const std::vector<Cell> &cells : {before.lastShots, after.lastShots, before.marked, after.marked})
            for (const Cell cell : cells)
                changed.insert(cell);
    const int extra = qRound(geometry.cell * overhang) + 1;
    QRegion area;
    for (const Cell cell : changed.cells())
        area += geometry.boxOf(cell).toAlignedRect().adjusted(-extra, -extra, extra, extra);
    return area;
}

void paintBoard(QPainter &painter, const BoardPicture &picture, const BoardMoment &moment,
                const BoardGeometry &geometry, const QRegion &area)
{
    BoardPainter(painter, picture, moment, geometry, area).paint();
}

} // namespace widgets

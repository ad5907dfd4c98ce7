#include "widgets/battleship/boardpicture.h"

#include "widgets/battleship/sea.h"
#include "widgets/battleship/shipart.h"
#include "widgets/controls/datatable.h"
#include "widgets/look/ink.h"
#include "widgets/look/theme.h"

#include <algorithm>
#include <numbers>

namespace widgets {
namespace {

using battleship::Cell;
using battleship::Ship;

class BoardPainter {
public:
    BoardPainter(QPainter &painter, const BoardPicture &picture, const BoardGeometry &geometry, const QRegion &area,
                 double progress)
        : m_painter(painter), m_picture(picture), m_geometry(geometry), m_area(area), m_progress(progress),
          m_unit(geometry.cell)
    {
    }

    void paint()
    {
        paintSea(m_painter, m_geometry);
        if (!m_picture.cover.isEmpty()) {
            paintCover();
            return;
        }
        paintChances();
        for (const Cell cell : m_picture.seen.cleared().cells())
            if (isInView(m_geometry.boxOf(cell)))
                drawDot(m_painter, m_geometry.boxOf(cell).center(), m_unit * 0.045, theme().muted);
        paintShips();
        for (const battleship::Shot &shot : m_picture.seen.shots())
            if (isInView(m_geometry.boxOf(shot.cell)))
                paintShot(shot);
        for (const Cell cell : m_picture.lastShots)
            paintOutline(m_geometry.boxOf(cell), theme().accent, Qt::DashLine);
        if (m_picture.best)
            paintOutline(
                m_geometry.boxOf(*m_picture.best).adjusted(m_unit / 14, m_unit / 14, -m_unit / 14, -m_unit / 14),
                theme().ink, Qt::SolidLine);
        for (const Cell cell : m_picture.marked)
            paintCrosshair(m_geometry.boxOf(cell).center());
        if (const auto &lifted = m_picture.lifted) {
            const bool isLegal = m_picture.isLiftedLegal;
            paintShip(*lifted, isLegal ? theme().hull : theme().wreck, isLegal ? theme().ink : theme().accent, 0);
            paintOutline(m_geometry.boxOf(*lifted), isLegal ? theme().ink : theme().accent,
                         isLegal ? Qt::SolidLine : Qt::DotLine);
        }
    }

private:
    bool isInView(const QRectF &box) const { return m_area.intersects(box.toAlignedRect()); }
    double progressOf(Cell cell) const { return std::ranges::count(m_picture.lastShots, cell) > 0 ? m_progress : 1; }

    void paintCover()
    {
        const QRectF card = m_geometry.grid().adjusted(m_unit / 4, m_unit / 4, -m_unit / 4, -m_unit / 4);
        const double margin = card.width() / 12;
        drawCard(m_painter, card, margin / 2, theme().card, inkPen(theme().border, 2));
        m_painter.setPen(theme().ink);
        m_painter.setFont(sizedFont(m_painter.font(), card.width() / 17, true));
        QTextOption centred(Qt::AlignCenter);
        centred.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        m_painter.drawText(card.adjusted(margin, 0, -margin, 0), m_picture.cover, centred);
    }

    void paintChances()
    {
        if (!m_picture.chances)
            return;
        const battleship::CellMap &chances = *m_picture.chances;
        const double highest = std::max(0.01, std::ranges::max(chances));
        const bool hasRoomForSign = m_unit > 30;
        m_painter.setFont(sizedFont(m_painter.font(), m_unit * (hasRoomForSign ? 0.28 : 0.46)));
        m_painter.setPen(theme().ink);
        for (const Cell cell : m_picture.seen.open().cells()) {
            const QRectF box = m_geometry.boxOf(cell);
            const double chance = chances[cell.index()];
            if (!isInView(box))
                continue;
            m_painter.fillRect(box.adjusted(1, 1, -0.5, -0.5),
                               blend(theme().water, theme().heat, std::pow(chance / highest, 2)));
            m_painter.drawText(box, Qt::AlignCenter, Datum::percent(chance).text.chopped(hasRoomForSign ? 0 : 1));
        }
    }

    void paintShips()
    {
        const battleship::Fleet &wrecks = m_picture.seen.wrecks();
        for (const Ship &ship : m_picture.fleet)
            if (std::ranges::count(wrecks, ship) == 0)
                paintShip(ship, theme().hull, theme().ink, 0);
        for (const Ship &wreck : wrecks) {
            const bool isSinking =
                std::ranges::any_of(m_picture.lastShots, [&](Cell cell) { return wreck.covers(cell); });
            const double sunk = isSinking ? m_progress : 1;
            paintShip(wreck, blend(theme().hull, theme().wreck, sunk), blend(theme().ink, theme().accent, sunk),
                      std::sin(sunk * std::numbers::pi));
        }
    }

    void paintShip(const Ship &ship, const QColor &fill, const QColor &ink, double list)
    {
        if (!isInView(m_geometry.boxOf(ship)))
            return;
        const SmoothPainting smooth(m_painter);
        m_painter.translate(m_geometry.boxOf(ship).center());
        m_painter.rotate((ship.vertical ? 90 : 0) + list * 18 / ship.length);
        m_painter.scale(m_unit * (1 - list * 0.06), m_unit * (1 - list * 0.35));
        drawShip(m_painter, ship.length, fill, ink);
    }

    void paintShot(const battleship::Shot &shot)
    {
        const QPointF centre = m_geometry.boxOf(shot.cell).center();
        const double progress = progressOf(shot.cell);
        const bool isMiss = shot.outcome == battleship::Outcome::Miss;
        if (progress < 1)
            paintSplash(centre, isMiss ? theme().muted : theme().accent, progress);
        if (isMiss) {
            m_painter.setPen(inkPen(blend(theme().grid, theme().muted, 0.3), std::max(1.0, m_unit * 0.025)));
            m_painter.drawEllipse(centre, m_unit * 0.23, m_unit * 0.23);
            drawDot(m_painter, centre, m_unit * 0.085, theme().muted);
            return;
        }
        const double arm = m_unit * 0.23;
        const QPen pen = inkPen(theme().accent, m_unit * 0.095);
        drawStroke(m_painter, handLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm), 0.06), pen,
                   phase(progress, -0.1, 0.2));
        drawStroke(m_painter, handLine(centre + QPointF(arm, -arm), centre + QPointF(-arm, arm), 0.06), pen,
                   phase(progress, 0.15, 0.45));
    }

    void paintSplash(QPointF centre, const QColor &colour, double progress)
    {
        constexpr int drops = 8;
        const double radius = m_unit * (0.2 + 0.6 * std::sqrt(progress));
        m_painter.setPen(inkPen(faded(colour, 1 - progress), m_unit * 0.04));
        m_painter.drawEllipse(centre, radius * 0.8, radius * 0.8);
        for (int drop = 0; drop < drops; ++drop)
            drawDot(m_painter, centre + QLineF::fromPolar(radius * 1.1, 20 + 360.0 * drop / drops).p2(), m_unit * 0.05,
                    faded(colour, 1 - progress));
    }

    void paintOutline(const QRectF &box, const QColor &colour, Qt::PenStyle style)
    {
        QPen pen(colour, std::max(1.5, std::min(m_unit, m_geometry.grid().width() / 7) * 0.05), style, Qt::FlatCap);
        if (style == Qt::DashLine)
            pen.setDashPattern({2.5, 1.5});
        drawCard(m_painter, box, m_unit * 0.1, Qt::transparent, pen);
    }

    void paintCrosshair(QPointF centre)
    {
        m_painter.setPen(inkPen(theme().ink, m_unit * 0.055));
        m_painter.drawEllipse(centre, m_unit * 0.28, m_unit * 0.28);
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            m_painter.drawLine(centre + arm * m_unit * 0.17, centre + arm * m_unit * 0.41);
    }

    QPainter &m_painter;
    const BoardPicture &m_picture;
    const BoardGeometry &m_geometry;
    const QRegion &m_area;
    double m_progress;
    double m_unit;
};

} // namespace

std::optional<QRegion> areaOfChange(const BoardPicture &before, const BoardPicture &after,
                                    const BoardGeometry &geometry)
{
    const auto backdropOf = [](const BoardPicture &picture) {
        return std::tie(picture.seen.rules(), picture.fleet, picture.chances, picture.best, picture.cover,
                        picture.lifted, picture.isLiftedLegal);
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
    QRegion area;
    for (const Cell cell : changed.cells())
        area += geometry.boxOf(cell).toAlignedRect().adjusted(-1, -1, 1, 1);
    return area;
}

void paintBoard(QPainter &painter, const BoardPicture &picture, const BoardGeometry &geometry, const QRegion &area,
                double progress)
{
    const SmoothPainting smooth(painter);
    BoardPainter(painter, picture, geometry, area, progress).paint();
}

} // namespace widgets

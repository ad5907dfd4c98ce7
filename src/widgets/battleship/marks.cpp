#include "widgets/battleship/marks.h"

#include "battleship/maps.h"
#include "widgets/battleship/shipart.h"
#include "widgets/battleship/terrain.h"
#include "widgets/look/doodles.h"
#include "widgets/look/ink.h"
#include <QEasingCurve>

namespace widgets {

using namespace shapes;

namespace {

constexpr double boardSide = 150;

/// Then draws with the origin in the middle of the top left cell, and cells of the usual units.
void drawSmallBoard(Pencil &pencil, int cells, const std::function<void()> &contents)
{
    const double half = boardSide / 2;
    pencil.blot(box(-half, -half, boardSide, boardSide), theme().water);
    for (int line = 0; line <= cells; ++line) {
        const double offset = line * boardSide / cells - half;
        const bool isEdge = line % cells == 0;
        pencil.line({offset, -half}, {offset, half}, isEdge ? theme().ink : theme().grid, isEdge ? 3 : 1.2);
        pencil.line({-half, offset}, {half, offset}, isEdge ? theme().ink : theme().grid, isEdge ? 3 : 1.2);
    }
    pencil.at(QPointF(1, 1) * (half / cells - half), boardSide / cells / cellUnits, 0, contents);
}

void placeShip(Pencil &pencil, int length, int column, int row, int variant = 0)
{
    pencil.at(QPointF(column + (length - 1) / 2.0, row) * cellUnits, 1, 0,
              [&] { drawShip(pencil, {length, variant}); });
}

void drawRules(Pencil &pencil, const battleship::Rules &rules, int cells)
{
    const auto inCell = [&](int column, int row, void (*draw)(Pencil &)) {
        pencil.at(QPointF(column, row) * cellUnits, 1, 0, [&] { draw(pencil); });
    };
    const int longest = std::min(std::ranges::max(rules.lengths), cells);
    if (longest == 1) {
        for (int row = 0; row < cells; row += 2)
            placeShip(pencil, 1, (row * 3 / 2 + 1) % cells, row, row / 2);
        inCell(0, 1, drawBurst);
    } else if (rules.salvo) {
        placeShip(pencil, std::min(3, longest), 0, 0);
        for (int column = 0; column < cells; column += 2)
            inCell(column, cells - 1 - column % 4 / 2 - column / 4 * 2, drawBurst);
    } else if (rules.apart) {
        placeShip(pencil, std::min(3, longest), 0, cells / 2, 1);
        for (int dot = 0; dot < std::min(4, cells) * 2; ++dot)
            pencil.blot(circle(qFloor(dot / 2.0) * cellUnits, (qFloor(cells / 2.0) - 1 + dot % 2 * 2) * cellUnits, 7),
                        theme().ink);
    } else {
        placeShip(pencil, longest, 0, 1);
        placeShip(pencil, 2, cells - 2, cells - 1);
    }
}

} // namespace

void drawSplash(Pencil &pencil)
{
    pencil.at({pencil.between(-2, 2), pencil.between(-2, 2)}, pencil.between(0.9, 1.08), pencil.between(-10, 10), [&] {
        const double crest = pencil.between(-10, -6);
        pencil.stroke(curve({{-15, -2}, {-8, 5}, {-4, crest}, {2, 5}, {7, -8}, {10, 1}, {16, -2}}),
                      theme().isHaunted ? crayons().blue : theme().ink, 2.6);
        pencil.stroke(curve({{-10, 9}, {-4, 13}, {0, 6}, {4, 13}, {11, 8}}),
                      theme().isHaunted ? crayons().navy : crayons().blue, 2.6);
    });
}

void drawBurst(Pencil &pencil)
{
    constexpr int points = 8;
    for (const double radius : {22.0, 12.0}) {
        const bool isCore = radius < 20;
        const double turn = pencil.between(0, 45);
        QPolygonF corners;
        for (int corner = 0; corner < 2 * points; ++corner)
            corners << QLineF::fromPolar(radius * (corner % 2 == 0 ? pencil.between(0.88, 1.12) : 0.56),
                                         turn + 180.0 * corner / points)
                           .p2();
        pencil.blot(polygon(corners), isCore ? crayons().yellow : crayons().orange);
        if (isCore)
            continue;
        pencil.withOpacity(theme().isPlain() ? 0 : 0.6, [&] { pencil.hatch(polygon(corners), crayons().red); });
        pencil.stroke(polygon(corners), crayons().red, 2.2);
    }
}

void drawCrosshair(Pencil &pencil, const QColor &colour)
{
    pencil.stroke(circle(0, 0, 15), colour, 3);
    pencil.line({-23, 0}, {23, 0}, colour, 2.2);
    pencil.line({0, -23}, {0, 23}, colour, 2.2);
}

void drawSpray(Pencil &pencil, const QColor &colour, double progress)
{
    constexpr int drops = 9;
    const double reach = 12 + 34 * std::sqrt(progress);
    pencil.withOpacity(1 - progress * progress, [&] {
        for (int drop = 0; drop < drops; ++drop) {
            const QPointF direction = QLineF::fromPolar(1, 20 + 360.0 * drop / drops).p2();
            pencil.line(direction * reach * 0.72, direction * reach, colour, 3.4);
        }
    });
}

Picture shellsPicture(int left, int all)
{
    constexpr int mostInARow = 10;
    const int rows = (all + mostInARow - 1) / mostInARow;
    const QSizeF size(22.0 * std::min(all, mostInARow), 48.0 * rows);
    return {QStringLiteral("shells %1 %2").arg(left).arg(all), size, [=](Pencil &pencil) {
                for (int shell = 0; shell < all; ++shell) {
                    const int row = shell / mostInARow;
                    pencil.at(
                        {22.0 * (shell % mostInARow) + 11 - size.width() / 2, 48.0 * row + 24 - size.height() / 2}, 1,
                        0, [&] {
                            const QPainterPath outline =
                                mirrored({{0, -21}, {8, -14}, {8, -2}, {8, 10}, {8, 20}, {4, 20}, {0, 20}});
                            shell < left ? pencil.shape(outline, crayons().orange, 1.8)
                                         : pencil.stroke(outline, crayons().grey, 1.4);
                            pencil.line({-8, 12}, {8, 12}, shell < left ? theme().lead : crayons().grey, 1.4);
                        });
                }
            }};
}

Picture turnPicture(const QString &words)
{
    return {"turn " + words, {250, 76}, [words](Pencil &pencil) {
                const QPainterPath sign = box(-122, -35, 244, 46, 8) | polygon({{-24, 8}, {24, 8}, {0, 36}});
                pencil.blot(sign, theme().highlight);
                pencil.stroke(sign, theme().accent, 3);
                pencil.write({0, -12}, words, fitted(labelFont(30), words, 228), theme().lead);
            }};
}

Picture pictureOf(const battleship::Rules &rules)
{
    if (const auto map = mapOf(rules))
        return {QStringLiteral("map %1").arg(static_cast<int>(*map)), {162, 162}, [=](Pencil &pencil) {
                    drawSmallBoard(pencil, rules.size, [&] { drawLand(pencil, rules.land); });
                }};
    const int longest = std::ranges::max(rules.lengths);
    const int cells = longest == 1 ? std::min(rules.size, 7) : std::min(rules.size, longest <= 3 ? 4 : 5);
    return {QStringLiteral("rules %1 %2 %3 %4").arg(cells).arg(longest).arg(rules.salvo).arg(rules.apart),
            {162, 162},
            [=](Pencil &pencil) { drawSmallBoard(pencil, cells, [&] { drawRules(pencil, rules, cells); }); }};
}

Picture curtainPicture()
{
    return {QStringLiteral("curtain"), {180, 170}, [](Pencil &pencil) {
                drawSmallBoard(pencil, 4, [&] { placeShip(pencil, 3, 0, 2); });
                pencil.shape(curve({{-14, -76},
                                    {0, 10},
                                    {-6, 80},
                                    {10, 68},
                                    {24, 80},
                                    {40, 68},
                                    {54, 80},
                                    {68, 68},
                                    {82, 80},
                                    {84, 0},
                                    {80, -76},
                                    {30, -76},
                                    {-14, -76}}),
                             crayons().red, 2.6);
                for (const double x : {24.0, 54.0})
                    pencil.line({x - 4, -70}, {x, 76}, theme().lead, 1.6);
                pencil.line({-86, -77}, {88, -77}, crayons().brown, 7);
            }};
}

Picture hiddenFleetsPicture()
{
    return {QStringLiteral("hidden fleets"), {210, 162}, [](Pencil &pencil) {
                for (const double side : {-1.0, 1.0})
                    pencil.at({side * 48, side * 22}, 0.68, side * 5, [&] {
                        drawSmallBoard(pencil, 3, [] {});
                        pencil.write({}, QStringLiteral("?"), labelFont(130), theme().accent);
                    });
            }};
}

Picture dicePicture()
{
    return {QStringLiteral("dice"), {190, 150}, [](Pencil &pencil) {
                for (const double side : {-1.0, 1.0})
                    pencil.at({side * 42, side * 18}, 1, side * 14, [&] {
                        pencil.shape(box(-38, -38, 76, 76, 14), side < 0 ? crayons().yellow : crayons().blue, 3);
                        for (const QPointF pip :
                             {QPointF(-19, -19), QPointF(), QPointF(19, 19), QPointF(19, -19), QPointF(-19, 19)})
                            if (side > 0 || pip.x() == pip.y())
                                pencil.blot(circle(pip.x(), pip.y(), 7), theme().lead);
                    });
            }};
}

void paintPoppingStamp(QPainter &painter, const QRectF &box, const QString &word, const QColor &colour, double progress)
{
    const SmoothPainting restore(painter);
    const double size = QEasingCurve(QEasingCurve::OutBack).valueForProgress(phase(progress, 0.08, 0.3));
    painter.setOpacity(1 - phase(progress, 0.85, 1));
    painter.setTransform(QTransform().translate(box.center().x(), box.center().y()).scale(size * 0.9, size * 0.9),
                         true);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    paintPicture(painter, box.translated(-box.center()), {word, {340, 150}, [&](Pencil &pencil) {
                                                              pencil.at({}, 1, -6, [&] {
                                                                  pencil.blot(shapes::box(-155, -50, 310, 100, 12),
                                                                              theme().card);
                                                                  drawStamp(pencil, word, colour, 310);
                                                              });
                                                          }});
}

} // namespace widgets

#include "widgets/spelling/builtpictures.h"

#include "core/expect.h"
#include "widgets/look/shapes.h"

#include <QCoreApplication>

namespace widgets {
namespace {

using namespace shapes;

struct BuiltPiece {
    QPainterPath outline;
    QColor colour = {};
    bool isLine = false;
};
using BuiltPieces = std::vector<BuiltPiece>;

QPainterPath cloudAt(double x, double y)
{
    return curve({{-44, 14},
                  {-58, -10},
                  {-28, -10},
                  {-20, -34},
                  {2, -20},
                  {26, -36},
                  {32, -10},
                  {60, -10},
                  {46, 14},
                  {0, 20},
                  {-44, 14}})
        .translated(x, y);
}

QPainterPath flagAt(double x, double y)
{
    return polygon({{0, 0}, {0, -34}, {40, -23}, {0, -12}}).translated(x, y);
}

QPainterPath archAt(double x, double bottom, double width, double height)
{
    const double half = width / 2;
    return curve({{-half, 0},
                  {-half, -1},
                  {-half, half - height},
                  {-half, -height},
                  {0, -height},
                  {half, -height},
                  {half, half - height},
                  {half, -1},
                  {half, 0},
                  {0, 0},
                  {-half, 0}})
        .translated(x, bottom);
}

BuiltPieces shipPieces()
{
    const Crayons &crayon = crayons();
    return {
        {curve(
             {{-195, 85}, {0, 102}, {200, 62}, {172, 150}, {120, 165}, {0, 176}, {-125, 168}, {-180, 150}, {-195, 85}}),
         crayon.brown},
        {box(-50, -180, 11, 272), crayon.brown},
        {curve({{-32, -160}, {72, -70}, {52, 58}, {10, 48}, {-32, 62}, {-32, -50}, {-32, -160}})},
        {polygon({{-58, -150}, {-58, 62}, {-170, 68}}), crayon.yellow},
        {box(76, -108, 10, 190), crayon.brown},
        {polygon({{93, -92}, {182, 44}, {93, 54}}), crayon.red},
        {flagAt(-44, -180), crayon.red},
        {circle(-105, 124, 13), crayon.yellow},
        {waves(-225, 225, 170, 45), crayon.blue, true},
        {circle(-35, 127, 13), crayon.yellow},
        {flagAt(81, -108), crayon.green},
        {circle(35, 124, 13), crayon.yellow},
        {waves(-200, 205, 200, 45), crayon.navy, true},
        {circle(105, 117, 13), crayon.yellow},
        {cloudAt(-170, -130)},
        {curve({{118, -196}, {132, -210}, {142, -192}, {152, -210}, {166, -198}}), theme().lead, true},
        {curve({{-200, -50}, {-186, -64}, {-176, -46}, {-166, -64}, {-152, -52}}), theme().lead, true},
        {star(190, -140, 36, 10, 0.66), crayon.orange}};
}

BuiltPieces castlePieces()
{
    const Crayons &crayon = crayons();
    QPolygonF wall{{110, 175}, {-110, 175}};
    for (int left = -110; left < 110; left += 48)
        wall << QPointF(left, 20) << QPointF(left + 28, 20) << QPointF(left + 28, 42)
             << QPointF(std::min(left + 48, 110), 42);
    return {{curve({{-230, 200},
                    {-190, 170},
                    {-150, 175},
                    {0, 175},
                    {150, 175},
                    {190, 170},
                    {230, 200},
                    {0, 216},
                    {-230, 200}}),
             crayon.green},
            {box(-46, -90, 92, 132), crayon.pink},
            {polygon(wall), crayon.grey},
            {box(-184, -30, 74, 205), crayon.pink},
            {box(110, -30, 74, 205), crayon.pink},
            {archAt(0, 175, 70, 96), crayon.brown},
            {polygon({{-196, -30}, {-147, -122}, {-98, -30}}), crayon.purple},
            {archAt(-147, 42, 24, 44), crayon.yellow},
            {polygon({{98, -30}, {147, -122}, {196, -30}}), crayon.purple},
            {archAt(147, 42, 24, 44), crayon.yellow},
            {polygon({{-60, -90}, {0, -184}, {60, -90}}), crayon.blue},
            {archAt(0, -14, 30, 52), crayon.yellow},
            {flagAt(-147, -122), crayon.orange},
            {archAt(-147, 128, 24, 44), crayon.yellow},
            {flagAt(147, -122), crayon.orange},
            {archAt(147, 128, 24, 44), crayon.yellow},
            {cloudAt(-170, -190)},
            {flagAt(0, -184), crayon.red}};
}

BuiltPieces rocketPieces()
{
    const Crayons &crayon = crayons();
    return {
        {curve({{-48, -110}, {-76, 0}, {-44, 110}, {0, 114}, {44, 110}, {76, 0}, {48, -110}, {0, -102}, {-48, -110}}),
         crayon.grey},
        {curve({{-48, -110}, {-34, -170}, {0, -210}, {34, -170}, {48, -110}, {0, -102}, {-48, -110}}), crayon.red},
        {polygon({{-60, 25}, {-114, 90}, {-110, 150}, {-45, 108}}), crayon.red},
        {polygon({{60, 25}, {114, 90}, {110, 150}, {45, 108}}), crayon.red},
        {circle(0, -52, 28), crayon.blue},
        {polygon({{-28, 113}, {28, 113}, {38, 136}, {-38, 136}}), crayon.navy},
        {circle(0, 14, 18), crayon.blue},
        {star(-130, -60, 22), crayon.yellow},
        {circle(165, -130, 42), crayon.purple},
        {curve({{124, -134}, {70, -100}, {165, -112}, {262, -142}, {204, -148}}), crayon.orange, true},
        {box(-56, 54, 112, 18), crayon.yellow},
        {curve({{-150, -205}, {-225, -170}, {-165, -110}, {-140, -100}, {-122, -122}, {-185, -145}, {-150, -205}}),
         crayon.yellow},
        {star(150, 10, 18), crayon.yellow},
        {circle(-180, 130, 34), crayon.green},
        {star(-190, 30, 16), crayon.yellow},
        {star(185, 130, 24), crayon.yellow},
        {curve({{-32, 138}, {-44, 180}, {0, 220}, {44, 180}, {32, 138}, {0, 138}, {-32, 138}}), crayon.orange},
        {curve({{-15, 139}, {-20, 165}, {0, 188}, {20, 165}, {15, 139}, {0, 139}, {-15, 139}}), crayon.yellow}};
}

BuiltPieces trainPieces()
{
    const Crayons &crayon = crayons();
    return {{box(-228, 176, 456, 10), crayon.brown},
            {box(-62, 92, 256, 24), crayon.grey},
            {box(42, 8, 142, 84, 22), crayon.green},
            {box(-56, -56, 98, 148), crayon.red},
            {circle(-6, 134, 42), crayon.navy},
            {circle(82, 148, 28), crayon.navy},
            {polygon({{128, 8}, {116, -58}, {170, -58}, {158, 8}}), crayon.yellow},
            {circle(150, 148, 28), crayon.navy},
            {box(-70, -74, 126, 18, 8), crayon.navy},
            {box(-34, -34, 54, 50, 8), crayon.blue},
            {box(-218, 46, 136, 76, 6), crayon.orange},
            {circle(-184, 150, 26), crayon.navy},
            {polygon({{194, 92}, {228, 164}, {190, 164}}), crayon.red},
            {circle(-116, 150, 26), crayon.navy},
            {archAt(82, 8, 36, 30), crayon.yellow},
            {star(-150, 84, 26), crayon.yellow},
            {cloudAt(112, -108)},
            {cloudAt(10, -170)}};
}

constexpr std::array builders{shipPieces, castlePieces, rocketPieces, trainPieces};

} // namespace

Parts builtPicture(int picture, int before, int built, double progress)
{
    const BuiltPieces pieces = builders.at(picture % builders.size())();
    core::expect(pieces.size() == piecesInAPicture, "every picture has as many pieces");
    Parts parts;
    for (const bool isSketch : {true, false})
        for (int index = isSketch ? before : 0; index < (isSketch ? piecesInAPicture : built); ++index) {
            const BuiltPiece &piece = pieces[index];
            if (isSketch && index < built && progress >= 1)
                continue;
            const auto draw = [piece, isSketch](Pencil &pencil, double drawn) {
                if (isSketch || piece.isLine)
                    pencil.stroke(piece.outline, isSketch ? theme().border : piece.colour, isSketch ? 1.2 : 3.4, drawn);
                else
                    pencil.shape(piece.outline, piece.colour, 2.6, theme().lead, drawn);
            };
            parts.push_back({QStringLiteral("piece %1 %2 %3").arg(picture % builders.size()).arg(index).arg(isSketch),
                             piece.outline.boundingRect().adjusted(-8, -8, 8, 8), draw,
                             isSketch || index < before ? 1 : progress});
        }
    return parts;
}

QString captionOfPicture(int picture)
{
    const std::array<QString, builders.size()> captions{
        QCoreApplication::translate("Pictures", "Each word builds a piece of your ship."),
        QCoreApplication::translate("Pictures", "Each word builds a piece of your castle."),
        QCoreApplication::translate("Pictures", "Each word builds a piece of your rocket."),
        QCoreApplication::translate("Pictures", "Each word builds a piece of your train.")};
    return captions.at(picture % captions.size());
}

} // namespace widgets

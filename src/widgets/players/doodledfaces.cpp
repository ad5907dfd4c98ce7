#include "widgets/players/doodledfaces.h"

#include "widgets/look/faces.h"

#include <QCoreApplication>

namespace widgets {
namespace {

using namespace shapes;

template <typename Draw> void onBothSides(const Draw &draw)
{
    draw(-1.0);
    draw(1.0);
}

void drawEyes(Pencil &pencil, double x = 14, double y = -3)
{
    onBothSides([&](double side) { pencil.blot(oval(side * x, y, 4, 5), theme().lead); });
}

void drawMuzzle(Pencil &pencil)
{
    drawEyes(pencil);
    pencil.blot(oval(0, 10, 5.5, 4), theme().lead);
    onBothSides(
        [&](double side) { pencil.stroke(curve({{0, 13}, {side * 5, 24}, {side * 13, 18}}), theme().lead, 2.4); });
}

void drawCat(Pencil &pencil)
{
    onBothSides([&](double side) {
        pencil.shape(polygon({{side * 10, -30}, {side * 38, -50}, {side * 38, -8}}), crayons().orange, 2.6);
    });
    pencil.shape(oval(0, 4, 42, 36), crayons().orange, 2.8);
    drawMuzzle(pencil);
    onBothSides([&](double side) {
        for (const double y : {6.0, 20.0})
            pencil.line({side * 24, 13}, {side * 52, y}, theme().lead, 1.8);
    });
}

void drawDog(Pencil &pencil)
{
    pencil.shape(oval(0, 2, 35, 40), crayons().yellow, 2.8);
    onBothSides([&](double side) {
        pencil.at({side * 38, -4}, 1, -side * 16, [&] { pencil.shape(oval(0, 0, 12, 30), crayons().brown, 2.6); });
    });
    pencil.shape(oval(0, 27, 6, 9), crayons().red, 1.8);
    drawMuzzle(pencil);
}

void drawRabbit(Pencil &pencil)
{
    onBothSides([&](double side) {
        pencil.at({side * 16, -28}, 1, side * 12, [&] { pencil.shape(oval(0, 0, 10, 25), crayons().pink, 2.6); });
    });
    pencil.at({0, 16}, 0.88, 0, [&] {
        pencil.shape(oval(0, 2, 40, 35), {}, 3);
        pencil.shape(box(-5, 20, 10, 9), {}, 1.8);
        drawMuzzle(pencil);
    });
}

void drawBear(Pencil &pencil)
{
    onBothSides([&](double side) { pencil.shape(circle(side * 31, -30, 14), crayons().brown, 2.6); });
    pencil.shape(circle(0, 4, 40), crayons().brown, 2.8);
    pencil.shape(oval(0, 18, 20, 15), {}, 2);
    drawMuzzle(pencil);
}

void drawFrog(Pencil &pencil)
{
    pencil.shape(oval(0, 12, 48, 31), crayons().green, 2.8);
    onBothSides([&](double side) { pencil.shape(circle(side * 22, -20, 15), {}, 2.6); });
    drawEyes(pencil, 22, -19);
    pencil.stroke(curve({{-28, 12}, {0, 38}, {28, 12}}), theme().lead, 3);
}

void drawOwl(Pencil &pencil)
{
    pencil.shape(mirrored({{0, -30}, {20, -32}, {38, -46}, {50, 0}, {36, 26}, {22, 44}, {0, 44}}), crayons().purple,
                 2.8);
    onBothSides([&](double side) { pencil.shape(circle(side * 18, -3, 16), {}, 2.2); });
    drawEyes(pencil, 17);
    pencil.shape(polygon({{-7, 12}, {7, 12}, {0, 27}}), crayons().orange, 2);
}

void drawPig(Pencil &pencil)
{
    onBothSides([&](double side) {
        pencil.shape(polygon({{side * 14, -32}, {side * 44, -42}, {side * 38, -10}}), crayons().red, 2.6);
    });
    pencil.shape(oval(0, 4, 42, 38), crayons().pink, 2.8);
    pencil.shape(oval(0, 16, 17, 12), crayons().red, 2.2);
    drawEyes(pencil, 17, -7);
    onBothSides([&](double side) { pencil.blot(oval(side * 6, 16, 2.6, 4), theme().lead); });
}

void drawLion(Pencil &pencil)
{
    pencil.shape(star(0, 0, 52, 13, 0.76), crayons().red, 2.4);
    pencil.shape(circle(0, 2, 32), crayons().yellow, 2.6);
    drawMuzzle(pencil);
}

void drawMouse(Pencil &pencil)
{
    onBothSides([&](double side) { pencil.shape(circle(side * 30, -24, 22), crayons().pink, 2.6); });
    pencil.shape(mirrored({{0, -24}, {36, -24}, {34, 8}, {26, 36}, {0, 44}}), crayons().grey, 2.8);
    pencil.at({0, 8}, 0.9, 0, [&] { drawMuzzle(pencil); });
}

void drawRobot(Pencil &pencil)
{
    pencil.line({0, -30}, {0, -44}, theme().lead, 2.6);
    pencil.shape(circle(0, -45, 6), crayons().red, 2);
    pencil.shape(box(-48, -6, 96, 22, 4), crayons().yellow, 2.2);
    pencil.shape(box(-38, -30, 76, 72, 12), crayons().blue, 2.8);
    pencil.at({0, 2}, 1, 0, [&] { drawExpression(pencil, -1, theme().lead); });
}

void drawAlien(Pencil &pencil)
{
    onBothSides([&](double side) {
        pencil.line({side * 16, -26}, {side * 32, -42}, theme().lead, 2.4);
        pencil.shape(circle(side * 34, -44, 6), crayons().purple, 2);
    });
    pencil.shape(mirrored({{0, -32}, {44, -32}, {38, 6}, {28, 44}, {0, 46}}), crayons().green, 2.8);
    pencil.shape(circle(0, -5, 16), {}, 2.2);
    pencil.blot(circle(0, -4, 6.5), theme().lead);
    pencil.stroke(curve({{-14, 22}, {0, 36}, {14, 22}}), theme().lead, 2.8);
}

void drawSun(Pencil &pencil)
{
    for (int ray = 0; ray < 12; ++ray)
        pencil.at({}, 1, ray * 30, [&] { pencil.line({40, 0}, {51, 0}, crayons().orange, 4); });
    pencil.shape(circle(0, 0, 35), crayons().yellow, 2.6);
    pencil.at({0, -2}, 0.9, 0, [&] { drawExpression(pencil, -1, theme().lead); });
}

struct Face {
    const char *name;
    void (*draw)(Pencil &);
};

// Players' files hold a place in this list, so new faces go at its end.
constexpr std::array<Face, faceCount> faces{{{QT_TRANSLATE_NOOP("Face", "Cat"), drawCat},
                                             {QT_TRANSLATE_NOOP("Face", "Dog"), drawDog},
                                             {QT_TRANSLATE_NOOP("Face", "Rabbit"), drawRabbit},
                                             {QT_TRANSLATE_NOOP("Face", "Bear"), drawBear},
                                             {QT_TRANSLATE_NOOP("Face", "Frog"), drawFrog},
                                             {QT_TRANSLATE_NOOP("Face", "Owl"), drawOwl},
                                             {QT_TRANSLATE_NOOP("Face", "Lion"), drawLion},
                                             {QT_TRANSLATE_NOOP("Face", "Robot"), drawRobot},
                                             {QT_TRANSLATE_NOOP("Face", "Sun"), drawSun},
                                             {QT_TRANSLATE_NOOP("Face", "Mouse"), drawMouse},
                                             {QT_TRANSLATE_NOOP("Face", "Pig"), drawPig},
                                             {QT_TRANSLATE_NOOP("Face", "Alien"), drawAlien}}};

} // namespace

int faceOf(const classroom::Player &player)
{
    return player.face >= 0 ? player.face % faceCount
                            : player.id.left(6).toInt(nullptr, 16) % classroom::facesHandedOut;
}

QString faceName(int face)
{
    return QCoreApplication::translate("Face", faces.at(face).name);
}

Picture facePicture(int face)
{
    return {QStringLiteral("face %1").arg(face), {110, 110}, [face](Pencil &pencil) {
                pencil.setColouring(!theme().isPlain());
                faces.at(face).draw(pencil);
                pencil.setColouring(true);
            }};
}

} // namespace widgets

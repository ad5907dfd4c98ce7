#include "widgets/look/icons.h"

#include <QIconEngine>

namespace widgets {
namespace {

using namespace shapes;

constexpr QSizeF iconSize(44, 44);

class PictureIcon : public QIconEngine {
public:
    explicit PictureIcon(Picture picture) : m_picture(std::move(picture)) {}

    void paint(QPainter *painter, const QRect &box, QIcon::Mode, QIcon::State) override
    {
        paintPicture(*painter, box, m_picture);
    }
    QIconEngine *clone() const override { return new PictureIcon(m_picture); }

private:
    Picture m_picture;
};

} // namespace

QIcon iconOf(const Picture &picture)
{
    return QIcon(new PictureIcon(picture));
}

Picture starPicture(bool isEarned, int variant)
{
    return {QStringLiteral("star %1 %2").arg(isEarned).arg(variant % 4), iconSize, [isEarned](Pencil &pencil) {
                if (isEarned)
                    pencil.blot(star(0, 2, 20), crayons().yellow);
                pencil.stroke(star(0, 2, 20), isEarned ? theme().lead : theme().border, 1.8);
            }};
}

Picture crossPicture()
{
    return {QStringLiteral("cross"), iconSize, [](Pencil &pencil) {
                pencil.line({-13, -14}, {14, 14}, theme().accent, 5);
                pencil.line({13, -14}, {-14, 14}, theme().accent, 5);
            }};
}

Picture speakerPicture()
{
    return {QStringLiteral("speaker"), iconSize, [](Pencil &pencil) {
                pencil.shape(polygon({{-19, -7}, {-10, -7}, {2, -17}, {2, 17}, {-10, 7}, {-19, 7}}), crayons().blue,
                             2.4);
                pencil.stroke(curve({{8, -7}, {13, 0}, {8, 7}}), theme().lead, 2.6);
                pencil.stroke(curve({{13, -14}, {24, 0}, {13, 14}}), theme().lead, 2.6);
            }};
}

Picture eyePicture()
{
    return {QStringLiteral("eye"), iconSize, [](Pencil &pencil) {
                pencil.shape(curve({{-20, 0}, {0, -24}, {20, 0}, {0, 24}, {-20, 0}}), {}, 2.6);
                pencil.blot(circle(0, 0, 8), crayons().blue);
                pencil.blot(circle(0, 0, 4.5), theme().lead);
            }};
}

Picture coverPicture()
{
    return {QStringLiteral("closed eye"), iconSize, [](Pencil &pencil) {
                pencil.stroke(curve({{-19, -6}, {0, 16}, {19, -6}}), theme().lead, 3.2);
                for (const double x : {-13.0, 0.0, 13.0})
                    pencil.line({x, x == 0 ? 6.0 : 1.0}, {x * 1.35, x == 0 ? 15.0 : 10.0}, theme().lead, 2.8);
            }};
}

Picture bulbPicture()
{
    return {QStringLiteral("bulb"), iconSize, [](Pencil &pencil) {
                pencil.shape(box(-6, 8, 12, 11, 3), crayons().grey, 2.2);
                pencil.shape(mirrored({{0, -20}, {15, -20}, {14, -6}, {12, 1}, {6, 9}, {3, 9}, {0, 9}}),
                             crayons().yellow, 2.4);
            }};
}

Picture arrowPicture(int degrees)
{
    return {QStringLiteral("arrow %1").arg(degrees), iconSize, [degrees](Pencil &pencil) {
                pencil.at({}, 1, degrees, [&] {
                    pencil.shape(polygon({{-17, -6}, {0, -6}, {0, -16}, {18, 0}, {0, 16}, {0, 6}, {-17, 6}}),
                                 crayons().blue, 2.4);
                });
            }};
}

Picture rubberPicture()
{
    return {QStringLiteral("rubber"), iconSize, [](Pencil &pencil) {
                pencil.shape(polygon({{-20, 0}, {-8, -13}, {19, -13}, {19, 13}, {-8, 13}}), {}, 2.4);
                pencil.line({-1, -6}, {11, 6}, theme().accent, 3);
                pencil.line({11, -6}, {-1, 6}, theme().accent, 3);
            }};
}

Picture pencilPicture()
{
    return {QStringLiteral("pencil"), iconSize, [](Pencil &pencil) {
                pencil.at({-16, 16}, 1, -45, [&] {
                    pencil.shape(polygon({{0, 0}, {12, -5}, {12, 5}}), crayons().brown, 1.8);
                    pencil.shape(box(12, -5, 26, 10, 1), crayons().yellow, 1.8);
                    pencil.shape(box(38, -5, 7, 10, 2), crayons().red, 1.8);
                });
            }};
}

Picture tilesPicture()
{
    return {QStringLiteral("tiles"), iconSize, [](Pencil &pencil) {
                pencil.shape(box(-19, 0, 18, 17, 3), crayons().green, 1.8);
                pencil.shape(box(1, 0, 18, 17, 3), crayons().blue, 1.8);
                pencil.at({0, -10}, 1, 8, [&] { pencil.shape(box(-9, -9, 18, 17, 3), crayons().orange, 1.8); });
            }};
}

} // namespace widgets

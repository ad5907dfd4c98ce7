#include "widgets/players/coverart.h"

#include "widgets/battleship/shipart.h"
#include "widgets/look/ink.h"
#include "widgets/wordships/wordshipart.h"

namespace widgets {

void paintClosedBook(QPainter &painter, const QRect &book, const QRect &label, const QString &subtitle)
{
    const QColor board = theme().isPlain()   ? theme().paper
                         : theme().isHaunted ? theme().cover.darker(130)
                                             : allThemes().front().cover;
    const double top = label.top();
    const double middle = QRectF(label).center().x();
    {
        const SmoothPainting smooth(painter);
        painter.translate(book.topLeft());
        const QRectF front = QRectF(QPointF(), book.size()).adjusted(14, 0, -8, -8);
        drawCard(painter, front.translated(8, 8), 14, theme().isPlain() ? board : QColor(0, 0, 0, 70), Qt::NoPen);
        drawCard(painter, front.translated(5, 4), 14, theme().isPlain() ? board : allThemes().front().paper, Qt::NoPen);
        drawCard(painter, front, 14, board, theme().isPlain() ? QPen(theme().lead, 2) : QPen(Qt::NoPen));
        drawCard(painter, label, 12, theme().paper, Qt::NoPen);
        drawCard(painter, label.adjusted(7, 7, -7, -7), 8, Qt::transparent, QPen(theme().accent, 2));
        const int rings = book.height() / 40;
        for (int ring = 0; ring < rings; ++ring) {
            const double y = front.height() * (ring + 0.8) / (rings + 0.6);
            drawDot(painter, {31, y}, 5, board.darker(260));
            for (const auto &[colour, width] : {std::pair(QColor(0x596070), 5.0), {QColor(0xdfe3ea), 2.0}})
                painter.strokePath(shapes::curve({{3, y + 2}, {14, y - 14}, {31, y}}), inkPen(colour, width));
        }
        const auto band = [&](double from, double to) {
            return QRectF(label.left(), top * from, label.width(), top * (to - from));
        };
        const QString title = QStringLiteral("Pencil Games");
        drawFittedText(painter, band(0.06, 0.48), Qt::AlignHCenter, title,
                       fitted(headingFont(top * 0.38), title, label.width()), Qt::white);
        drawFittedText(painter, band(0.47, 0.64), Qt::AlignHCenter, subtitle, labelFont(top * 0.125), QColor(0xffdf6b));
    }
    const QRectF ship(book.left() + middle - label.width() * 0.48, book.top() + top * 0.66, label.width() * 0.44,
                      top * 0.32);
    paintPicture(painter, ship,
                 {QStringLiteral("cover words"), {230, 72}, [](Pencil &pencil) {
                      pencil.at({}, 1, -4, [&] { drawWordShip(pencil, QStringLiteral("abcd"), 2, crayons().orange); });
                  }});
    paintPicture(painter, ship.translated(label.width() * 0.52, 0),
                 {QStringLiteral("cover ship"), {230, 72}, [](Pencil &pencil) {
                      pencil.at({}, 1, 4, [&] { drawShip(pencil, {4}); });
                  }});
}

Picture largePencilPicture()
{
    return {QStringLiteral("large pencil"), {190, 460}, [](Pencil &pencil) {
                pencil.at({}, 1, -14, [&] {
                    pencil.shadow(shapes::box(-24, -150, 48, 360, 10));
                    pencil.blot(shapes::box(-24, 160, 48, 54, 10), QColor(0xee8f92));
                    pencil.blot(shapes::box(-24, 146, 48, 34, 0), QColor(0xb7bcc7));
                    pencil.blot(shapes::polygon({{-24, -148}, {0, -220}, {24, -148}}), QColor(0xf0cb9b));
                    pencil.blot(shapes::polygon({{-8, -196}, {0, -220}, {8, -196}}), QColor(0x2e2e38));
                    for (int side = 0; const QRgb paint : {0xdb9b0fU, 0xf6b817U, 0xffd45eU})
                        pencil.blot(shapes::box(-24 + 16 * side++, -150, 16.5, 297, 0), QColor(paint));
                });
            }};
}

Picture applePicture()
{
    return {QStringLiteral("apple"), {110, 110}, [](Pencil &pencil) {
                pencil.line({0, -22}, {4, -46}, crayons().brown, 4);
                pencil.shape(shapes::mirrored({{0, -22}, {40, -40}, {42, 4}, {38, 52}, {0, 44}}), crayons().red, 2.4);
                pencil.shape(shapes::curve({{5, -36}, {16, -56}, {34, -48}, {24, -28}, {5, -36}}), crayons().green, 2);
            }};
}

Picture pictureOf(classroom::Age age)
{
    return {QStringLiteral("age ") + nameOf(age), {110, 110}, [age](Pencil &pencil) {
                const double crown = age == classroom::Age::Young ? 14 : -16;
                pencil.line({-34, 50}, {34, 50}, crayons().brown, 3.4);
                if (age == classroom::Age::Older) {
                    pencil.shape(shapes::box(-7, 0, 14, 50), crayons().brown, 2.2);
                    pencil.shape(shapes::circle(-22, -4, 22) | shapes::circle(22, -4, 22) | shapes::circle(0, -25, 27),
                                 crayons().green, 2.4);
                    return;
                }
                pencil.line({0, 50}, {0, crown}, theme().rightInk, 3.4);
                for (const double side : {-1.0, 1.0})
                    pencil.shape(shapes::curve({{0, 28}, {4 * side, 2}, {30 * side, 4}, {26 * side, 30}, {0, 28}}),
                                 crayons().green, 2);
                if (age == classroom::Age::Child) {
                    pencil.shape(shapes::star(0, crown - 6, 27, 8, 0.66), crayons().yellow, 2);
                    pencil.shape(shapes::circle(0, crown - 6, 9), crayons().orange, 2);
                }
            }};
}

} // namespace widgets

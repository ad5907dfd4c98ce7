#include "widgets/print/gridsheets.h"

#include "widgets/controls/wording.h"

namespace widgets {

double printGrid(Sheet &sheet, const QRectF &square, int size)
{
    const double cell = square.width() / size;
    for (int line = 1; line < size; ++line) {
        sheet.rule({square.topLeft() + QPointF(cell * line, 0), square.bottomLeft() + QPointF(cell * line, 0)}, true);
        sheet.rule({square.topLeft() + QPointF(0, cell * line), square.topRight() + QPointF(0, cell * line)}, true);
    }
    sheet.frame(square);
    return cell;
}

void printBattleshipGrids(Sheet &sheet)
{
    const battleship::Rules rules;
    sheet.title(Wording::of(core::GameKind::Battleship),
                QCoreApplication::translate(
                    "Sheet", "One sheet for each player. Draw your ships, then take turns to call out a cell."));
    for (int game = 0; game < 2; ++game) {
        const std::vector<QRectF> halves = Sheet::columns(sheet.take(1010), {1, 1});
        for (int side = 0; side < 2; ++side) {
            const QRectF square(halves[side].left() + 80, halves[side].top() + 190, 780, 780);
            sheet.write({square.left(), square.top() - 160, square.width(), 80},
                        side == 0 ? QCoreApplication::translate("Sheet", "Your fleet")
                                  : QCoreApplication::translate("Sheet", "Enemy waters"),
                        Sheet::Type::Word);
            const double cell = printGrid(sheet, square, rules.size);
            for (int index = 0; index < rules.size; ++index) {
                sheet.write({square.left() + cell * index, square.top() - 65, cell, 60}, QChar('A' + index),
                            Sheet::Type::Label, Qt::AlignCenter);
                sheet.write({square.left() - 80, square.top() + cell * index, 70, cell}, QString::number(index + 1),
                            Sheet::Type::Label, Qt::AlignCenter);
            }
        }
        const std::vector<QRectF> places =
            Sheet::columns(sheet.take(120).adjusted(80, 0, 0, 0), std::vector(rules.lengths.size(), 1.0));
        for (std::size_t ship = 0; ship < places.size(); ++ship) {
            for (int part = 0; part < rules.lengths[ship]; ++part)
                sheet.frame({places[ship].left() + 50 * part, places[ship].top(), 50, 50});
            sheet.write(places[ship].adjusted(0, 55, 0, 0), Wording::ship(rules.lengths[ship]), Sheet::Type::Small,
                        Qt::AlignTop);
        }
    }
}

} // namespace widgets

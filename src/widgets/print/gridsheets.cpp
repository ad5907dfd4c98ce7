#include "widgets/print/gridsheets.h"

#include "widgets/controls/wording.h"
#include "widgets/puzzle/puzzleboard.h"
#include "widgets/puzzle/puzzlewording.h"

namespace widgets {

namespace {

/// With letters above it and numbers beside it.
void printWaters(Sheet &sheet, const QRectF &place, const QString &name, int size)
{
    const QRectF square(place.left() + 80, place.top() + 190, 780, 780);
    sheet.write({square.left(), square.top() - 160, square.width(), 80}, name, Sheet::Type::Word);
    const double cell = sheet.grid(square, size);
    for (int index = 0; index < size; ++index) {
        sheet.write({square.left() + cell * index, square.top() - 65, cell, 60}, QChar('A' + index), Sheet::Type::Label,
                    Qt::AlignCenter);
        sheet.write({square.left() - 80, square.top() + cell * index, 70, cell}, QString::number(index + 1),
                    Sheet::Type::Label, Qt::AlignCenter);
    }
}

void printPiece(Sheet &sheet, const QRectF &box, battleship::puzzle::Piece piece)
{
    if (piece == battleship::puzzle::Piece::Water)
        sheet.painter().strokePath(shapes::waves(box.left() + box.width() * 0.2, box.right() - box.width() * 0.2,
                                                 box.center().y(), box.width() * 0.3),
                                   QPen(Qt::black, 4));
    else
        sheet.painter().fillPath(QTransform()
                                     .translate(box.center().x(), box.center().y())
                                     .scale(box.width(), box.width())
                                     .map(outlineOf(piece)),
                                 Qt::black);
}

void printPuzzle(Sheet &sheet, const QRectF &place, const battleship::puzzle::Puzzle &puzzle, bool isSolved)
{
    using battleship::puzzle::Piece;
    const int size = puzzle.clues.size;
    const QRectF square(place.left() + 70, place.top() + 30, 720, 720);
    const double cell = sheet.grid(square, size);
    const auto boxOf = [&](int column, int row) {
        return QRectF(square.left() + cell * column, square.top() + cell * row, cell, cell);
    };
    for (int index = 0; index < size; ++index) {
        sheet.write({square.right(), boxOf(0, index).top(), 70, cell}, QString::number(puzzle.clues.lines[index].count),
                    Sheet::Type::Word, Qt::AlignCenter);
        sheet.write({boxOf(index, 0).left(), square.bottom(), cell, 80},
                    QString::number(puzzle.clues.lines[size + index].count), Sheet::Type::Word, Qt::AlignCenter);
    }
    for (const auto &[given, piece] : puzzle.clues.givens)
        printPiece(sheet, boxOf(given.column, given.row), piece);
    for (const battleship::Cell part : isSolved ? cellsOf(puzzle.fleet).cells() : std::vector<battleship::Cell>())
        printPiece(sheet, boxOf(part.column, part.row), puzzle.pieceAt(part));
    constexpr double small = 42;
    for (QPointF next(square.left(), square.bottom() + 100); const int length : puzzle.clues.lengths) {
        if (next.x() + length * small > square.right() + 20)
            next = {square.left(), next.y() + small * 1.3};
        for (int part = 0; part < length; ++part)
            printPiece(sheet, {next + QPointF(part * small, 0), QSizeF(small, small)},
                       length == 1          ? Piece::Single
                       : part == 0          ? Piece::Left
                       : part == length - 1 ? Piece::Right
                                            : Piece::Middle);
        next.rx() += (length + 0.6) * small;
    }
}

} // namespace

void printPuzzles(Sheet &sheet, const battleship::puzzle::Recipe &first, bool isSolved)
{
    sheet.title(isSolved ? QCoreApplication::translate("Sheet", "Solutions")
                         : QCoreApplication::translate("Sheet", "Battleship puzzles"),
                PuzzleWording::kindOf(first.size, first.grade));
    sheet.paragraph(PuzzleWording::rules());
    for (battleship::puzzle::Recipe recipe = first; recipe.seed < first.seed + 4;)
        for (const QRectF &place : Sheet::columns(sheet.take(1060), {1, 1})) {
            printPuzzle(sheet, place, generate(recipe), isSolved);
            // A number would be taken for a count.
            sheet.write({place.left(), place.top() + 20, 55, 60}, QChar('A' + int(recipe.seed++ - first.seed)),
                        Sheet::Type::Label, Qt::AlignRight);
        }
}

void printBothWaters(Sheet &sheet, int size)
{
    const std::vector<QRectF> halves = Sheet::columns(sheet.take(1010), {1, 1});
    printWaters(sheet, halves[0], QCoreApplication::translate("Sheet", "Your fleet"), size);
    printWaters(sheet, halves[1], QCoreApplication::translate("Sheet", "Enemy waters"), size);
}

void printBattleshipGrids(Sheet &sheet)
{
    const battleship::Rules rules;
    sheet.title(Wording::of(core::GameKind::Battleship),
                QCoreApplication::translate(
                    "Sheet", "One sheet for each player. Draw your ships, then take turns to call out a cell."));
    for (int game = 0; game < 2; ++game) {
        printBothWaters(sheet, rules.size);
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

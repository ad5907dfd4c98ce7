#include "widgets/print/wordgridsheets.h"

#include "core/count.h"
#include "grids/crossword.h"
#include "grids/wordsearch.h"
#include "widgets/look/ink.h"
#include "words/alphabet.h"
#include "words/clues.h"
#include "words/spellings.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace widgets {
namespace {

class WordGridSheets {
    Q_DECLARE_TR_FUNCTIONS(WordGridSheets)

public:
    static void wordSearch(Sheet &sheet, const words::WordList &list, SheetChoice choice)
    {
        constexpr int across = 4;
        const grids::Grid grid = grids::wordSearch(list, choice.version);
        const int rows = (core::countOf(grid.words) + across - 1) / across;
        if (!begin(sheet, tr("Word search"), list, choice, grid))
            return;
        const QRectF first = placeGrid(sheet, grid, sheet.roomLeft() - 80 * rows - 220, 150);
        sheet.frame(
            (first | cellAt(first, QPoint(1, 1) * static_cast<int>(grid.rows.size() - 1))).adjusted(-14, -14, 14, 14),
            30);
        forEachLetter(grid, [&](QPoint cell, const QString &letter) { sheet.letter(cellAt(first, cell), letter); });
        for (const grids::PlacedWord &word : choice.isAnswers ? grid.words : std::vector<grids::PlacedWord>()) {
            QPainterPath line(cellAt(first, word.start).center());
            line.lineTo(cellAt(first, word.start + word.step * (word.length - 1)).center());
            sheet.painter().strokePath(
                QPainterPathStroker(inkPen(Qt::black, first.width() * 0.74)).createStroke(line).simplified(),
                inkPen(Qt::darkRed, 3));
        }
        sheet.write(sheet.take(80), tr("The words run across, down or slanting down, with no spaces or signs."),
                    Sheet::Type::Label, Qt::AlignCenter);
        for (int index = 0; index < core::countOf(grid.words);)
            for (const QRectF &cell : Sheet::columns(sheet.take(80), std::vector(across, 1.0)))
                if (index < core::countOf(grid.words)) {
                    sheet.frame({cell.left() + 10, cell.center().y() - 14, 36, 36}, 8);
                    sheet.write(cell.adjusted(65, 0, -10, 0), grid.words[index++].entry.word, Sheet::Type::Word);
                }
        nameLeftOut(sheet, grid);
    }

    static void crossword(Sheet &sheet, const words::WordList &list, SheetChoice choice)
    {
        grids::Grid grid = grids::crossword(list, choice.version);
        if (!begin(sheet, tr("Crossword"), list, choice, grid))
            return;
        std::ranges::stable_sort(
            grid.words, {}, [](const grids::PlacedWord &word) { return std::pair(word.start.y(), word.start.x()); });
        std::array<QStringList, 2> clues;
        QList<QPoint> starts;
        for (const grids::PlacedWord &word : grid.words) {
            if (!starts.contains(word.start))
                starts << word.start;
            clues.at(word.step.y()) << QStringLiteral("%1.  %2 (%3)")
                                           .arg(QString::number(starts.size()), clueOf(word, grid, list.language),
                                                lengthsOf(word.entry.word));
        }
        const qsizetype rows = std::max(clues[0].size(), clues[1].size());
        const double height = std::min(125.0, 1000.0 / static_cast<double>(rows));
        const QRectF first = placeGrid(sheet, grid, sheet.roomLeft() - height * static_cast<double>(rows) - 210, 120);
        forEachLetter(grid, [&](QPoint cell, const QString &letter) {
            sheet.frame(cellAt(first, cell));
            sheet.letter(cellAt(first, cell), choice.isAnswers ? letter : QString());
            if (const qsizetype number = starts.indexOf(cell) + 1; number > 0)
                sheet.letter({cellAt(first, cell).topLeft() + QPointF(2, -2), first.size() * 0.48},
                             QString::number(number));
        });
        for (qsizetype row = -1; row < rows; ++row) {
            const std::vector<QRectF> cells = Sheet::columns(sheet.take(row < 0 ? 70 : height), {1, 1});
            for (std::size_t side = 0; side < 2; ++side)
                row < 0 ? sheet.write(cells[side], side == 0 ? tr("Across") : tr("Down"), Sheet::Type::Label)
                        : sheet.wrap(cells[side].adjusted(0, 0, -30, 0), clues.at(side).value(row), 36);
        }
        nameLeftOut(sheet, grid);
    }

private:
    static bool begin(Sheet &sheet, const QString &kind, const words::WordList &list, SheetChoice choice,
                      const grids::Grid &grid)
    {
        sheet.title(choice.isAnswers ? tr("Answers: %1").arg(kind) : kind,
                    list.title + " · " + tr("Version %1").arg(choice.version));
        if (grid.words.empty())
            sheet.paragraph(tr("No word of this list fits a grid."), 46);
        else if (!choice.isAnswers)
            sheet.nameAndDate();
        return !grid.words.empty();
    }

    /// Takes a strip for it, and gives its first cell.
    static QRectF placeGrid(Sheet &sheet, const grids::Grid &grid, double room, double largestCell)
    {
        const QSizeF cells(static_cast<double>(grid.rows.front().size()), static_cast<double>(grid.rows.size()));
        const double side = std::min({largestCell, (sheet.width() - 40) / cells.width(), (room - 50) / cells.height()});
        const QRectF strip = sheet.take(side * cells.height() + 50);
        return {strip.center().x() - side * cells.width() / 2, strip.top() + 20, side, side};
    }

    static QRectF cellAt(const QRectF &first, QPoint cell) { return first.translated(QPointF(cell) * first.width()); }

    static void forEachLetter(const grids::Grid &grid, const std::function<void(QPoint, const QString &)> &print)
    {
        for (int row = 0; row < grid.rows.size(); ++row)
            for (int column = 0; column < grid.rows[row].size(); ++column)
                if (!grid.rows[row][column].isEmpty())
                    print({column, row}, grid.rows[row][column]);
    }

    static QString clueOf(const grids::PlacedWord &word, const grids::Grid &grid, const QString &language)
    {
        if (!word.entry.clueOrSentence().isEmpty())
            return words::withoutWord(word.entry.clueOrSentence(), word.entry.word, language);
        QStringList letters;
        for (QPoint cell = word.start; letters.size() < word.length; cell += word.step)
            letters << grid.rows[cell.y()][cell.x()];
        // In the alphabet's order they spell nothing, unless that is the word's own.
        std::ranges::is_sorted(letters) ? std::ranges::reverse(letters) : std::ranges::sort(letters);
        return tr("Unjumble %1").arg(letters.join(u' '));
    }

    /// "3, 5" for "ice cream" and "6'1" for "couldn't", as those signs get no cell.
    static QString lengthsOf(const QString &word)
    {
        QString lengths;
        int letters = 0;
        for (const words::Slot &slot : words::Alphabet().spell(words::spellingsOf(word).front() + u' '))
            if (slot.key != words::gap)
                ++letters;
            else
                lengths += (letters > 0 ? QString::number(std::exchange(letters, 0)) : QString()) + slot.text;
        return lengths.trimmed().replace(u' ', QStringLiteral(", "));
    }

    static void nameLeftOut(Sheet &sheet, const grids::Grid &grid)
    {
        constexpr int mostNamed = 12;
        if (!grid.leftOut.isEmpty())
            sheet.wrap(
                sheet.take(110),
                tr("Not in this puzzle: %1")
                    .arg(grid.leftOut.mid(0, mostNamed).join(u", ") + (grid.leftOut.size() > mostNamed ? "…" : "")),
                33);
    }
};

} // namespace

void printWordSearch(Sheet &sheet, const words::WordList &list, SheetChoice choice)
{
    WordGridSheets::wordSearch(sheet, list, choice);
}

void printCrossword(Sheet &sheet, const words::WordList &list, SheetChoice choice)
{
    WordGridSheets::crossword(sheet, list, choice);
}

} // namespace widgets

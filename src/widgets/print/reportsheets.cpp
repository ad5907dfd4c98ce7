#include "widgets/print/reportsheets.h"

#include "core/count.h"
#include "widgets/controls/wording.h"
#include "widgets/print/listsheets.h"
#include "widgets/spelling/standings.h"
#include "widgets/teacher/reportwording.h"

#include <span>

namespace widgets {
namespace {

using Type = Sheet::Type;

class SheetWords {
    Q_DECLARE_TR_FUNCTIONS(SheetWords)

public:
    /// Not with a slash, which is how a mark is written.
    static QString someOf(int some, int all) { return tr("%1 of %2").arg(some).arg(all); }
    static QString notATest() { return tr("This shows practice, and is not a test mark."); }
    static QString mastered(int some, int all) { return tr("Mastered: %L1 of %L2.").arg(some).arg(all); }
    static QString rule()
    {
        return tr(
            "A word is mastered when it is right at the first try on three days, the last of them unseen, with no miss since.");
    }
    static QStringList progressColumns() { return {tr("Word"), tr("Standing"), tr("Tries right"), tr("Written as")}; }
};

QString today()
{
    return QLocale().toString(QDate::currentDate(), QLocale::LongFormat);
}

void printLegend(Sheet &sheet)
{
    const std::vector<QRectF> cells = Sheet::columns(sheet.take(80), {1, 1, 1, 1});
    for (std::size_t index = 0; index < allStandings.size(); ++index) {
        paintStanding(sheet.painter(), {cells[index].topLeft() + QPointF(0, 10), QSizeF(60, 60)},
                      allStandings.at(index), Qt::black);
        sheet.write(cells[index].adjusted(70, 0, 0, 0), wordsFor(allStandings.at(index)), Type::Small);
    }
}

void printReportBlock(Sheet &sheet, const classroom::ClassReport &report, int first, int count)
{
    constexpr double nameWidth = 520;
    const double pitch = std::min(110.0, (sheet.width() - nameWidth - 250) / count);
    const auto cellOf = [&](const QRectF &strip, int column) {
        return QRectF(nameWidth + pitch * column, strip.top(), pitch, strip.height());
    };
    const auto header = [&] {
        const QRectF strip = sheet.take(270);
        for (int column = 0; column < count; ++column) {
            sheet.painter().save();
            sheet.painter().translate(cellOf(strip, column).bottomLeft());
            sheet.painter().rotate(-90);
            sheet.write({12, 0, strip.height() - 20, pitch}, report.words[first + column], Type::Small);
            sheet.painter().restore();
        }
        sheet.write(strip.adjusted(sheet.width() - 250, 0, 0, -10), wordsFor(spelling::Standing::Mastered), Type::Small,
                    Qt::AlignRight | Qt::AlignBottom);
        sheet.rule({strip.bottomLeft(), strip.bottomRight()});
    };
    header();
    for (const classroom::ClassReport::Pupil &pupil : report.pupils) {
        const QRectF strip = sheet.take(50, header);
        sheet.write({0, strip.top(), nameWidth - 10, strip.height()}, pupil.name, Type::Small);
        for (int column = 0; column < count; ++column)
            paintStanding(sheet.painter(), cellOf(strip, column), pupil.words[first + column].standing(), Qt::black);
        sheet.write(strip, SheetWords::someOf(pupil.mastered(), static_cast<int>(report.words.size())), Type::Small,
                    Qt::AlignRight | Qt::AlignVCenter);
        sheet.rule({strip.bottomLeft(), strip.bottomRight()}, true);
    }
}

} // namespace

QString masteryRule()
{
    return SheetWords::rule();
}

void printProgress(Sheet &sheet, const QString &name, const classroom::ListProgress &progress)
{
    const std::vector shares{3.0, 2.4, 1.7, 3.9};
    const auto header = [&] {
        const QRectF strip = sheet.take(90);
        const std::vector<QRectF> cells = Sheet::columns(strip, shares);
        for (std::size_t column = 0; column < cells.size(); ++column)
            sheet.write(cells[column], SheetWords::progressColumns().at(static_cast<qsizetype>(column)), Type::Label);
        sheet.rule({strip.bottomLeft(), strip.bottomRight()});
    };
    sheet.title(name, Wording::listTitle(progress.list.id, progress.list.title) + " · " + today());
    sheet.write(sheet.take(110),
                SheetWords::mastered(progress.mastered(), std::max(progress.list.count, core::countOf(progress.words))),
                Type::Word);
    sheet.write(sheet.take(70), masteryRule(), Type::Small);
    header();
    for (const classroom::WordStanding &word : printedOf(progress.words)) {
        const QRectF strip = sheet.take(96, header);
        const std::vector<QRectF> cells = Sheet::columns(strip, shares);
        sheet.write(cells[0].adjusted(0, 0, -20, 0), word.word, Type::Word);
        paintStanding(sheet.painter(), {cells[1].topLeft(), QSizeF(70, strip.height())}, word.standing(), Qt::black);
        sheet.write(cells[1].adjusted(80, 0, 0, 0), wordsFor(word.standing()), Type::Small);
        sheet.write(cells[2], SheetWords::someOf(word.progress().right, word.progress().tries), Type::Small);
        sheet.write(cells[3], latestMisspellings(word.progress()).join(u", "), Type::Small);
        sheet.rule({strip.bottomLeft(), strip.bottomRight()}, true);
    }
    noteAnyCut(sheet, progress.words.size());
}

void printClassReport(Sheet &sheet, const classroom::ClassReport &report)
{
    constexpr int wordsAcross = 22;
    sheet.title(report.list.title, today() + " · " + SheetWords::notATest());
    printLegend(sheet);
    for (int first = 0; first < report.words.size(); first += wordsAcross) {
        if (first > 0)
            sheet.newPage();
        printReportBlock(sheet, report, first,
                         std::min<int>(wordsAcross, static_cast<int>(report.words.size()) - first));
    }
    sheet.take(30);
    for (const QString &line : ReportWording::summary(report) + QStringList(masteryRule()))
        sheet.paragraph(line);
}

} // namespace widgets

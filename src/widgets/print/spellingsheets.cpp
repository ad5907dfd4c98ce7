#include "widgets/print/spellingsheets.h"

#include "core/count.h"
#include "widgets/controls/wording.h"
#include "widgets/spelling/standings.h"
#include "widgets/teacher/reportwording.h"

#include <span>

namespace widgets {
namespace {

using Type = Sheet::Type;

class SheetWords {
    Q_DECLARE_TR_FUNCTIONS(SheetWords)

public:
    static QString method() { return tr("Look at the word and say it. Cover it, write it, and check."); }
    static QStringList methodColumns()
    {
        return {tr("Look and say"), tr("Cover and write"), tr("Write again"), tr("Check")};
    }
    static QString test() { return tr("Spelling test"); }
    static QString score() { return tr("Score"); }
    static QString toReadOut() { return tr("The words to read out"); }
    static QString onlyTheFirst() { return tr("Only the first %1 words are printed.").arg(mostWordsPrinted); }
    static QString mastered(int some, int all) { return tr("Mastered: %L1 of %L2.").arg(some).arg(all); }
    static QString rule()
    {
        return tr(
            "A word is mastered when it is right at the first try on three days, the last of them unseen, with no miss since.");
    }
    static QStringList progressColumns() { return {tr("Word"), tr("Standing"), tr("Right"), tr("Written as")}; }
};

template <typename Item> std::span<const Item> printedOf(const std::vector<Item> &items)
{
    return std::span(items).first(std::min<std::size_t>(items.size(), mostWordsPrinted));
}

void noteAnyCut(Sheet &sheet, std::size_t words)
{
    if (words > mostWordsPrinted)
        sheet.write(sheet.take(70), SheetWords::onlyTheFirst(), Type::Small);
}

QString today()
{
    return QLocale().toString(QDate::currentDate(), QLocale::LongFormat);
}

QRectF padded(const QRectF &cell)
{
    return cell.adjusted(20, 0, -15, 0);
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
    const double pitch = std::min(110.0, (sheet.width() - nameWidth - 130) / count);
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
        sheet.rule({strip.bottomLeft(), strip.bottomRight()});
    };
    header();
    for (const classroom::ClassReport::Pupil &pupil : report.pupils) {
        const QRectF strip = sheet.take(50, header);
        sheet.write({0, strip.top(), nameWidth - 10, strip.height()}, pupil.name, Type::Small);
        for (int column = 0; column < count; ++column)
            paintStanding(sheet.painter(), cellOf(strip, column), pupil.words[first + column].standing(), Qt::black);
        sheet.write(strip, QStringLiteral("%1/%2").arg(pupil.mastered()).arg(report.words.size()), Type::Small,
                    Qt::AlignRight | Qt::AlignVCenter);
        sheet.rule({strip.bottomLeft(), strip.bottomRight()}, true);
    }
}

} // namespace

QString masteryRule()
{
    return SheetWords::rule();
}

void printLookCoverWriteCheck(Sheet &sheet, const words::WordList &list)
{
    const std::vector shares{3.0, 3.0, 3.0, 1.2};
    const auto header = [&] {
        const std::vector<QRectF> cells = Sheet::columns(sheet.take(90), shares);
        for (std::size_t column = 0; column < cells.size(); ++column)
            sheet.write(padded(cells[column]), SheetWords::methodColumns().at(static_cast<qsizetype>(column)),
                        Type::Label);
    };
    sheet.title(list.title, SheetWords::method());
    sheet.nameAndDate();
    header();
    const double height = std::clamp(sheet.roomLeft() / core::countOf(list.entries), 100.0, 170.0);
    for (const words::Entry &entry : printedOf(list.entries)) {
        const std::vector<QRectF> cells = Sheet::columns(sheet.take(height, header), shares);
        for (const QRectF &cell : cells)
            sheet.frame(cell);
        sheet.write(padded(cells.front()), entry.word, Type::Word);
    }
    noteAnyCut(sheet, list.entries.size());
}

void printBlankTest(Sheet &sheet, const words::WordList &list)
{
    const auto entries = printedOf(list.entries);
    const int count = core::countOf(entries);
    const int across = count > 14 ? 2 : 1;
    // Not the list's title, which may well be "Words ending in -tion".
    sheet.title(SheetWords::test(), {});
    sheet.nameAndDate();
    for (int first = 0; first < count; first += across) {
        const std::vector<QRectF> cells = Sheet::columns(sheet.take(140), {1, 1});
        for (int column = 0; column < across && first + column < count; ++column) {
            const QRectF cell = (across == 1 ? cells[0] | cells[1] : cells[column]).adjusted(0, 0, -60, 0);
            sheet.write(cell, QString::number(first + column + 1) + u'.', Type::Label, Qt::AlignBottom);
            sheet.rule({cell.bottomLeft() + QPointF(100, 0), cell.bottomRight()});
        }
    }
    sheet.write(sheet.take(160).adjusted(0, 0, -60, 0),
                QStringLiteral("%1  ________ / %2").arg(SheetWords::score()).arg(count), Type::Label,
                Qt::AlignRight | Qt::AlignBottom);
    sheet.newPage();
    sheet.title(list.title, SheetWords::toReadOut());
    for (int number = 0; const words::Entry &entry : entries) {
        const std::vector<QRectF> cells = Sheet::columns(sheet.take(90), {0.6, 3, 7});
        sheet.write(cells[0], QString::number(++number) + u'.', Type::Label);
        sheet.write(cells[1], entry.word, Type::Word);
        sheet.write(padded(cells[2]), entry.clueOrSentence(), Type::Small);
    }
    noteAnyCut(sheet, list.entries.size());
}

void printProgress(Sheet &sheet, const QString &name, const classroom::ListProgress &progress)
{
    const std::vector shares{3.0, 2.6, 1.2, 4.2};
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
        sheet.write(cells[2], QStringLiteral("%1/%2").arg(word.progress().right).arg(word.progress().tries),
                    Type::Small);
        sheet.write(cells[3], latestMisspellings(word.progress()).join(u", "), Type::Small);
        sheet.rule({strip.bottomLeft(), strip.bottomRight()}, true);
    }
    noteAnyCut(sheet, progress.words.size());
}

void printClassReport(Sheet &sheet, const classroom::ClassReport &report)
{
    constexpr int wordsAcross = 24;
    sheet.title(report.list.title, today());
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

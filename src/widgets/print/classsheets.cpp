#include "widgets/print/classsheets.h"

#include "lists/csv.h"
#include "widgets/network/passpictures.h"
#include "widgets/teacher/weekwording.h"

#include <QCoreApplication>

#include <set>

namespace widgets {
namespace {

class ClassSheets {
    Q_DECLARE_TR_FUNCTIONS(ClassSheets)
    using Type = Sheet::Type;

public:
    static std::vector<classroom::Week> weeksIn(const classroom::MarkBook &book)
    {
        std::set<classroom::Week> weeks;
        for (const classroom::MarkLine &line : book) {
            weeks.insert(line.marks.keyBegin(), line.marks.keyEnd());
            for (const spelling::Day day : line.practised)
                weeks.insert(classroom::weekOf(day));
        }
        return {weeks.begin(), weeks.end()};
    }

    static void markBook(Sheet &sheet, const QString &title, const classroom::MarkBook &book)
    {
        constexpr std::size_t weeksAcross = 6;
        const std::vector<classroom::Week> weeks = weeksIn(book);
        // The latest weeks come first, as those are the ones that are wanted on a Friday.
        std::size_t end = weeks.size();
        do {
            const std::size_t count = std::min(end, weeksAcross);
            sheet.newPage();
            sheet.title(tr("Mark book"), title);
            sheet.paragraph(tr(
                "For each week, by its Monday: the words right in the test, out of how many, and in brackets the days of practice."));
            markBlock(sheet, book, std::span(weeks).subspan(end -= count, count));
        } while (end > 0);
    }

    static QByteArray csv(const classroom::MarkBook &book)
    {
        std::vector<QStringList> rows{{tr("Pupil"), tr("Group"), tr("Week beginning"), tr("List"),
                                       tr("Date of the test"), tr("Words right"), tr("Out of"), tr("Taken"),
                                       tr("Days of practice")}};
        for (const std::vector<classroom::Week> weeks = weeksIn(book); const classroom::MarkLine &line : book)
            for (const classroom::Week week : weeks) {
                const classroom::Mark mark = line.marks.value(week);
                const auto ifScore = [&](const QString &text) { return mark.isScore() ? text : QString(); };

                rows.push_back({line.name, line.group, QDate::fromJulianDay(week).toString(Qt::ISODate),
                                line.listTitles.value(week, mark.listTitle),
                                ifScore(QDate::fromJulianDay(mark.day).toString(Qt::ISODate)),
                                ifScore(QString::number(mark.right)), ifScore(QString::number(mark.outOf)),
                                mark.isAway ? WeekWording::away()
                                            : ifScore(mark.testId.isEmpty() ? tr("on paper") : tr("on screen")),
                                QString::number(line.daysIn(week))});
            }
        return lists::toSpreadsheetCsv(rows);
    }

private:
    static void markBlock(Sheet &sheet, const classroom::MarkBook &book, std::span<const classroom::Week> weeks)
    {
        const std::vector shares{2.6, 1.3, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0};
        const auto row = [&](const QRectF &strip, const QStringList &texts, Type type) {
            const std::vector<QRectF> cells = Sheet::columns(strip, shares);
            for (int column = 0; column < texts.size(); ++column)
                sheet.write(cells[column].adjusted(0, 0, -12, 0), texts[column], type,
                            column < 2 ? Qt::AlignLeft : Qt::AlignHCenter);
            sheet.rule({strip.bottomLeft(), strip.bottomRight()}, type == Type::Small);
        };
        const auto header = [&] {
            QStringList texts{tr("Pupil"), tr("Group")};
            for (const classroom::Week week : weeks)
                texts << WeekWording::dateOf(week);
            row(sheet.take(80), texts, Type::Label);
        };
        header();
        for (const classroom::MarkLine &line : book) {
            QStringList texts{line.name, line.group};
            for (const classroom::Week week : weeks)
                texts << QStringLiteral("%1 (%2)").arg(line.marks.contains(week) ? WeekWording::of(line.marks[week])
                                                                                 : QStringLiteral("–"),
                                                       QString::number(line.daysIn(week)));
            row(sheet.take(58, header), texts, Type::Small);
        }
    }
};

} // namespace

void printMarkBook(Sheet &sheet, const QString &title, const classroom::MarkBook &book)
{
    ClassSheets::markBook(sheet, title, book);
}

QByteArray markBookCsv(const classroom::MarkBook &book)
{
    return ClassSheets::csv(book);
}

void printSignInCards(Sheet &sheet, const classroom::SchoolClass &schoolClass,
                      const std::vector<classroom::Player> &pupils)
{
    for (auto pupil = pupils.begin(); pupil != pupils.end();)
        for (const QRectF &cell : Sheet::columns(sheet.take(410), {1, 1, 1})) {
            if (pupil == pupils.end())
                break;
            const QRectF card = cell.adjusted(12, 12, -12, -12);
            sheet.frame(card, 26);
            sheet.write(card.adjusted(20, 10, -20, -290), pupil->name, Sheet::Type::Word, Qt::AlignCenter);
            for (int place = 0; const int picture : signInOf(*pupil++, schoolClass)) {
                const QRectF box(card.center().x() - 225 + 260 * place, card.top() + 110, 190, 180);
                sheet.painter().drawImage(box, PassPictures::imageOf(picture));
                sheet.write({box.left() - 30, box.bottom() + 8, box.width() + 60, 60},
                            QStringLiteral("%1. %2").arg(QString::number(++place),
                                                         PassPictures::pictureNumbered(picture).second),
                            Sheet::Type::Small, Qt::AlignCenter);
            }
        }
}

} // namespace widgets

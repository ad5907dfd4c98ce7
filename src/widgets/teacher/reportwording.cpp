#include "widgets/teacher/reportwording.h"

#include "lists/csv.h"
#include "widgets/controls/wording.h"
#include "widgets/spelling/standings.h"

namespace widgets {

QStringList ReportWording::summary(const classroom::ClassReport &report)
{
    constexpr int mostNamed = 8;
    QStringList idle;
    for (const classroom::ClassReport::Pupil &pupil : report.pupils)
        if (!pupil.hasStarted())
            idle << pupil.name;
    if (idle.size() > mostNamed)
        idle = idle.mid(0, mostNamed) << tr("%Ln more", nullptr, static_cast<int>(idle.size()) - mostNamed);
    QStringList hardest;
    for (const classroom::ClassReport::Count &count : report.hardestWords)
        hardest << QStringLiteral("%1 (%2)").arg(count.word, QString::number(count.pupils));
    QStringList commonest;
    for (const classroom::ClassReport::Count &count : report.commonestMisspellings)
        commonest << tr("“%1” for %2 (%3)").arg(count.misspelling, count.word, QString::number(count.pupils));
    QStringList lines;
    for (const auto &[label, items] : {std::pair(tr("Not started"), idle),
                                       {tr("Hardest words, by pupils who missed them"), hardest},
                                       {tr("Commonest misspellings"), commonest}})
        if (!items.isEmpty())
            lines << Wording::labelled(label, items.join(u", "));
    return lines;
}

QByteArray ReportWording::csv(const classroom::ClassReport &report)
{
    std::vector<QStringList> rows{QStringList{tr("Player"), wordsFor(spelling::Standing::Mastered)} + report.words};
    for (const classroom::ClassReport::Pupil &pupil : report.pupils) {
        rows.push_back({pupil.name, QString::number(pupil.mastered())});
        for (const classroom::WordStanding &word : pupil.words) {
            const QString written = latestMisspellings(word.progress()).join(u", ");
            rows.back() << (written.isEmpty() ? wordsFor(word.standing())
                                              : QStringLiteral("%1 (%2)").arg(wordsFor(word.standing()), written));
        }
    }
    return lists::toSpreadsheetCsv(rows);
}

} // namespace widgets

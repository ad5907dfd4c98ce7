// The real program, started from outside, beside an empty Qt Widgets window.

#include "bench/bench.h"
#include "lists/csv.h"
#include "lists/reader.h"
#include "support/officefiles.h"
#include "support/play.h"
#include "support/suites.h"

#include <QDir>
#include <QProcess>
#include <QThread>

#include <span>

namespace bench {
namespace {

struct Launch {
    QString program;
    QStringList arguments = {};
    Sample milliseconds = {};
    Sample megabytes = {};
};

Launch gameOn(const QTemporaryDir &home, const QString &page)
{
    return {"pencilgames", {"--data-dir", home.path(), "--player", "Robin", "--game", page}};
}

void paintOnce(QProcess &process, Launch &launch)
{
    const QDir folder(QCoreApplication::applicationDirPath());
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LD_PRELOAD", folder.filePath("libfirst-paint.so"));
    process.setProcessEnvironment(environment);
    const bool hasPainted = launch.milliseconds.time([&] {
        process.start(folder.filePath(launch.program), launch.arguments);
        return process.waitForReadyRead();
    });
    if (!hasPainted)
        qFatal("%s did not paint", qPrintable(launch.program));
}

/// In turns, so that a busy moment slows all alike.
void measure(std::vector<Launch> &launches)
{
    for (int round = 0; round < 51; ++round)
        for (Launch &launch : launches) {
            QProcess process;
            paintOnce(process, launch);
            QThread::msleep(250);
            launch.megabytes.add(residentMegabytes(process.processId()));
            process.kill();
            process.waitForFinished();
        }
}

QString beside(const Sample &sample, const Sample &baseline, const char *unit)
{
    const double median = sample.percentile(0.5);
    return QStringLiteral("%1 beside %2: %3")
        .arg(number(median, 1, unit), number(baseline.percentile(0.5), 1, unit),
             number(median / baseline.percentile(0.5), 2, "×"));
}

qint64 wakeUpsOf(const QProcess &process)
{
    qint64 switches = 0;
    const QDir threads(QStringLiteral("/proc/%1/task").arg(process.processId()));
    for (const QString &thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        for (const QByteArray &line : tests::readFile(threads.filePath(thread + "/status")).split('\n'))
            if (line.contains("ctxt_switches"))
                switches += line.simplified().split(' ').last().toLongLong();
    return switches;
}

} // namespace

std::pair<double, double> launchOn(const QString &folder)
{
    Launch launch{"pencilgames", {"--data-dir", folder}};
    for (int round = 0; round < 7; ++round) {
        QProcess process;
        paintOnce(process, launch);
        QThread::sleep(2);
        launch.megabytes.add(residentMegabytes(process.processId()));
        process.kill();
        process.waitForFinished();
    }
    return {launch.milliseconds.percentile(0.5), launch.megabytes.percentile(0.5)};
}

void startUp()
{
    const QTemporaryDir home;
    std::vector<Launch> launches{{"empty-window"},
                                 gameOn(home, "battleship"),
                                 gameOn(home, "hangman"),
                                 {"pencilgames", {"--data-dir", home.path(), "--player", "Robin"}}};
    measure(launches);
    for (Launch &launch : std::span(launches).subspan(1)) {
        const QString page = launch.arguments.contains(u"--game") ? launch.arguments.last() : "my page";
        report("Launch to first paint, " + page, beside(launch.milliseconds, launches[0].milliseconds, "ms"));
        report("Memory after start, " + page, beside(launch.megabytes, launches[0].megabytes, "MB"));
        QProcess process;
        paintOnce(process, launch);
        QThread::sleep(2);
        const qint64 before = wakeUpsOf(process);
        QThread::sleep(10);
        report("Wake-ups of any thread in 10 idle seconds, " + page, QString::number(wakeUpsOf(process) - before));
        process.kill();
        process.waitForFinished();
    }
}

void files()
{
    core::Random random(1);
    tests::Table table{{"Word", "Clue"}};
    for (const std::size_t count : {50'000, 200'000}) {
        while (table.size() <= count) {
            QString word;
            for (int letter = 0; letter < 9; ++letter)
                word += QChar(static_cast<char>('a' + random.below(26)));
            table.push_back({word, "A clue of ordinary length, with a comma"});
        }
        QString typed;
        for (int number = 0; const QStringList &row : table)
            typed += QStringLiteral("%1. %2\n").arg(++number).arg(row.join(u" - ").left(36));
        const QList<std::pair<QString, QByteArray>> forms{{"CSV", lists::toSpreadsheetCsv(table)},
                                                          {"typed", typed.toUtf8()},
                                                          {".xlsx", tests::xlsxOf({{"Words", table}})}};
        for (const auto &[form, bytes] : forms) {
            Sample reading;
            const std::size_t entries =
                reading.time([&source = bytes] { return lists::readList({source})->list.entries.size(); });
            report(QStringLiteral("Reading %1 entries, %2").arg(entries).arg(form), number(reading.mean(), 0, "ms"));
        }
        QString framed;
        for (const QStringList &row : std::span(table).subspan(1))
            framed += QStringLiteral("Q: %1\nA: %2\n").arg(row[0], row[1].left(24));
        for (const auto &[form, text] : {std::pair("CSV", forms[0].second), {"two lines each", framed.toUtf8()}}) {
            const lists::Choices shown{.examples = {{table[1][0], table[1][1].left(text.startsWith("Q") ? 24 : -1)}}};
            Sample reading;
            const std::size_t entries = reading.time([&source = text, &shown] {
                const auto read = lists::readList({source}, shown);
                return read ? read->list.entries.size() : 0;
            });
            report(QStringLiteral("Reading %1 entries by an example, %2").arg(entries).arg(form),
                   number(reading.mean(), 0, "ms"));
        }
    }
}

} // namespace bench

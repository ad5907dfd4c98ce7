#include "classroom/reports.h"
#include "classroom/pin.h"
#include "support/suites.h"

namespace tests::reportssuite {

class ReportsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aReportCountsPupilsAndNotTries()
    {
        const words::WordList list{"own/1", "Week 1", "en", {{"friend", {}}, {"owl", {}}}};
        const std::vector<classroom::Player> players{
            {"a", "Ada", 0, {}, {}, "Red"}, {"b", "Ben", 0, {}, {}, "Red"}, {"c", "Cy", 0, {}, {}, "Blue"}};
        spelling::Notebook adas;
        for (const spelling::Day day : {1, 2, 3}) {
            adas["friend"].add({"friend", day, "freind"});
            adas["owl"].add({"owl", day});
        }
        const classroom::ClassReport report =
            classroom::classReport(list, {{list.id, {}, "Red"}}, players, [&](const classroom::Player &player) {
                return player.id == u"a" ? adas : spelling::Notebook();
            });
        QCOMPARE(report.pupils.size(), 2U);
        QCOMPARE(report.pupils[0].mastered(), 1);
        QVERIFY(!report.pupils[1].hasStarted());
        QCOMPARE(report.commonestMisspellings.at(0).misspelling, "freind");
        QCOMPARE(report.commonestMisspellings.at(0).pupils, 1);
        QCOMPARE(classroom::progressOn(list, true, adas).words.at(0).standing(), spelling::Standing::Missed);
    }

    void theWaitAfterWrongPinsDoublesAndEnds()
    {
        classroom::PinTries tries;
        QList<int> waits;
        for (int wrong = 0; wrong < 10; ++wrong)
            waits << (tries = tries.after(false, 500)).secondsToWait(500);
        QCOMPARE(waits, QList({0, 0, 4, 8, 16, 32, 64, 128, 256, 256}));
        QCOMPARE(tries.after(true, 500).secondsToWait(500), 0);
    }
};

const Suite suite("reports", [] { return new ReportsTest; });

} // namespace tests::reportssuite

#include "reportstest.moc"

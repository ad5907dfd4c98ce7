#include "classroom/lessons.h"
#include "classroom/school.h"
#include "support/suites.h"

#include <QTest>

#include <set>

namespace tests::plansuite {

using namespace classroom;

const Week monday = weekOf(QDate(2027, 1, 11));

class PlanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHolidayMovesTheRestOnAndBack()
    {
        Plan plan;
        for (int week = 0; week < 4; ++week)
            plan.put("Owls", monday + 7 * week, QString(QChar('a' + week)));
        const auto weeks = [&] {
            QString lists;
            for (int week = 0; week < 6; ++week)
                lists += plan.listAt("Owls", monday + 7 * week).leftJustified(1, u'-');
            return lists;
        };
        plan.setHoliday(monday + 14, true);
        QCOMPARE(weeks(), "ab-cd-");
        plan.setHoliday(monday + 7, true);
        plan.setHoliday(monday + 7, true);
        QCOMPARE(weeks(), "a--bcd");
        plan.setHoliday(monday + 14, false);
        QCOMPARE(weeks(), "a-bcd-");
        QCOMPARE(plan.listInForce("Owls", monday + 7, 0), "a");
        QCOMPARE(plan.listInForce("Owls", monday - 7, 0), "");
        QCOMPARE(plan.listInForce("Owls", monday + 7, monday + 7), "");
    }

    void aWeekRunsFromMondayToSunday()
    {
        QCOMPARE(QDate::fromJulianDay(weekOf(QDate(2027, 1, 17))), QDate(2027, 1, 11));
        QCOMPARE(QDate::fromJulianDay(weekOf(QDate(2027, 1, 18))), QDate(2027, 1, 18));
    }

    void eachChildOfAFamilyHasAColumn()
    {
        std::vector<Player> players{{"1", "Ada", 0, {}, {}}, {"2", "Ben", 0, {}, {}}};
        QCOMPARE(groupsOf({}, players).size(), 2U);
        for (Player &player : players)
            player.classId = "3b";
        QCOMPARE(groupsOf({}, players).size(), 1U);
    }

    void aNewCardHasOtherPictures()
    {
        Player pupil{"1", "Ada", 0, {}, {}};
        std::set<SignIn> cards;
        for (; pupil.signInCard < 132; ++pupil.signInCard) {
            const SignIn card = signInOf(pupil, {.signInKey = "key"});
            QVERIFY(card[0] != card[1] && std::max(card[0], card[1]) < signInPictures);
            cards.insert(card);
        }
        QCOMPARE(cards.size(), 132U);
    }

    void onlyWhatSeveralShareIsWorthTeachingAgain()
    {
        const auto slip = [](const char *pupil, const char *word, const char *written) {
            return Slip{pupil, {word, {}}, written, "en"};
        };
        const std::vector<Lesson> lessons =
            lessonsFrom({slip("a", "running", "runing"), slip("a", "running", "runing"), slip("b", "hopping", "hoping"),
                         slip("c", "running", "runing"), slip("a", "knife", "nife"), slip("a", "knock", "nock"),
                         slip("a", "cat", "zzz"), slip("b", "cat", "zzz")},
                        words::Dialect::British);
        QCOMPARE(lessons.size(), 1U);
        QCOMPARE(lessons[0].kind, spelling::Mistake::Kind::Doubling);
        QCOMPARE(lessons[0].pupils, 3);
        QCOMPARE(lessons[0].written, QStringList({"runing", "hoping"}));
    }
};

const Suite suite("plan", [] { return new PlanTest; });

} // namespace tests::plansuite

#include "plantest.moc"

#include "app/activities.h"
#include "support/rig.h"
#include "widgets/controls/wording.h"
#include <QComboBox>
#include <QRadioButton>

namespace tests::activitiessuite {

class ActivitiesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyCardStartsAndIsThereAfterARestart()
    {
        for (const app::ActivityRow &row : app::activityRows()) {
            if (row.name == u"network" || !row.face)
                continue;
            Rig rig;
            rig.window().showGame(row.page);
            rig.click("newGame");
            rig.click(row.name);
            rig.click("start");
            const play::Activity &shown = rig.app().navigator.shown(row.page);
            QVERIFY2(&shown == &row.type.model(rig.app()) && shown.isOpen(), qPrintable(row.name));
            app::AppModel again(rig.home().place(), 2);
            play::Activity &model = row.type.model(again);
            again.players.returnToLastPlayer();
            again.store.waitUntilIdle();
            QCOMPARE(&again.navigator.shown(row.page), &model);
            rig.click("newGame");
            QVERIFY2(rig.get<QRadioButton>(row.name).isChecked(), qPrintable(row.name));
        }
    }

    void everyModeOpensItsCard()
    {
        for (const QString mode :
             {"solo", "practice", "spell", "trickster", "daily", "computer", "voyage", "puzzle", "words"}) {
            Rig rig;
            const app::ActivityRow *row = app::rowOfMode(mode);
            QVERIFY2(row != nullptr, qPrintable(mode));
            row->open(rig.app(), nullptr);
            rig.window().showGame(row->page);
            rig.settle();
            QCOMPARE(rig.app().navigator.shown(row->page).card(), mode);
            QVERIFY(rig.app().navigator.shown(row->page).isOpen());
        }
    }

    void cardsStayWhereTheyAreAndPassOnWhatWasPicked()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        rig.click("newGame");
        const QRect place = rig.get("duel").geometry();
        rig.click("en/animals");
        for (const char *card : {"spell", "challenge", "network", "duel", "solo"}) {
            rig.click(card);
            QCOMPARE(rig.get("duel").geometry(), place);
        }
        rig.click("start");
        QCOMPARE(rig.round().setup().listId, "en/animals");
    }

    void everyListThatIsOfferedCanBePlayed()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        rig.click("newGame");
        const QComboBox &box = rig.get<QComboBox>("list");
        QVERIFY(box.count() > 20 && box.count() < 35);
        for (int index = 0; index < box.count(); ++index)
            if (const QString id = box.itemData(index).toString(); !box.itemText(index).isEmpty()) {
                const storage::LoadedList list = rig.home().files().lists.load(id, "en");
                QVERIFY2(list && !(*list)->title.isEmpty() && !(*list)->entries.empty(),
                         qPrintable(box.itemText(index)));
            }
    }

    void themesAreCardsInEveryLanguage()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        rig.click("newGame");
        QVERIFY(rig.get("en/animals").isVisible() && !rig.get("en/space").isVisible());
        rig.click("later");
        rig.click("en/space");
        rig.choose("list", rig.get<QComboBox>("list").findData("en/spelling-age-05"));
        QVERIFY(!rig.get<QRadioButton>("en/space").isChecked());
        rig.choose("list", rig.get<QComboBox>("list").findData("fr/dictionary"));
        rig.click("hard");
        rig.click("start");
        QVERIFY(rig.round().setup().listId == u"fr/dictionary"
                && rig.round().record().entry.level == words::WordLevel::Hard);
        QCOMPARE(rig.text("clue"), widgets::Wording::of(rig.round().record().entry.category));
        rig.click("newGame");
        rig.click("fr/food");
        rig.click("start");
        QCOMPARE(rig.round().setup().listId, "fr/food");
    }
};

const Suite suite("activities", [] { return new ActivitiesTest; });

} // namespace tests::activitiessuite

#include "activitiestest.moc"

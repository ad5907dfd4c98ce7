#include "storage/listformat.h"
#include "support/rig.h"
#include "support/suites.h"
#include "widgets/controls/fitlabel.h"
#include "widgets/controls/speech.h"
#include "widgets/look/theme.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPushButton>
#include <QTest>

namespace tests::learningsuite {

/// Stands in for the speech helper: it notes each request, and gives the answer that a test has set.
class Voice {
public:
    explicit Voice(Rig &rig)
    {
        const QString program = m_folder.filePath("voice");
        writeFile(program,
                  "#!/bin/sh\nwhile read -r line; do printf '%s\\n' \"$line\" >>\"$0.log\"; cat \"$0.answer\"; done\n");
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        answer({{"ok", true}});
        widgets::Speech::instance().useProgram(program);
        rig.app().settings.setValue("view/sound", "true");
    }

    void answer(const QJsonObject &reply)
    {
        // In one step, as the helper may be reading it.
        QVERIFY(storage::writeWhole(m_folder.filePath("voice.answer"),
                                    QJsonDocument(reply).toJson(QJsonDocument::Compact) + '\n'));
    }

    QByteArray log() const { return readFile(m_folder.filePath("voice.log")); }

    bool lastSaid(const QString &wanted)
    {
        return eventually(
            [&] {
                QStringList parts;
                for (const QJsonArray said =
                         QJsonDocument::fromJson(
                             readFile(m_folder.filePath("voice.log")).trimmed().split('\n').back())["say"]
                             .toArray();
                     const QJsonValue part : said)
                    parts << (part["clip"].isString() ? "[recording]" : part["text"].toString())
                                 + (part["slow"].toBool() ? "…" : "");
                return parts.join(u'|') == wanted;
            },
            5000);
    }

private:
    QTemporaryDir m_folder;
};

void learn(Rig &rig, const QStringList &words, int goodDays)
{
    rig.trigger("hangmanAction");
    startSitting(rig.app(), words, spelling::Way::Learn);
    passGoodDays(rig.app(), goodDays);
    rig.settle();
}

class LearningTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aRepeatingKeyMakesOneRecording()
    {
        Rig rig;
        startSitting(rig.app(), {"owl"});
        Voice voice(rig);
        rig.trigger("listsAction");
        rig.click("record");
        for (int repeat = 0; repeat < 3; ++repeat)
            QTest::keyClick(&rig.get("hold"), Qt::Key_Space);
        QVERIFY(eventually([&] { return rig.get<widgets::FitLabel>("status").isWarning(); }));
        QCOMPARE(voice.log().count("record"), 2);
    }

    void theListCannotBeStudiedOnTheDayOfAnUnseenWord()
    {
        Rig rig;
        rig.trigger("hangmanAction");
        startSitting(rig.app(), {"owl", "cat"}, spelling::Way::Learn);
        rig.settle();
        QVERIFY(rig.get("study").isVisible());
        passGoodDays(rig.app(), 2);
        rig.settle();
        QVERIFY(!rig.get("study").isVisible());
    }

    void widerSpacingStaysWithItsPlayer()
    {
        Rig rig;
        rig.app().players.edit(rig.app().players.current().id,
                               [](classroom::Player &player) { player.likesWideSpacing = true; });
        rig.trigger("hangmanAction");
        const QFont wide = rig.get("clue").font();
        rig.app().players.join("Sam");
        QCOMPARE_NE(rig.get("clue").font(), wide);
    }

    void aWordIsBuiltFromTilesAndAMistakeIsExplained()
    {
        Rig rig;
        learn(rig, {"knife\t\tCut it with a knife."}, 1);
        QCOMPARE(rig.text("heading") + rig.text("clue"), "Build itCut it with a ___.");
        const QStringList before = Rig::namesIn(rig.get<widgets::ButtonGrid>("keys"));
        rig.clickLetter("KN");
        QCOMPARE(Rig::namesIn(rig.get<widgets::ButtonGrid>("keys")).indexOf("KN, used"), before.indexOf("KN"));
        for (const char *tile : {"Rub out", "N", "I"})
            rig.clickLetter(tile);
        rig.type("fe");
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.status(), "Nearly! Now you write it. The k is silent, as in knee.");
        for (int time = 0; time < 2; ++time) {
            rig.enter("field", "knife");
            rig.click("next");
        }
        QCOMPARE(rig.get("result").accessibleName(), "Result: Well done. You put 1 word right. 1 star of 3.");
    }

    void theEndLeadsOnToTheNextListThatIsSet()
    {
        Rig rig;
        rig.app().lists.setAssigned({"en/farm"}, true);
        learn(rig, {"owl"}, 0);
        rig.click("skip");
        QVERIFY(rig.get("nextList").hasFocus());
        rig.click("nextList");
        QCOMPARE(rig.app().spelling.record()->setup.listId, "en/farm");
    }

    void aWordWithNothingToAskItByIsShownAndTheAdultIsTold()
    {
        Rig rig;
        learn(rig, {"zorp"}, 2);
        QVERIFY(rig.get("cover").isVisible());
        rig.trigger("listsAction");
        QVERIFY(eventually([&] { return rig.text("problem").contains("cannot be mastered: zorp."); }));
    }

    void aChildChoosesPaperAndSpacing()
    {
        Rig rig;
        learn(rig, {"owl"}, 0);
        const QColor paper = widgets::theme().paper;
        rig.trigger("myCardAction");
        rig.click("tint3");
        rig.get<QCheckBox>("spaced").click();
        rig.press(Qt::Key_Return);
        QVERIFY(widgets::theme().paper != paper && rig.get("clue").font().letterSpacing() > 100);
        rig.app().players.join("Sam");
        rig.settle();
        QCOMPARE(widgets::theme().paper, paper);
    }

#ifndef Q_OS_WIN
    void dictationIsTheWordItsSentenceAndTheWordAndThenSlower()
    {
        Rig rig;
        Voice voice(rig);
        learn(rig, {"owl\t\tThe ___ hoots."}, 2);
        QVERIFY(voice.lastSaid("owl|The owl hoots.|owl"));
        QVERIFY(eventually([&] { return rig.status() == u"Listen, then write it."; }));
        rig.click("speak");
        QVERIFY(voice.lastSaid("owl…|The owl hoots.…|owl…"));
    }

    void aBeginnerHearsWhatToDo()
    {
        Rig rig;
        Voice voice(rig);
        rig.app().players.edit(rig.app().players.current().id,
                               [](classroom::Player &player) { player.isBeginner = true; });
        learn(rig, {"owl"}, 0);
        QVERIFY(voice.lastSaid("Look at the word. When you know it, cover it.|owl"));
    }

    void aRecordingGoesHomeWithItsList()
    {
        QByteArray sent;
        {
            Rig school;
            Voice voice(school);
            learn(school, {"zorp", "blick"}, 0);
            school.trigger("listsAction");
            school.click("record");
            const auto record = [&](const QJsonObject &reply, const QString &status) {
                voice.answer(reply);
                school.press(Qt::Key_Space);
                return eventually([&] { return school.status().startsWith(status); }, 5000);
            };
            const QByteArray quiet(16'000, '\0');
            QVERIFY(record({{"ok", false}}, "No microphone"));
            QVERIFY(record({{"ok", true}, {"clip", QString(quiet.toBase64())}}, "The microphone heard nothing"));
            QVERIFY(record(
                {{"ok", true}, {"clip", QString((quiet + QByteArray("00\xc0\xc0").repeated(2000) + quiet).toBase64())}},
                "Say “blick”"));
            const auto list = school.app().lists.loadWithRecordings(school.app().lists.own().at(0));
            school.settle();
            sent = storage::portableList(**list.result());
        }
        Rig home;
        Voice voice(home);
        QGuiApplication::clipboard()->setText(QString::fromUtf8(sent));
        home.trigger("pasteAction");
        QVERIFY(eventually([&] { return home.get("practise").isEnabled(); }));
        home.click("practise");
        QVERIFY(eventually([&] { return !home.hasDialog(); }));
        home.settle();
        QCOMPARE(home.app().spelling.record()->sitting.words().size(), 2U);
        if (home.app().spelling.record()->sitting.current().entry.word != u"zorp")
            home.click("skip");
        QVERIFY(voice.lastSaid("[recording]"));
    }
#endif
};

const Suite suite("learning", [] { return new LearningTest; });

} // namespace tests::learningsuite

#include "learningtest.moc"

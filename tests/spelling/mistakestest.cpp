#include "spelling/mistakes.h"
#include "core/samples.h"
#include "spelling/recording.h"
#include "spelling/tiles.h"
#include "support/suites.h"

#include <QTest>

namespace tests::mistakessuite {

/// Each is a length in hundredths of a second, and how loud a tone is for that long.
QByteArray tones(const QList<std::pair<int, double>> &stretches)
{
    core::Samples samples;
    for (const auto &[length, level] : stretches)
        for (int at = 0; at < length * core::sampleRate / 100; ++at)
            samples.push_back(static_cast<std::int16_t>(level * std::sin(at / 8.0)));
    return {reinterpret_cast<const char *>(samples.data()), 2 * std::ssize(samples)};
}

class MistakesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void wordsAreSplitIntoTheirSounds()
    {
        for (const QString split :
             {"kn igh t", "c a k e", "h ou se", "l i tt le", "j u m p ed", "s t a ti o n", "c a rr o t", "c o l our",
              "W e d", "W e dne s d ay", "l e ng th", "e gg b ea t er", "u n s t ea d i l y", "d o n ' t", "z q x v"}) {
            QStringList parts;
            for (const words::SoundPart &part : words::soundsIn(QString(split).remove(u' '), "en"))
                parts << part.letters;
            QCOMPARE(parts.join(u' '), split);
        }
        QCOMPARE(words::soundsIn("Schuh", "de").size(), 5U);
    }

    void aMistakeGetsOnlyATrueName_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text : {"cat Cat right",
                                 "Monday monday capital",
                                 "don't dont apostrophe",
                                 "their there homophone",
                                 "two to homophone",
                                 "running runing doubling n",
                                 "until untill doubling l",
                                 "knife nife silent k knee",
                                 "knee nee silent k knot",
                                 "hope hop silent e cake",
                                 "friend freind swapped ie",
                                 "hoping hopeing ending ing",
                                 "babies babys ending ies",
                                 "station stashun ending tion",
                                 "train trane same-sound ai",
                                 "cake caik same-sound a-e",
                                 "phone fone same-sound ph",
                                 "come cam other",
                                 "city kity other",
                                 "cake cack other",
                                 "bit bite silent e",
                                 "and end other",
                                 "saw sor other",
                                 "bought boat other"})
            QTest::newRow(text) << text;
    }

    void aMistakeGetsOnlyATrueName()
    {
        QFETCH(QString, text);
        const QStringList cells = text.split(u' ');
        const spelling::Mistake mistake = spelling::mistakeIn(cells[1], cells[0], "en", words::Dialect::American);
        QCOMPARE(nameOf(mistake.kind), cells[2]);
        if (cells.size() > 3)
            QCOMPARE((mistake.letters + u' ' + mistake.example).trimmed(), cells.mid(3).join(u' '));
    }

    void whatSoundsTheSameDependsOnTheAccentAndTheLanguage()
    {
        using Kind = spelling::Mistake::Kind;
        QCOMPARE(spelling::mistakeIn("sor", "saw", "en", words::Dialect::British).kind, Kind::SameSound);
        QCOMPARE(spelling::mistakeIn("eleve", "élève", "fr", {}).kind, Kind::Accent);
        QCOMPARE(spelling::mistakeIn("mane", "main", "fr", {}).kind, Kind::Other);
    }

    void tilesHoldTheWordAndAFewOthers()
    {
        for (const auto &[word, language] : {std::pair<QString, QString>("knight", "en"),
                                             {"a", "en"},
                                             {"ice cream", "en"},
                                             {"Bär", "de"},
                                             {"שלום", "he"}}) {
            const spelling::Tiles tiles = spelling::tilesFor(word, language);
            QStringList others = tiles.offered;
            for (const QString &part : tiles.parts)
                QVERIFY(others.removeOne(part));
            QVERIFY2(others.size() == 2 || others.size() == 3, qPrintable(word));
            QCOMPARE(tilesIn(word, tiles), tiles.parts);
        }
        QVERIFY(spelling::tilesFor("knight", "en").offered.contains("n")
                && spelling::tilesFor("Bär", "de").offered.contains("a"));
    }

    void aRecordingIsTrimmedAndEvened()
    {
        for (const double level : {400.0, 25'000.0}) {
            const auto tidy =
                spelling::tidyRecording(tones({{2, 30'000}, {80, 10}, {50, level}, {90, 10}, {2, 30'000}}));
            QVERIFY(tidy);
            QCOMPARE(tidy->size() / (2 * core::sampleRate / 100), 74);
            const auto *samples = reinterpret_cast<const std::int16_t *>(tidy->constData());
            QVERIFY(std::abs(*std::max_element(samples, samples + tidy->size() / 2) - 8500) < 800);
        }
        QCOMPARE(spelling::tidyRecording(tones({{2, 30'000}, {150, 10}})).error(), spelling::RecordingFault::Silent);
        QCOMPARE(spelling::tidyRecording(tones({{150, 900}})).error(), spelling::RecordingFault::Silent);
        QCOMPARE(spelling::tidyRecording(tones({{10, 9000}})).error(), spelling::RecordingFault::TooShort);
    }
};

const Suite suite("mistakes", [] { return new MistakesTest; });

} // namespace tests::mistakessuite

#include "mistakestest.moc"

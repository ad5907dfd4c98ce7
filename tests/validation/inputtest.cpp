#include "validation/input.h"
#include "support/suites.h"

namespace tests::inputsuite {

using validation::Problem;

void addOutcomeColumns()
{
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("outcome");
}

QString refused(Problem problem)
{
    return QStringLiteral("refused %1").arg(int(problem));
}

class InputTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aNameCannotTurnTheTextAroundIt()
    {
        QCOMPARE(*validation::name(QString("Ro") + QChar(0x202e) + "bin" + QChar(0x2067)), "Robin");
    }
    void names_data()
    {
        addOutcomeColumns();
        QTest::newRow("spaces") << "  Mary  Ann " << "Mary Ann";
        QTest::newRow("markup") << "<b>A&B" << "<b>A&B";
        QTest::newRow("another script") << "小明" << "小明";
        QTest::newRow("32 emoji") << QString("😀").repeated(32) << QString("😀").repeated(32);
        QTest::newRow("33 letters") << QString(33, u'a') << refused(Problem::NameTooLong);
        QTest::newRow("empty") << "" << refused(Problem::NameEmpty);
        QTest::newRow("invisible") << " \t\u200b\u00a0" << refused(Problem::NameEmpty);
    }

    void names()
    {
        QFETCH(QString, typed);
        const auto name = validation::name(typed);
        QTEST(name ? *name : refused(name.error().problem), "outcome");
    }

    void cells_data()
    {
        addOutcomeColumns();
        for (const char *form : {"B7", "b 7", "7b", "  7 B "})
            QTest::newRow(form) << form << "B7";
        QTest::newRow("corner") << "j10" << "J10";
        QTest::newRow("empty") << " " << refused(Problem::CellEmpty);
        for (const char *form : {"K1", "A11", "A0"})
            QTest::newRow(form) << form << refused(Problem::CellOffGrid);
        for (const char *form : {"B", "77", "BB7", "B-7", "B7x", "B99999999999"})
            QTest::newRow(form) << form << refused(Problem::CellMalformed);
    }

    void cells()
    {
        QFETCH(QString, typed);
        const auto cell = validation::cell(typed, 10);
        QTEST(cell ? QString::fromStdString(cell->name()) : refused(cell.error().problem), "outcome");
    }

    void guesses_data()
    {
        addOutcomeColumns();
        QTest::newRow("letter") << " T " << "t";
        QTest::newRow("accent") << "É" << "e";
        QTest::newRow("word") << " CaRt" << "cart";
        QTest::newRow("empty") << "  " << refused(Problem::GuessEmpty);
        QTest::newRow("digit") << "7" << refused(Problem::NotLetters);
        QTest::newRow("digit in a word") << "ca4t" << refused(Problem::NotLetters);
        QTest::newRow("found") << "A" << refused(Problem::LetterAlreadyTried);
        QTest::newRow("missed") << "z" << refused(Problem::LetterAlreadyTried);
        QTest::newRow("other alphabet") << "ж" << refused(Problem::LetterNotOnKeyboard);
        QTest::newRow("short") << "cat" << refused(Problem::WordWrongLength);
        QTest::newRow("again") << "BARN" << refused(Problem::WordAlreadyTried);
    }

    void guesses()
    {
        QFETCH(QString, typed);
        const words::Alphabet alphabet;
        const auto guess = validation::guess(typed, alphabet, {U"_a__", U"z", {U"barn"}, alphabet.keyboardFor("a"), 4});
        QTEST(guess ? words::toText(guess->letters) : refused(guess.error().problem), "outcome");
    }

    void secrets_data()
    {
        addOutcomeColumns();
        QTest::newRow("phrase") << " jack-o’-lantern " << "jack-o'-lantern";
        QTest::newRow("one letter") << "a" << refused(Problem::SecretTooShort);
        QTest::newRow("endless") << QString(65, u'a') << refused(Problem::SecretTooLong);
        QTest::newRow("digits") << "r2d2" << refused(Problem::NotLetters);
        QTest::newRow("in the clue") << "Light" << refused(Problem::ClueGivesWordAway);
    }

    void secrets()
    {
        QFETCH(QString, typed);
        const auto word = validation::secretWord(typed, "It gives light", words::Alphabet());
        QTEST(word ? *word : refused(word.error().problem), "outcome");
    }
};

const Suite suite("input", [] { return new InputTest; });

} // namespace tests::inputsuite

#include "inputtest.moc"

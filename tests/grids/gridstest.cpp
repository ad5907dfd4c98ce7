#include "grids/crossword.h"
#include "grids/wordsearch.h"
#include "support/play.h"
#include "support/suites.h"
#include "words/builtinlists.h"

#include <QRegularExpression>
#include <QTest>

namespace tests::gridssuite {

std::vector<words::SharedList> schemeLists()
{
    std::vector<words::SharedList> lists;
    for (const words::ListSummary &list : words::builtInLists())
        if (words::schemeYearOf(list.id) > 0)
            lists.push_back(words::loadBuiltInList(list.id));
    return lists;
}

QString capitalsOf(const QString &word)
{
    return word.toUpper().remove(QRegularExpression("\\PL"));
}

QString backwards(QString text)
{
    std::ranges::reverse(text);
    return text;
}

/// Across and down; or in all eight directions.
QStringList linesOf(const grids::Grid &grid, bool isEveryWay)
{
    QMap<std::pair<int, int>, QString> lines;
    for (int y = 0; y < grid.rows.size(); ++y)
        for (int x = 0; x < grid.rows[y].size(); ++x)
            for (int way = 0; way < (isEveryWay ? 4 : 2); ++way)
                lines[{way, std::array{y, x, x - y, x + y}.at(way)}] += grid.rows[y][x].leftJustified(1);
    QStringList all = lines.values();
    for (const QString &line : isEveryWay ? lines.values() : QStringList())
        all << backwards(line);
    return all;
}

void rubOutFrom(grids::Grid &grid, QPoint cell)
{
    if (grid.rows.value(cell.y()).value(cell.x()).isEmpty())
        return;
    grid.rows[cell.y()][cell.x()].clear();
    for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
        rubOutFrom(grid, cell + step);
}

class GridsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachWordOfAWordSearchIsThereOnceAndNothingRude()
    {
        const QRegularExpression rude("ASS|TIT|SEX|POO|PEE|BUM|FAG|GAY|NOB|SHIT|ARSE|DIE");
        std::vector<words::SharedList> lists = schemeLists();
        lists.insert(lists.end(), 40, listOf({"sat", "its", "tap", "pet", "hoop", "exit", "ease", "side"}));
        for (quint64 seed = 0; const words::SharedList &list : lists) {
            const grids::Grid grid = grids::wordSearch(*list, ++seed);
            QCOMPARE(grid.words.size() + grid.leftOut.size(), list->entries.size());
            QVERIFY2(grid.words.size() >= 4, qPrintable(list->id));
            const QString lines = linesOf(grid, true).join(u' ');
            QStringList own;
            for (const grids::PlacedWord &word : grid.words) {
                const QString letters = capitalsOf(word.entry.word);
                own << letters << backwards(letters);
                QVERIFY2(lines.count(letters) == (letters == backwards(letters) ? 2 : 1),
                         qPrintable(list->id + u' ' + letters));
            }
            for (const QRegularExpressionMatch &found : rude.globalMatch(lines))
                QVERIFY2(lines.count(found.captured()) <= own.join(u' ').count(found.captured()),
                         qPrintable(list->id + u' ' + found.captured()));
        }
    }

    void aWordThatCannotBeThereOnceIsNamed()
    {
        const grids::Grid grid =
            grids::wordSearch(*listOf({"catch", "cat", "stars", "rats", "at", "I", "pneumonoultramicroscopic"}), 1);
        QCOMPARE(grid.leftOut, QStringList({"rats", "at", "I", "pneumonoultramicroscopic"}));
        QVERIFY(grids::wordSearch(*listOf({"a"}), 1).rows.isEmpty());
    }

    void aCrosswordIsOnePieceWhoseEveryRunIsAWord()
    {
        std::size_t placed = 0;
        std::size_t all = 0;
        for (const words::SharedList &list : schemeLists()) {
            grids::Grid grid = grids::crossword(*list, 1);
            QStringList runs = linesOf(grid, false).join(u' ').split(u' ').filter(QRegularExpression(".."));
            for (const grids::PlacedWord &word : grid.words)
                QVERIFY2(runs.removeOne(capitalsOf(word.entry.word)), qPrintable(word.entry.word));
            QCOMPARE(runs, QStringList());
            rubOutFrom(grid, grid.words.at(0).start);
            QCOMPARE(linesOf(grid, false).join(QString()).trimmed(), "");
            QCOMPARE(grid.words.size() + grid.leftOut.size(), list->entries.size());
            placed += grid.words.size();
            all += list->entries.size();
        }
        QCOMPARE_GE(100 * placed / all, 95U);
    }

    void lettersKeepTheirAccentsAndLoseTheirSigns()
    {
        QCOMPARE(grids::crossword(*listOf({"l'élève"}, "fr"), 1).rows,
                 QList<QStringList>({{"L", "É", "L", "È", "V", "E"}}));
        QCOMPARE(grids::crossword(*listOf({"abc", "xyz"}), 1).leftOut.size(), 1);
    }
};

const Suite suite("grids", [] { return new GridsTest; });

} // namespace tests::gridssuite

#include "gridstest.moc"

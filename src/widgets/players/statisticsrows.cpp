#include "widgets/players/statisticsrows.h"

#include "lists/csv.h"
#include "widgets/controls/wording.h"
#include "widgets/wordships/shipswording.h"

namespace widgets {
namespace {

bool isBattleship(const QString &category)
{
    return category.startsWith(u"battleship/") || category.startsWith(classroom::wordShipGames);
}

Datum scoreOf(const classroom::Tally &tally)
{
    return tally.played == 0 ? Datum(QStringLiteral("–")) : Datum::decimal(tally.score());
}

} // namespace

QString StatisticsRows::emptyText()
{
    return tr("Nothing here yet. Finish a game and it will appear.");
}

QList<std::pair<QString, QString>> StatisticsRows::hangmanCategories()
{
    QList<std::pair<QString, QString>> categories{{classroom::allRounds, tr("All rounds")},
                                                  {classroom::hilltopRounds, tr("Hilltop rounds")}};
    for (const hangman::Mode mode : core::valuesOf<hangman::Mode>())
        categories.append({QStringLiteral("hangman/") + nameOf(mode), Wording::of(mode)});
    return categories;
}

std::pair<QString, QString> StatisticsRows::describe(const QString &category)
{
    for (const auto &[known, name] : hangmanCategories())
        if (known == category)
            return {name, {}};
    const auto rules = core::valueNamed<battleship::RuleSet>(category.section(u'/', 1, 1).toStdString());
    const QString opponent = category.section(u'/', -1);
    const auto level = core::valueNamed<battleship::Level>(opponent.toStdString());
    const QString person = opponent == u"network" ? tr("Network") : tr("Second player");
    return {rules                                           ? Wording::of(*rules)
            : category.startsWith(classroom::wordShipGames) ? ShipsWording::title()
                                                            : category,
            level ? Wording::of(*level) : person};
}

QList<Figure> StatisticsRows::headlines(const classroom::Player &player, core::GameKind game)
{
    const bool isHangman = game == core::GameKind::Hangman;
    const classroom::Tally total = player.totalOf(isHangman ? classroom::allRounds : QStringLiteral("battleship/"));
    const QString accuracy = total.shots > 0 ? Datum::percent(total.accuracy()).text : QStringLiteral("–");
    return {{Datum(total.played).text, tr("Played")},
            {Datum(total.won).text, tr("Won")},
            isHangman ? Figure{scoreOf(total).text, tr("Wrong guesses a round")} : Figure{accuracy, tr("Accuracy")},
            {Datum(total.bestStreak).text, tr("Best streak")}};
}

QList<Figure> StatisticsRows::wordShips(const classroom::Player &player)
{
    const classroom::Tally total = player.totalOf(classroom::wordShipGames);
    return {{Datum(total.played).text, tr("Played")},
            {Datum(total.won).text, tr("Won")},
            {Datum(total.played - total.won).text, tr("Lost")},
            {Datum(total.bestStreak).text, tr("Best streak")}};
}

QList<Figure> StatisticsRows::spelling(const std::optional<play::SpellingTotals> &totals)
{
    const QString none = QStringLiteral("–");
    return {
        {totals ? Datum(totals->sittings).text : none, tr("Sittings")},
        {totals ? Datum(static_cast<int>(totals->days.size())).text : none, tr("Days")},
        {totals && totals->tries > 0 ? Datum::percent(static_cast<double>(totals->right) / totals->tries).text : none,
         tr("Tries right")},
        {totals ? Datum(totals->mastered()).text : none, tr("Mastered")}};
}

QList<Figure> StatisticsRows::puzzlesAndVoyage(const play::Achievements &achievements)
{
    return {{Datum(achievements.puzzlesSolved()).text, tr("Puzzles solved")},
            {Datum(achievements.longestRunOfDays()).text, tr("Longest run")},
            {QStringLiteral("%1/%2").arg(achievements.stagesPassed()).arg(battleship::stageCount), tr("Stages")},
            {QStringLiteral("%1/%2").arg(achievements.stars()).arg(3 * battleship::stageCount), tr("Stars")}};
}

DataRows StatisticsRows::hangman(const Players &players, const QString &category)
{
    DataRows table{
        {tr("Player"), tr("Score"), tr("Rounds"), tr("Won"), tr("Wrong guesses"), tr("Streak"), tr("Best streak")}};
    for (const classroom::Player &player :
         category == classroom::hilltopRounds ? classroom::hilltopRanking(players) : players)
        if (const classroom::Tally tally = player.tallies.value(category); tally.played > 0)
            table.rows.push_back({player.name, scoreOf(tally), tally.played, tally.won, tally.wrongGuesses,
                                  tally.streak, tally.bestStreak});
    return table;
}

DataRows StatisticsRows::battleship(const Players &players)
{
    DataRows table{{tr("Player"), tr("Rules"), tr("Opponent"), tr("Played"), tr("Won"), tr("Accuracy"),
                    tr("Fewest shots"), tr("Streak"), tr("Best streak"), tr("With hints")}};
    for (const classroom::Player &player : players)
        for (const auto &[category, tally] : player.tallies.toStdMap()) {
            if (!isBattleship(category))
                continue;
            const auto [rules, opponent] = describe(category);
            const Datum fewest = tally.fewestShots > 0 ? Datum(tally.fewestShots)
                                                       : Datum(std::numeric_limits<double>::max(), QStringLiteral("–"));
            table.rows.push_back({player.name, rules, opponent, tally.played, tally.won,
                                  tally.shots > 0 ? Datum::percent(tally.accuracy()) : Datum(0.0, QStringLiteral("–")),
                                  fewest, tally.streak, tally.bestStreak, tally.hinted});
        }
    return table;
}

DataRows StatisticsRows::lastPlayers(const Players &players)
{
    DataRows table{{tr("Player"), tr("Score"), tr("Rounds"), tr("Wrong guesses")}};
    for (const classroom::Player &player : classroom::lastPlayers(players)) {
        const classroom::Tally tally = player.tallies.value(classroom::allRounds);
        table.rows.push_back({player.name, scoreOf(tally), tally.played, tally.wrongGuesses});
    }
    return table;
}

QByteArray StatisticsRows::csv(const Players &players)
{
    std::vector<QStringList> rows{{tr("Player"), tr("Game"), tr("Rules"), tr("Opponent"), tr("Played"), tr("Won"),
                                   tr("Streak"), tr("Best streak"), tr("Wrong guesses"), tr("Score"), tr("Accuracy"),
                                   tr("Fewest shots"), tr("With hints")}};
    for (const classroom::Player &player : players)
        for (const auto &[category, tally] : player.tallies.toStdMap()) {
            const auto [rules, opponent] = describe(category);
            QStringList row{player.name,
                            Wording::of(isBattleship(category) ? core::GameKind::Battleship : core::GameKind::Hangman),
                            rules, opponent};
            for (const int count : {tally.played, tally.won, tally.streak, tally.bestStreak})
                row << QString::number(count);
            if (isBattleship(category))
                row << QString() << QString()
                    << (category.startsWith(classroom::wordShipGames) ? QString()
                                                                      : QString::number(tally.accuracy(), 'f', 3))
                    << (tally.fewestShots > 0 ? QString::number(tally.fewestShots) : QString())
                    << QString::number(tally.hinted);
            else
                row << QString::number(tally.wrongGuesses) << QString::number(tally.score(), 'f', 2) << QString()
                    << QString() << QString();
            rows.push_back(row);
        }
    return lists::toSpreadsheetCsv(rows);
}

} // namespace widgets

#include "bench/bench.h"

#include <QApplication>

#include <iostream>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QList<std::pair<QString, void (*)()>> parts{
        {"memory", bench::memoryGrowth},  {"painting", bench::painting},     {"start", bench::startUp},
        {"files", bench::files},          {"crowd", bench::crowdedFolder},   {"battleship", bench::battleshipStrength},
        {"habits", bench::admiralHabits}, {"hangman", bench::hangmanSolver}, {"trickster", bench::easyTrickster},
        {"five", bench::todaysFive},      {"class", bench::teachersSpread},  {"sheets", bench::wordGrids},
        {"puzzles", bench::puzzles},      {"odds", bench::crowdedOdds},      {"voyage", bench::voyage},
        {"school", bench::schoolYear},    {"preview", bench::preview},       {"voice", bench::voice},
        {"wordships", bench::wordShips}};
    const QStringList wanted = QApplication::arguments().mid(1);
    bool hasRun = false;
    for (const auto &[name, run] : parts)
        if (wanted.isEmpty() || wanted.contains(name)) {
            std::cout << "\n== " << name.toStdString() << '\n';
            run();
            hasRun = true;
        }
    if (!hasRun) {
        std::cerr << "The parts are:";
        for (const auto &part : parts)
            std::cerr << ' ' << qPrintable(part.first);
        std::cerr << '\n';
    }
    return hasRun ? 0 : 2;
}

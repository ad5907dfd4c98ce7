#include "bench.h"
#include "play/wordships/shipsdealer.h"
#include "support/play.h"
#include "wordships/rival.h"

namespace bench {
namespace {

using battleship::Level;

/// A child who spells this share of words right at once. Each letter that they get wrong stays so until it is
/// uncovered.
wordships::Move childsMove(const wordships::Game &game, double share, quint64 seed, core::Random &random)
{
    const wordships::Chart &chart = game.chartOf(game.turn());
    if (chart.toName() == nullptr)
        return {random.pick(chart.open().cells())};
    QStringList tiles = wordships::tilesOf(game.wordOf(game.turn(), chart.taken()).spelling());
    core::Random knowledge = core::Random::forStep(seed, 2 * chart.taken() + game.turn());
    for (qsizetype tile = 0; tile < tiles.size(); ++tile)
        if (knowledge.unit() > std::pow(share, 1.0 / static_cast<double>(tiles.size() - 1))
            && chart.toName()->tiles[tile].isEmpty())
            tiles[tile] = "#";
    return {{}, tiles.join(QString())};
}

} // namespace

void wordShips()
{
    constexpr int games = 1000;
    tests::Home home;
    storage::Files &files = home.files();
    const classroom::Player player = home->players.current();
    Sample dealing;
    Sample thinking;
    // Without a level, side 1 is a second child.
    const auto play = [&](const std::array<QString, 2> &lists, std::array<double, 2> shares, std::optional<Level> level,
                          int count) {
        int wins = 0;
        int turns = 0;
        for (int seed = 0; seed < count; ++seed) {
            const play::ShipsDeal deal = dealing.time([&] {
                return play::dealShips(files, player, {lists, Level::Mate, level ? "" : "guest:Sam"}, "en", 0,
                                       core::Random(seed));
            });
            wordships::Game game = deal.record->game;
            for (core::Random random(seed); !game.winner();) {
                const int side = game.turn();
                game.play(side == 1 && level ? thinking.time([&] {
                    return rivalMove(*level, game.chartOf(1), deal.vocabulary, core::Random(random.next()));
                })
                                             : childsMove(game, shares.at(side), seed, random));
                turns += side == 0 && (game.turn() == 1 || game.winner()) ? 1 : 0;
            }
            wins += game.winner() == 0 ? 1 : 0;
        }
        return number(100.0 * wins / count, 0) + "% in " + number(1.0 * turns / count, 0);
    };
    const QString list = QStringLiteral("en/spelling-england-3-4");
    for (const Level level : {Level::Cadet, Level::Mate, Level::Captain, Level::Admiral}) {
        QStringList rates;
        for (const double share : {0.3, 0.6, 0.9})
            rates << play({list, list}, {share, 0}, level, games);
        report(QStringLiteral("Wins and turns against the %1, at 30 / 60 / 90%").arg(nameOf(level)), rates.join(" / "));
    }
    report("A child at 30% who starts, against one at 90%", play({list, list}, {0.3, 0.9}, {}, games));
    report("Two children at 60%: the first's", play({list, list}, {0.6, 0.6}, {}, games));
    report("Two at 60%, on the lists for ages 6 and 10: the younger's",
           play({"en/spelling-age-06", "en/spelling-age-10"}, {0.6, 0.6}, {}, games));
    words::WordList large{storage::ListFiles::newOwnId(), "Large", "en",
                          words::loadBuiltInList(words::dictionaryId)->entries};
    large.entries.resize(3000);
    static_cast<void>(files.lists.save(large));
    std::tie(dealing, thinking) = std::pair(Sample(), Sample());
    play({large.id, large.id}, {0.6, 0}, Level::Admiral, 100);
    report("From 3,000 words, dealing: median / 99th percentile",
           number(dealing.percentile(0.5), 1) + " / " + number(dealing.percentile(0.99), 1, "ms"));
    report("The Admiral's move: median / slowest",
           number(thinking.percentile(0.5), 2) + " / " + number(thinking.percentile(1), 1, "ms"));
}

} // namespace bench

#include "play/gametype.h"

#include "play/battleship/battleshipmatch.h"
#include "play/hangman/hangmanmatch.h"

#include <QRandomGenerator>

namespace play {
namespace {

template <typename GameRecord> SharedRecord readRecord(const QJsonObject &json)
{
    auto record = GameRecord::from(json);
    return record ? std::make_shared<GameRecord>(std::move(*record)) : nullptr;
}

template <typename GameMatch, typename GameRecord>
std::shared_ptr<Match> makeMatch(const Record &record, const Timing &timing)
{
    return std::make_shared<GameMatch>(dynamic_cast<const GameRecord &>(record), timing);
}

const GameType battleshipType{
    .readRecord = readRecord<BattleRecord>,
    .isValidOffer =
        [](const QJsonObject &setup) {
            const auto offered = BattleshipSetup::from(setup);
            return offered && validation::rules(offered->rules);
        },
    .newRemoteRecord = [](const QJsonObject &setup, const Occupants &seats, Series series) -> SharedRecord {
        // Never from the program's own sequence, which a rival could work out from a fleet that was revealed.
        return std::make_shared<BattleRecord>(
            BattleshipSetup{BattleshipSetup::from(setup)->rules, Opponent::Remote, {}, {}}, seats, series,
            QRandomGenerator::system()->generate64());
    },
    .makeMatch = makeMatch<BattleshipMatch, BattleRecord>};

const GameType hangmanType{
    .readRecord = readRecord<RoundRecord>,
    .isValidOffer =
        [](const QJsonObject &setup) {
            const auto offered = HangmanSetup::from(setup);
            return offered && offered->rules().hasRival() && offered->seconds == 0;
        },
    .newRemoteRecord = [](const QJsonObject &setup, const Occupants &seats, Series series) -> SharedRecord {
        return std::make_shared<RoundRecord>(*HangmanSetup::from(setup), seats, series, 0);
    },
    .makeMatch = makeMatch<HangmanMatch, RoundRecord>};

} // namespace

const GameType &typeOf(core::GameKind game)
{
    switch (game) {
    case core::GameKind::Battleship: return battleshipType;
    case core::GameKind::Hangman: break;
    }
    return hangmanType;
}

QStringList knownRules()
{
    return BattleshipSetup().toJson().keys() + HangmanSetup().toJson().keys();
}

bool isUnderstood(const QJsonObject &setup, QStringList known)
{
    if (known.isEmpty())
        known =
            QStringLiteral(
                "size lengths apart shootAgain salvo opponent level secondPlayer mode lives seconds list listTitle language strength")
                .split(u' ');
    // A rule that is off needs no knowing.
    return std::ranges::all_of(setup.keys(),
                               [&](const QString &key) { return known.contains(key) || setup[key] == false; });
}

} // namespace play

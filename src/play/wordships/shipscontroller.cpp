#include "play/wordships/shipscontroller.h"

#include "play/firstchoices.h"
#include "play/record.h"
#include "play/spelling/preparing.h"
#include "wordships/rival.h"

#include <QDateTime>

namespace play {

using storage::Files;
using wordships::Event;

namespace {

ShipsSetup choicesOf(Files &files, const classroom::Player &player)
{
    const QJsonObject stored = files.progress.choices(player.id, shipsKind);
    ShipsSetup setup = ShipsSetup::from(stored);
    setup.level = stored.isEmpty() ? firstRivalOf(player) : setup.level;
    // A list that is set comes before whatever they played last.
    setup.listIds = {files.listsSetFor(player).isEmpty() && !files.removals.isRemoved(setup.listIds[0])
                         ? setup.listIds[0]
                         : QString(),
                     {}};
    return setup;
}

} // namespace

ShipsController::ShipsController(Services &services)
    : SoloActivity(services, core::GameKind::Battleship, shipsKind), m_random(core::Random::forStep(services.seed, 300))
{
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, [this] {
        if (isComputersTurn())
            moveComputer();
        else
            Q_EMIT changed();
    });
}

void ShipsController::moveComputer()
{
    const wordships::Game &game = m_record->game;
    apply(rivalMove(m_record->setup.level, game.chartOf(1), m_deal.vocabulary,
                    core::Random::forStep(m_record->seed, game.moves().size())));
}

QFuture<ShipsSetup> ShipsController::fetchChoices(const QString &playerId)
{
    return store().fetch([playerId, language = language()](Files &files) {
        const classroom::Player player = files.players.cardOf(playerId);
        ShipsSetup setup = choicesOf(files, player);
        setup.listIds[0] = setup.listIds[0].isEmpty() ? currentListOf(files, player, language) : setup.listIds[0];
        return setup;
    });
}

QFuture<bool> ShipsController::fetchIsUnderWay()
{
    return store().fetch([id = player().id](Files &files) {
        return std::ranges::any_of(files.games.inProgress(id, shipsKind), [](const storage::SavedGame &saved) {
            const auto record = ShipsRecord::from(saved.record);
            return record && record->hasBegun();
        });
    });
}

words::WordList ShipsController::voicesOf(int side) const
{
    return {{}, {}, m_record->game.watersOf(side).language, {}, {}, m_deal.recordings.at(side)};
}

int ShipsController::sideAtScreen() const
{
    return !m_record->isShared() ? 0 : isWaiting() ? m_record->game.events().back().side : m_record->game.turn();
}

bool ShipsController::isComputersTurn() const
{
    return !m_record->isShared() && m_record->game.turn() == 1;
}

void ShipsController::clear()
{
    m_pause.stop();
    SoloActivity::clear();
}

void ShipsController::start(const ShipsSetup &setup)
{
    begin(setup, false);
    show();
}

void ShipsController::start(const words::SharedList &list)
{
    store().enqueue([list](Files &files) { files.lists.keepLoaded(list); });
    begin({}, true, list->id);
    show();
}

void ShipsController::resume()
{
    begin({}, true);
    show();
}

void ShipsController::startAgain()
{
    if (m_record)
        begin(ShipsSetup(m_record->setup), false);
}

void ShipsController::begin(const std::optional<ShipsSetup> &chosen, bool resumes, const QString &listId)
{
    putAway();
    request(
        [chosen, resumes, listId, player = player(), language = language(),
         today = services().timing.today().toJulianDay(), random = core::Random(m_random.next())](Files &files) {
            const auto saved = claim(files, player.id, shipsKind, [&](const ShipsRecord &each) {
                return each.hasBegun() && (listId.isEmpty() || each.setup.listIds[0] == listId);
            });
            if (saved && resumes)
                return resumeShips(files, *saved);
            if (saved)
                files.games.discard({player.id, shipsKind, saved->id});
            ShipsSetup setup = chosen.value_or(choicesOf(files, player));
            if (chosen)
                files.progress.setChoices(player.id, shipsKind, setup.toJson());
            else
                setup = {{listId.isEmpty() ? setup.listIds[0] : listId}, setup.level};
            return dealShips(files, player, setup, language, static_cast<spelling::Day>(today), random);
        },
        [this](const ShipsDeal &deal) {
            m_deal = deal;
            take(*deal.record);
            for (const ListFailure &failure : deal.failures)
                Q_EMIT listFailed(failure);
            if (isComputersTurn() || m_record->game.isOver())
                goOn();
        });
}

validation::Accepted ShipsController::spell(const QString &typed)
{
    const auto written = validation::spelling(typed);
    return written ? play({{}, *written}) : written.error();
}

validation::Accepted ShipsController::play(const wordships::Move &move)
{
    using validation::Problem;
    // Nobody has to wait for the computer.
    while (m_record && isComputersTurn())
        moveComputer();
    if (!m_record || (isWaiting() && !m_record->game.isOver()))
        return validation::Refusal{Problem::NotYourTurn};
    if (const auto refusal = m_record->game.refusalOf(move)) {
        const bool wasShot = m_record->game.chartOf(sideAtScreen()).misses.contains(move.cell);
        return validation::Refusal{*refusal == wordships::Refusal::Over            ? Problem::GameOver
                                   : *refusal == wordships::Refusal::NameTheShip   ? Problem::NameTheShip
                                   : *refusal == wordships::Refusal::NothingToName ? Problem::NothingToName
                                   : wasShot                                       ? Problem::CellAlreadyShot
                                                                                   : Problem::NoRoomForAShip,
                                   QString::fromStdString(move.cell.name())};
    }
    apply(move);
    return {};
}

void ShipsController::apply(const wordships::Move &move)
{
    // The try is recorded before the game is saved, so a crash between them loses nothing.
    recordTry(m_record->game.play(move));
    save(m_record->toJson());
    goOn();
    Q_EMIT changed();
}

void ShipsController::goOn()
{
    const wordships::Game &game = m_record->game;
    m_pause.stop();
    if (game.winner())
        recordResults();
    if (game.isOver())
        discard();
    else if (isComputersTurn() || (m_record->isShared() && game.turn() != game.events().back().side))
        m_pause.start(services().timing.computerPauseMs
                      * (m_record->isShared() || game.events().back().kind == Event::Taken ? 2 : 1));
}

void ShipsController::recordTry(const Event &event)
{
    if (event.written.isEmpty() || event.wasCopied || playerAt(event.side).id.isEmpty())
        return;
    const spelling::Attempt attempt{.word = m_record->game.watersOf(event.side).ships.at(event.ship).entry.word,
                                    .day = static_cast<spelling::Day>(services().timing.today().toJulianDay()),
                                    .misspelling = event.kind == Event::Taken ? QString() : event.written,
                                    .isInGame = true};
    store().enqueue([id = playerAt(event.side).id, listId = m_record->setup.listIds.at(event.side),
                     gameId = m_record->id, attempt](Files &files) {
        files.progress.learn(id, listId, gameId + u'/' + QString::number(attempt.day), attempt);
    });
}

/// A result counts once, however often it is recorded.
void ShipsController::recordResults()
{
    const QString category =
        classroom::wordShipGames + (m_record->isShared() ? "friend" : battleship::nameOf(m_record->setup.level));
    for (const int side : {0, 1})
        if (!playerAt(side).id.isEmpty())
            services().players.record(
                playerAt(side).id,
                {m_record->id, QDateTime::currentMSecsSinceEpoch(), {category}, m_record->game.winner() == side});
}

} // namespace play

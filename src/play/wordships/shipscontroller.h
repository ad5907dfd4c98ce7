#pragma once

#include "play/services.h"
#include "play/wordships/shipsdealer.h"

#include <QTimer>

namespace play {

/// The current player's game of Word ships.
class ShipsController : public SoloActivity<ShipsRecord> {
    Q_OBJECT

public:
    explicit ShipsController(Services &services);

    const QString &language() const { return services().language; }
    /// The rival and the second player that they last chose, and their current list.
    QFuture<ShipsSetup> fetchChoices(const QString &playerId);
    /// Also one that is saved, and has not been opened.
    QFuture<bool> fetchIsUnderWay();
    QString nameOf(int side) const { return playerAt(side).name; }
    const classroom::Player &playerAt(int side) const { return side == 0 ? player() : m_deal.second; }
    /// With that side's language and recordings, and no entries.
    words::WordList voicesOf(int side) const;
    /// The person whose chart is in front. After a turn it stays there for a moment, to be looked at.
    int sideAtScreen() const;
    bool isWaiting() const { return m_pause.isActive(); }

    /// In place of any game that is under way, which counts for nothing.
    void start(const ShipsSetup &setup);
    /// Goes on with an unfinished game on that list, if there is one.
    void start(const words::SharedList &list);
    /// The unfinished game, or else a new one.
    void resume();
    void startAgain();

    validation::Accepted fire(battleship::Cell cell) { return play({cell}); }
    validation::Accepted spell(const QString &typed);

Q_SIGNALS:
    void listFailed(const play::ListFailure &failure);

private:
    void openLast() override { begin({}, true); }
    void clear() override;
    void begin(const std::optional<ShipsSetup> &chosen, bool resumes, const QString &listId = {});
    validation::Accepted play(const wordships::Move &move);
    void apply(const wordships::Move &move);
    void recordTry(const wordships::Event &event);
    void recordResults();
    void goOn();
    void moveComputer();
    bool isComputersTurn() const;

    core::Random m_random;
    ShipsDeal m_deal;
    QTimer m_pause;
};

} // namespace play

#pragma once

#include "play/feats.h"
#include "play/puzzle/puzzlerecord.h"
#include "play/services.h"
#include "play/timing.h"

namespace play {

/// The current player's puzzle.
class PuzzleController : public SoloActivity<PuzzleRecord> {
    Q_OBJECT

public:
    using Worksheet = battleship::puzzle::Worksheet;

    /// What a hint shows: a wrong mark, or else the next step.
    struct Hint {
        battleship::puzzle::Bits mistakes = 0;
        std::optional<battleship::puzzle::Step> step = {};
    };

    explicit PuzzleController(Services &services);
    ~PuzzleController() override { saveTime(); }

    QString card() const override;
    const Feats &feats() const { return services().feats; }
    QDate today() const { return services().timing.today(); }
    /// A player's first puzzle shows each step unasked, if it is an easy one.
    bool isLesson() const;
    const std::optional<Hint> &hint() const { return m_hint; }

    /// Goes on with an unfinished one of that kind, if there is one.
    void start(const PuzzleChoice &choice);
    /// Drops this one for another of its kind. After a stage that was solved, it shows the map instead.
    void startAnother();

    void edit(const std::function<void(Worksheet &)> &change);
    /// Shows a hint, or carries out the one that is showing.
    void takeHint();
    /// Its clock runs only while it is in front of the player.
    void setAttended(bool isAttended);

private:
    void openLast() override { begin(std::nullopt); }
    void clear() override;
    void saveTime();
    void countTime();
    void begin(const std::optional<PuzzleChoice> &chosen);
    void adopt(const PuzzleRecord &record);
    void findHint();

    core::Random m_random;
    std::optional<Hint> m_hint;
    bool m_isAttended = false;
    qint64 m_countedToMs = 0;
};

} // namespace play

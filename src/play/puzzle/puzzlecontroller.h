#pragma once

#include "play/feats.h"
#include "play/pastimecontroller.h"
#include "play/puzzle/puzzlerecord.h"
#include "play/timing.h"

namespace play {

/// The current player's puzzle.
class PuzzleController : public PastimeController {
    Q_OBJECT

public:
    using Worksheet = battleship::puzzle::Worksheet;

    /// What a hint shows: a wrong mark, or else the next step.
    struct Hint {
        battleship::puzzle::Bits mistakes = 0;
        std::optional<battleship::puzzle::Step> step = {};
    };

    PuzzleController(storage::Store &store, storage::PlayerDirectory &players, Feats &feats, quint64 seed,
                     Timing timing);

    /// Null while it is on its way.
    const PuzzleRecord *record() const { return m_record ? &*m_record : nullptr; }
    QDate today() const { return m_timing.today(); }
    /// A player's first puzzle shows each step unasked, if it is an easy one.
    bool isLesson() const;
    const std::optional<Hint> &hint() const { return m_hint; }

    /// Makes sure that there is a puzzle: the player's saved one, else a new one like the last.
    void open();
    /// Goes on with an unfinished one of that kind, if there is one.
    void start(const PuzzleChoice &choice);
    /// Drops this one for another of its kind.
    void startAnother();

    void edit(const std::function<void(Worksheet &)> &change);
    /// Shows a hint, or carries out the one that is showing.
    void takeHint();

private:
    void clear() override;
    void begin(const std::optional<PuzzleChoice> &chosen);
    void findHint();

    Feats &m_feats;
    Timing m_timing;
    core::Random m_random;
    std::optional<PuzzleRecord> m_record;
    std::optional<Hint> m_hint;
};

} // namespace play

#pragma once

#include "play/hangman/dealer.h"
#include "play/pastimecontroller.h"
#include "play/spelling/sittingrecord.h"
#include "storage/listlibrary.h"

namespace play {

/// How far the player has got with the whole list.
struct ListStanding {
    int words = 0;
    int mastered = 0;
    int due = 0;
    bool isSet = false;
    std::vector<words::Entry> toStudy = {}; ///< The list, unless it is long.
};

/// The current player's sitting of Spell it.
class SpellingController : public PastimeController {
    Q_OBJECT

public:
    SpellingController(storage::Store &store, storage::PlayerDirectory &players, storage::ListLibrary &lists,
                       quint64 seed, Timing timing);

    /// Null while it is on its way.
    const SittingRecord *record() const { return m_record ? &*m_record : nullptr; }
    const ListStanding &standing() const { return m_standing; }
    void setLanguage(const QString &language) { m_language = language; }

    /// Makes sure that there is a sitting: the player's saved one, else a new one with the last choices.
    void open();
    /// Goes on with an unfinished sitting of that list and way, if there is one.
    void start(const SpellingSetup &setup);
    /// The same, for a list that cannot be read a second time.
    void start(const words::SharedList &list);
    void startAgain();
    /// Starts the latest list that is set for the player and is not done with, and calls `started` if there is one.
    void startSetList(const QObject *context, const std::function<void()> &started);

    /// Ignored unless the sitting allows it.
    void play(spelling::Sitting::Move::Kind kind);
    validation::Accepted check(const QString &typed);

Q_SIGNALS:
    void listFailed(const play::ListFailure &failure);

private:
    void clear() override { m_record.reset(); }
    void begin(const std::optional<SpellingSetup> &chosen);
    void apply(const spelling::Sitting::Move &move);
    spelling::Day today() const;

    Timing m_timing;
    core::Random m_random;
    QString m_language = QStringLiteral("en");
    std::optional<SittingRecord> m_record;
    ListStanding m_standing;
};

} // namespace play

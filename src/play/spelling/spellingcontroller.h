#pragma once

#include "play/hangman/dealer.h"
#include "play/services.h"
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
class SpellingController : public SoloActivity<SittingRecord> {
    Q_OBJECT

public:
    explicit SpellingController(Services &services);

    QString card() const override { return QStringLiteral("spell"); }
    const ListStanding &standing() const { return m_standing; }

    /// Goes on with an unfinished sitting of that list and way, if there is one.
    void start(const SpellingSetup &setup);
    /// The same, for a list that cannot be read a second time.
    void start(const words::SharedList &list);
    void startAgain();
    /// Starts the latest list that is set for the player and is not done with. False if there is none.
    QFuture<bool> startSetList();

    /// Ignored unless the sitting allows it.
    void play(spelling::Sitting::Move::Kind kind);
    void doWithoutVoice();
    validation::Accepted check(const QString &typed);

Q_SIGNALS:
    void listFailed(const play::ListFailure &failure);

private:
    void openLast() override { begin(std::nullopt); }
    void begin(const std::optional<SpellingSetup> &chosen);
    void followList();
    void apply(const spelling::Sitting::Move &move);
    spelling::Day today() const;

    core::Random m_random;
    ListStanding m_standing;
};

} // namespace play

#pragma once

#include "play/countdown.h"
#include "play/hangman/roundrecord.h"
#include "play/match.h"

#include <future>

namespace play {

/// What the computer knows, as a guesser or as the Trickster.
struct WordKnowledge {
    std::shared_ptr<const hangman::Solver> solver;
    QSet<QString> banned;
};

class HangmanMatch : public Match {
    Q_OBJECT
public:
    explicit HangmanMatch(RoundRecord record, const Timing &timing = {});

    const RoundRecord &record() const override { return m_record; }
    QJsonObject toJson() const override;
    const HangmanSetup &setup() const { return m_record.setup; }
    hangman::ModeRules rules() const { return setup().rules(); }
    const words::Alphabet &alphabet() const { return m_alphabet; }
    const hangman::Round &round() const { return m_record.round; }
    bool isOpen() const { return m_record.isOpen(); }
    /// Whether a person here has yet to type the secret word.
    bool needsSecret() const;
    int seatAtScreen() const override { return m_record.isShared() ? m_record.seatToMove() : 0; }

    /// The word, once the round is over and it is known here.
    std::optional<words::Entry> revealed() const;
    /// For the ban list and the voice, which both act on the word without showing it.
    const QString &hiddenWord() const { return m_record.entry.word; }
    /// Hearing the word would give it away, except where spelling it is the whole exercise.
    bool mayBeSpoken() const { return revealed() || (rules().isSpoken && !isPaused()); }
    /// Whether the word came from a list on this computer.
    bool isDealtHere() const { return !isRemote() && rules().usesList(); }
    bool hasClue() const;
    /// Whether the word may yet change.
    bool isDodging() const { return rules().dodges() && !hangman::hasSettled(round(), setup().level); }
    /// The winning guess as it was typed, if its accents or capitals were amiss.
    const QString &slip() const { return m_slip; }
    /// Empty until it is asked for or the round is over.
    QString visibleClue() const;
    /// It is free, wherever a clue could be asked for.
    words::Category visibleCategory() const
    {
        return hasClue() && !isPaused() ? m_record.entry.category : words::Category::None;
    }
    /// The text as it may be shown while the word is hidden.
    QString withoutWord(const QString &text) const;
    Countdown &countdown() { return m_countdown; }
    const Countdown &countdown() const { return m_countdown; }
    bool isPaused() const { return m_record.isPaused; }
    /// Whether it is the turn of the person at the screen.
    validation::Accepted checkMayGuess() const;
    bool canShowLetter() const;

    /// Opens the round with a word that is held here.
    void deal(const words::Entry &entry);
    bool needsKnowledge() const;
    void setKnowledge(const std::shared_future<WordKnowledge> &knowledge);
    validation::Accepted setSecret(const QString &typed, const QString &clue);
    validation::Accepted guess(const QString &typed);
    validation::Accepted showLetter();
    /// In a race it costs the turn.
    validation::Accepted showClue();
    void setPaused(bool isPaused);
    /// Whether the page is in front of the player; the clock stops while it is not.
    void setAttended(bool isAttended);

private:
    Record &editRecord() override { return m_record; }
    bool apply(int seat, const net::Move &move, bool hasCrossed) override;
    void advance() override;
    void resign(int seat) override;
    bool withdrawOwnResignation() override;
    /// The holder of the word has nothing to wait for, so its result cannot change any more.
    bool rivalResignsFirst() const override { return isOpen() && !m_record.holdsWord(); }
    net::Reveal ownSecret() const override;
    bool acceptSecret(const net::Reveal &reveal) override;

    bool applyGuess(int seat, const hangman::Guess &guess);
    bool applyAnswer(const net::GuessAnswered &answered, bool hasCrossed);
    bool applyCommit(const net::Commit &commit);
    void answerPending();
    void letTricksterDodge();
    void runClock();

    RoundRecord m_record;
    words::Alphabet m_alphabet;
    QStringList m_typedAhead;
    QString m_slip;
    QString m_queried; ///< The secret word that was last refused as unknown.
    bool m_isAttended = false;
    Countdown m_countdown;
    std::shared_future<WordKnowledge> m_knowledge;
    BackgroundJob m_dodging;
};

} // namespace play

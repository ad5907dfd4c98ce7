#pragma once

#include "hangman/ai/trickster.h"
#include "match/countdown.h"
#include "match/hangmanformat.h"
#include "match/match.h"

namespace match {

class HangmanMatch : public Match {
    Q_OBJECT
public:
    /// The round opens when it is given its word, by deal(), setSecret() or the remote seat.
    HangmanMatch(const HangmanSetup &setup, Seats seats, Series series, quint64 seed, const Timing &timing = {});
    /// Replays a record through the rules; null if it breaks them.
    static std::unique_ptr<HangmanMatch> restore(const QJsonObject &record, const Timing &timing = {});

    const HangmanSetup &setup() const { return m_setup; }
    const hangman::Alphabet &alphabet() const { return m_alphabet; }
    const hangman::Round &round() const { return m_round; }
    bool isOpen() const { return !m_round.slots().empty(); }
    /// Whether a person here has yet to type the secret word.
    bool needsSecret() const;
    int setter() const { return m_series.starter; }
    /// The seat that plays one of the round's hangmen.
    int seatOf(int hangman) const { return m_setup.mode == Mode::Challenge ? 1 - setter() : hangman; }
    int seatToMove() const { return seatOf(m_round.turn()); }
    /// With this round counted once it is over.
    Series series() const;
    bool hasBegun() const override { return m_round.hasBegun(); }

    /// The word, once the round is over and it is known here.
    std::optional<hangman::Entry> revealed() const;
    /// For the ban list and the voice, which both act on the word without showing it.
    const QString &hiddenWord() const { return m_entry.word; }
    /// Hearing the word would give it away, except where spelling it is the whole exercise.
    bool mayBeSpoken() const { return revealed() || (m_setup.mode == Mode::Practice && !m_isPaused); }
    /// Whether the word came from a list on this computer.
    bool isDealtHere() const { return !isRemote() && m_setup.mode != Mode::Challenge; }
    bool hasClue() const;
    /// Empty until it is asked for or the round is over.
    QString visibleClue() const;
    /// The word that the Trickster held at first and after each guess, once the round is over.
    std::vector<hangman::Dodge> dodges() const { return isOver() ? m_dodges : std::vector<hangman::Dodge>(); }
    Countdown &countdown() { return m_countdown; }
    const Countdown &countdown() const { return m_countdown; }
    /// Ended by someone who had no lives at stake, so it counts for nobody who had.
    bool isVoid() const { return m_isVoid; }
    bool isPaused() const { return m_isPaused; }
    /// Why the person at the screen cannot guess now.
    Verdict whyNoGuess() const;
    bool canShowLetter() const;

    void deal(const hangman::Entry &entry);
    /// What the computer knows, as a guesser or as the Trickster.
    void setKnowledge(std::shared_ptr<const hangman::Solver> solver, QSet<QString> banned);
    Verdict setSecret(const QString &typed, const QString &clue);
    Verdict guess(const QString &typed);
    Verdict showLetter();
    void showClue();
    void setPaused(bool isPaused);
    /// Whether the page is in front of the player; the clock stops while it is not.
    void setAttended(bool isAttended);
    void giveUp() override;

private:
    bool isDecided() const override { return m_round.isOver(); }
    std::optional<storage::GameResult> outcomeFor(int seat) const override;
    QJsonObject gameRecord() const override;
    void advance() override;
    bool receiveMove(const QString &type, const QJsonObject &message) override;
    QJsonObject ownSecret() const override;
    bool acceptSecret(const QJsonObject &reveal) override;

    bool replay(const QJsonObject &record);
    void open(hangman::Opening opening);
    bool holdsWord() const { return !m_entry.word.isEmpty(); }
    Verdict submit(const hangman::Guess &guess);
    void answerPending();
    void letTricksterDodge(const hangman::Guess &guess);
    void concede(int seat);
    bool receiveAnswer(const QJsonObject &message);
    void runClock();

    HangmanSetup m_setup;
    hangman::Alphabet m_alphabet;
    Series m_series;
    hangman::Round m_round;
    hangman::Entry m_entry; ///< Without its word while the remote seat holds it.
    std::optional<hangman::Guess> m_pending;
    QStringList m_typedAhead;
    std::vector<hangman::Dodge> m_dodges;
    bool m_showsClue = false;
    bool m_isPaused = false;
    bool m_isVoid = false;
    bool m_isAttended = false;
    Countdown m_countdown;
    std::shared_ptr<const hangman::Solver> m_solver;
    QSet<QString> m_banned;
};

} // namespace match

#include "play/hangman/hangmanmatch.h"

#include "core/expect.h"
#include "spelling/marking.h"
#include "words/clues.h"

namespace play {

using hangman::Guess;
using hangman::GuessKind;
using validation::Accepted;
using validation::Problem;
using validation::Refusal;

HangmanMatch::HangmanMatch(RoundRecord record, const Timing &timing)
    : Match(record.seats[1].kind, timing), m_record(std::move(record)), m_alphabet(m_record.alphabet()),
      m_countdown(timing.nowMs)
{
    m_countdown.setRemainingMs(m_record.remainingMs);
    connect(this, &Match::changed, this, &HangmanMatch::runClock);
    connect(&m_countdown, &Countdown::expired, this, [this] {
        m_dodging.cancel();
        m_record.pending.reset();
        m_record.round.play({GuessKind::TimeUp, {}}, {});
        proceed();
    });
}

QJsonObject HangmanMatch::toJson() const
{
    RoundRecord now = m_record;
    now.remainingMs = m_countdown.remainingMs();
    return now.toJson();
}

bool HangmanMatch::needsSecret() const
{
    return !rules().usesList() && !isOpen() && !isOver() && occupant(m_record.setter()).kind == SeatKind::Person;
}

std::optional<words::Entry> HangmanMatch::revealed() const
{
    return isOver() && m_record.holdsWord() ? std::optional(m_record.entry) : std::nullopt;
}

bool HangmanMatch::hasClue() const
{
    // In a race between two computers, only the host would see it.
    return !m_record.entry.clue.isEmpty() && !isDodging() && !(isRemote() && rules().isRace());
}

QString HangmanMatch::visibleClue() const
{
    return isOver() || (m_record.showsClue && !isPaused()) ? withoutWord(m_record.entry.clue) : QString();
}

QString HangmanMatch::withoutWord(const QString &text) const
{
    return isOver() ? text : words::withoutWord(text, hiddenWord(), setup().language);
}

void HangmanMatch::deal(const words::Entry &entry)
{
    core::expect(!isOpen() && !isOver(), "the round waits for its word");
    m_record.deal(entry);
    if (isRemote())
        seat(1).hear(net::Commit{m_record.commitment.commitTo(entry.word), round().opening(),
                                 hasClue() ? withoutWord(entry.clue) : QString()});
    proceed();
}

bool HangmanMatch::needsKnowledge() const
{
    return rules().dodges() || (rules().hasRival() && occupant(1).kind == SeatKind::Computer);
}

void HangmanMatch::setKnowledge(const std::shared_future<WordKnowledge> &knowledge)
{
    m_knowledge = knowledge;
    if (occupant(1).kind == SeatKind::Computer)
        seatComputer([knowledge, setup = setup(), seed = m_record.seed](const View &view) {
            const auto &[seen, movesMade] = std::get<RoundView>(view);
            core::Random random = core::Random::forStep(seed, movesMade);
            return knowledge.get().solver->choose(setup.strength, seen, setup.rules().isRace(), random);
        });
}

Accepted HangmanMatch::setSecret(const QString &typed, const QString &clue)
{
    if (!needsSecret())
        return Refusal{Problem::NotYourTurn};
    const auto word = validation::secretWord(typed, clue, m_alphabet);
    if (!word)
        return word.error();
    m_record.isUnknownWord = occupant(1).kind == SeatKind::Computer && !words::isKnown(*word, setup().language);
    if (m_record.isUnknownWord && std::exchange(m_queried, *word) != *word)
        return Refusal{Problem::SecretUnknown};
    deal({*word, validation::tidy(clue).left(validation::maxClueLength), words::WordLevel::Any});
    return {};
}

Accepted HangmanMatch::checkMayGuess() const
{
    if (Accepted running = checkRunning(); !running)
        return running;
    if (isPaused())
        return Refusal{Problem::Paused};
    if (!isOpen() || m_record.pending || occupant(m_record.seatToMove()).kind != SeatKind::Person)
        return Refusal{Problem::NotYourTurn};
    return {};
}

bool HangmanMatch::canShowLetter() const
{
    return isOpen() && round().allows({GuessKind::ShowLetter, {}});
}

Accepted HangmanMatch::guess(const QString &typed)
{
    m_countdown.check();
    // Dodging takes a few milliseconds, and a fast typist should lose no key to them.
    if (m_record.pending && rules().dodges()) {
        m_typedAhead << typed;
        return {};
    }
    if (Accepted mayGuess = checkMayGuess(); !mayGuess) {
        seat(1).hurry();
        return mayGuess;
    }
    const QString text = validation::tidy(typed);
    const QString meant = isRemote() ? typed : validation::forgivingAccents(typed, hiddenWord());
    const bool isTheWord = !isRemote() && meant == hiddenWord();
    const auto checked = validation::guess(meant, m_alphabet, round().observation());
    if (!checked)
        return checked.error();
    // The capitals of an own list may be only its writer's habit.
    const QString written = words::isBuiltInList(setup().listId) ? text : m_alphabet.inCapitals(text);
    m_slip = isTheWord && !spelling::isSpeltRight(written, hiddenWord(), m_alphabet) ? text : QString();
    play(m_record.seatToMove(), *checked);
    return {};
}

Accepted HangmanMatch::showLetter()
{
    m_countdown.check();
    if (Accepted mayGuess = checkMayGuess(); !mayGuess)
        return mayGuess;
    return play(m_record.seatToMove(), Guess{GuessKind::ShowLetter, {}}) ? Accepted() : Refusal{Problem::LastLife};
}

Accepted HangmanMatch::showClue()
{
    if (rules().isRace() && hasClue() && !m_record.showsClue) {
        if (Accepted mayGuess = checkMayGuess(); !mayGuess)
            return mayGuess;
        m_record.round.play({GuessKind::Clue, {}}, {});
    }
    m_record.showsClue = hasClue();
    proceed();
    return {};
}

void HangmanMatch::setPaused(bool isPaused)
{
    m_countdown.check();
    m_record.isPaused = isPaused && setup().seconds > 0 && !isOver();
    seat(1).cancel();
    m_dodging.cancel();
    proceed();
}

void HangmanMatch::setAttended(bool isAttended)
{
    const bool wasRunning = m_countdown.isRunning();
    m_isAttended = isAttended;
    runClock();
    if (wasRunning != m_countdown.isRunning())
        Q_EMIT changed();
}

void HangmanMatch::runClock()
{
    m_countdown.setRunning(setup().seconds > 0 && isOpen() && !isOver() && !isPaused() && m_isAttended);
}

bool HangmanMatch::apply(int seat, const net::Move &move, bool hasCrossed)
{
    if (const auto *guess = std::get_if<Guess>(&move))
        return applyGuess(seat, *guess);
    if (occupant(seat).kind != SeatKind::Remote)
        return false;
    if (const auto *answered = std::get_if<net::GuessAnswered>(&move))
        return applyAnswer(*answered, hasCrossed);
    const auto *commit = std::get_if<net::Commit>(&move);
    return commit != nullptr && applyCommit(*commit);
}

bool HangmanMatch::applyGuess(int seat, const Guess &guess)
{
    const bool isAnsweredHere = m_record.holdsWord();
    if (!isOpen() || m_record.pending || m_record.seatToMove() != seat || !round().allows(guess)
        || (seat == 1 && !isAnsweredHere))
        return false;
    m_record.pending = guess;
    if (!isAnsweredHere)
        this->seat(1).hear(guess);
    return true;
}

bool HangmanMatch::applyAnswer(const net::GuessAnswered &answered, bool hasCrossed)
{
    // In a race the holder's own guesses arrive with their answers.
    const bool wasAsked = hasCrossed || m_record.seatToMove() == 1 || answered.guess == m_record.pending;
    if (!isOpen() || m_record.holdsWord() || !wasAsked || !round().allows(answered.guess))
        return false;
    m_record.pending.reset();
    if (!m_record.round.play(answered.guess, answered.answer))
        m_record.commitment.noteFalseAnswer();
    return true;
}

bool HangmanMatch::applyCommit(const net::Commit &commit)
{
    if (isOpen() || needsSecret() || !commit.opening || !m_record.commitment.acceptHash(commit.hash))
        return false;
    m_record.entry.clue = commit.clue;
    m_record.open(*commit.opening);
    return true;
}

void HangmanMatch::advance()
{
    if (!isOpen() || isPaused() || m_dodging.isBusy())
        return;
    while (!m_record.pending && !m_typedAhead.isEmpty() && !isOver())
        if (const auto checked = validation::guess(m_typedAhead.takeFirst(), m_alphabet, round().observation()))
            m_record.pending = *checked;
    if (m_record.pending && isDodging() && m_knowledge.valid()) {
        letTricksterDodge();
        return;
    }
    if (m_record.holdsWord())
        answerPending();
    if (!isOver() && !m_typedAhead.isEmpty())
        return advance();
    if (!isOver() && !m_record.pending)
        seat(m_record.seatToMove())
            .requestMove(RoundView{round().observation(), round().moves().size()}, timing().computerPauseMs * 5 / 4);
}

void HangmanMatch::letTricksterDodge()
{
    m_dodging.start(
        [knowledge = m_knowledge, record = m_record](const std::atomic_bool &) {
            core::Random random = core::Random::forStep(record.seed, record.round.moves().size());
            return hangman::dodge(*knowledge.get().solver, record.round, record.entry, *record.pending,
                                  knowledge.get().banned, random);
        },
        [this](const hangman::Dodge &dodge) {
            // The level stays that of the first word, so the choice does not narrow with each dodge.
            m_record.entry = {dodge.entry.word, dodge.entry.clue, m_record.entry.level, {}, dodge.entry.category};
            m_record.dodges.push_back(dodge);
            answerPending();
            proceed();
        });
}

void HangmanMatch::answerPending()
{
    const auto guess = std::exchange(m_record.pending, std::nullopt);
    if (!guess)
        return;
    if (rules().dodges() && m_record.dodges.size() <= round().moves().size() + 1)
        m_record.dodges.push_back({m_record.entry, 1});
    const hangman::Answer answer = round().answer(m_alphabet.spell(hiddenWord()), *guess);
    m_record.round.play(*guess, answer);
    seat(1).hear(net::GuessAnswered{*guess, answer});
}

void HangmanMatch::resign(int seat)
{
    m_dodging.cancel();
    m_record.pending.reset();
    m_record.isPaused = false;
    const int guesser = !rules().isRace() || !isOpen() ? 0 : round().livesLeft(seat) > 0 ? seat : 1 - seat;
    m_record.round.giveUp(guesser);
    // Someone who is out of lives, or only set the word, cannot lose the round for the one who is guessing.
    m_record.isVoid = m_record.seatOf(guesser) != seat;
}

bool HangmanMatch::withdrawOwnResignation()
{
    const std::vector<hangman::Move> &moves = round().moves();
    if (moves.empty() || moves.back().guess.kind != GuessKind::GiveUp
        || (m_record.seatOf(moves.back().seat) == 0) == m_record.isVoid)
        return false;
    m_record.round = round().rewound(static_cast<int>(moves.size()) - 1);
    m_record.isVoid = false;
    return true;
}

net::Reveal HangmanMatch::ownSecret() const
{
    return {{}, hiddenWord(), m_record.entry.clue.left(validation::maxClueLength)};
}

bool HangmanMatch::acceptSecret(const net::Reveal &reveal)
{
    if (!round().agreesWith(m_alphabet.spell(reveal.secret)))
        return false;
    m_record.entry = {reveal.secret, reveal.clue, words::WordLevel::Any};
    return true;
}

} // namespace play

#include "match/hangmanmatch.h"

#include "match/json.h"

namespace match {

using hangman::Guess;
using hangman::GuessKind;

HangmanMatch::HangmanMatch(const HangmanSetup &setup, Seats seats, Series series, quint64 seed, const Timing &timing)
    : Match(std::move(seats), seed, timing), m_setup(setup), m_alphabet(setup.language), m_series(series),
      m_countdown(timing.nowMs)
{
    m_countdown.setRemainingMs(qint64{1000} * setup.seconds);
    connect(this, &Match::changed, this, &HangmanMatch::runClock);
    connect(&m_countdown, &Countdown::ticked, this, &Match::changed);
    connect(&m_countdown, &Countdown::expired, this, [this] {
        m_pending.reset();
        m_round.play({GuessKind::TimeUp, {}}, {});
        proceed();
    });
}

bool HangmanMatch::needsSecret() const
{
    return m_setup.mode == Mode::Challenge && !isOpen() && !isOver() && seat(setter()).kind == SeatKind::Person;
}

Series HangmanMatch::series() const
{
    Series series = m_series;
    if (const auto winner = m_round.winner())
        ++series.wins.at(seatOf(*winner));
    else if (m_round.isOver() && isOpen() && !m_isVoid && m_setup.mode == Mode::Challenge)
        ++series.wins.at(setter());
    return series;
}

std::optional<storage::GameResult> HangmanMatch::outcomeFor(int seat) const
{
    const int hangman = m_setup.mode == Mode::Duel ? seat : 0;
    if (seatOf(hangman) != seat || (m_isVoid && m_round.moves().back().seat == hangman))
        return std::nullopt;
    storage::GameResult result;
    result.categories = {QStringLiteral("hangman/") + QString::fromLatin1(modeNames.of(m_setup.mode)),
                         storage::allRounds};
    if (m_setup.mode == Mode::Solo && m_setup.lives == HangmanSetup().lives && hangman::isBuiltInList(m_setup.listId))
        result.categories << storage::hilltopRounds;
    result.won = m_round.winner() == hangman;
    result.wrongGuesses = m_round.wrongGuesses(hangman);
    return result;
}

std::optional<hangman::Entry> HangmanMatch::revealed() const
{
    return isOver() && holdsWord() ? std::optional(m_entry) : std::nullopt;
}

bool HangmanMatch::hasClue() const
{
    // The Trickster has no fixed word, and in a network Duel only the host would see the clue.
    return !m_entry.clue.isEmpty() && m_setup.mode != Mode::Trickster && (!isRemote() || m_setup.mode != Mode::Duel);
}

QString HangmanMatch::visibleClue() const
{
    return isOver() || (m_showsClue && !m_isPaused) ? m_entry.clue : QString();
}

void HangmanMatch::open(hangman::Opening opening)
{
    const bool isDuel = m_setup.mode == Mode::Duel;
    opening.lives = m_setup.lives;
    opening.seats = isDuel ? 2 : 1;
    opening.starter = isDuel ? m_series.starter : 0;
    m_round = hangman::Round(std::move(opening));
}

void HangmanMatch::deal(const hangman::Entry &entry)
{
    m_entry = entry;
    open({hangman::Opening::blanked(m_alphabet.spell(entry.word)), m_alphabet.keyboardFor(entry.word)});
    if (m_setup.mode == Mode::Trickster)
        m_dodges.push_back({entry, 0});
    if (!isRemote())
        return;
    QJsonObject message = openingToJson(m_round.opening());
    message.insert(u"type", "commit");
    message.insert(u"hash", commit());
    message.insert(u"clue", hasClue() ? m_entry.clue : QString());
    Q_EMIT sent(message);
}

void HangmanMatch::setKnowledge(std::shared_ptr<const hangman::Solver> solver, QSet<QString> banned)
{
    m_solver = std::move(solver);
    m_banned = std::move(banned);
}

Verdict HangmanMatch::setSecret(const QString &typed, const QString &clue)
{
    if (!needsSecret())
        return validation::Refusal{validation::Problem::NotYourTurn};
    const auto word = validation::secretWord(typed, clue, m_alphabet);
    if (!word)
        return word.error();
    deal({*word, validation::tidy(clue).left(validation::maxClueLength), hangman::WordLevel::Any});
    proceed();
    return std::nullopt;
}

Verdict HangmanMatch::whyNoGuess() const
{
    if (auto stopped = whyStopped())
        return stopped;
    if (m_isPaused)
        return validation::Refusal{validation::Problem::Paused};
    if (!isOpen() || m_pending || seat(seatToMove()).kind != SeatKind::Person)
        return validation::Refusal{validation::Problem::NotYourTurn};
    return std::nullopt;
}

bool HangmanMatch::canShowLetter() const
{
    return isOpen() && m_round.allows({GuessKind::ShowLetter, {}});
}

Verdict HangmanMatch::guess(const QString &typed)
{
    m_countdown.check();
    // The Trickster needs a few milliseconds, and a fast typist should lose no key to them.
    if (m_pending && m_setup.mode == Mode::Trickster) {
        m_typedAhead << typed;
        return std::nullopt;
    }
    if (auto refusal = whyNoGuess())
        return refusal;
    const auto checked = validation::guess(typed, m_alphabet, m_round.observation());
    return checked ? submit(*checked) : checked.error();
}

Verdict HangmanMatch::showLetter()
{
    m_countdown.check();
    if (auto refusal = whyNoGuess())
        return refusal;
    return canShowLetter() ? submit({GuessKind::ShowLetter, {}}) : validation::Refusal{validation::Problem::LastLife};
}

Verdict HangmanMatch::submit(const Guess &guess)
{
    m_pending = guess;
    if (!holdsWord()) {
        QJsonObject message = guessToJson(guess);
        message.insert(u"type", "guess");
        Q_EMIT sent(message);
    }
    proceed();
    return std::nullopt;
}

void HangmanMatch::showClue()
{
    m_showsClue = hasClue();
    proceed();
}

void HangmanMatch::setPaused(bool isPaused)
{
    m_countdown.check();
    m_isPaused = isPaused && m_setup.seconds > 0 && !isOver();
    stopThinking();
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
    m_countdown.setRunning(m_setup.seconds > 0 && isOpen() && !isOver() && !m_isPaused && m_isAttended);
}

void HangmanMatch::giveUp()
{
    if (isOver())
        return;
    concede(seat(1).kind == SeatKind::Person ? seatToMove() : 0);
    if (isRemote())
        Q_EMIT sent({{"type", "resign"}});
    proceed();
}

void HangmanMatch::concede(int seat)
{
    m_pending.reset();
    m_isPaused = false;
    if (m_setup.mode == Mode::Duel && isOpen())
        m_round.giveUp(m_round.livesLeft(seat) > 0 ? seat : 1 - seat);
    else
        m_round.giveUp(0);
    // Someone who is out of lives, or only set the word, cannot lose the round for the one who is guessing.
    const int loser = m_round.moves().back().seat;
    m_isVoid = seatOf(loser) != seat;
}

void HangmanMatch::advance()
{
    if (!isOpen() || m_isPaused || isThinking())
        return;
    while (!m_pending && !m_typedAhead.isEmpty())
        if (const auto checked = validation::guess(m_typedAhead.takeFirst(), m_alphabet, m_round.observation()))
            m_pending = *checked;
    if (m_pending && m_setup.mode == Mode::Trickster && m_solver) {
        letTricksterDodge(*m_pending);
        return;
    }
    if (holdsWord())
        answerPending();
    if (isOver() || seat(seatToMove()).kind != SeatKind::Computer || !m_solver)
        return;
    think(
        2 * timing().computerPauseMs,
        [solver = m_solver, setup = m_setup, seen = m_round.observation(),
         random = core::Random::forStep(seed(), m_round.moves().size())] {
            core::Random draw = random;
            return solver->choose(setup.strength, seen, setup.mode == Mode::Duel, draw);
        },
        [this](const Guess &chosen) { m_pending = chosen; });
}

void HangmanMatch::letTricksterDodge(const Guess &guess)
{
    think(
        0,
        [solver = m_solver, round = m_round, held = m_entry, guess, banned = m_banned,
         random = core::Random::forStep(seed(), m_round.moves().size())] {
            core::Random draw = random;
            return hangman::dodge(*solver, round, held, guess, banned, draw);
        },
        [this](const hangman::Dodge &dodge) {
            // The level stays that of the first word, so the choice does not narrow with each dodge.
            m_entry = {dodge.entry.word, dodge.entry.clue, m_entry.level};
            m_dodges.push_back(dodge);
            answerPending();
        });
}

void HangmanMatch::answerPending()
{
    const auto guess = std::exchange(m_pending, std::nullopt);
    if (!guess || !m_round.play(*guess, m_round.answer(m_alphabet.spell(m_entry.word), *guess)) || !isRemote())
        return;
    QJsonObject message = moveToJson(m_round.moves().back());
    message.insert(u"type", "answer");
    Q_EMIT sent(message);
}

bool HangmanMatch::receiveMove(const QString &type, const QJsonObject &message)
{
    if (type == u"resign") {
        concede(1);
        return true;
    }
    if (type == u"commit") {
        const auto opening = openingFrom(message);
        if (isOpen() || needsSecret() || !opening || !acceptCommitment(message["hash"]))
            return false;
        m_entry.clue = validation::tidy(message["clue"].toString()).left(validation::maxClueLength);
        open(*opening);
        return true;
    }
    if (type == u"answer")
        return isOpen() && !holdsWord() && receiveAnswer(message);
    const auto guess = guessFrom(message);
    if (type != u"guess" || !holdsWord() || seatToMove() != 1 || !guess || guess->kind > GuessKind::ShowLetter
        || !m_round.allows(*guess))
        return false;
    m_pending = guess;
    return true;
}

bool HangmanMatch::receiveAnswer(const QJsonObject &message)
{
    const auto guess = guessFrom(message);
    const auto answer = answerFrom(message);
    // In a Duel the host's own guesses arrive with their answers.
    if (!guess || !answer || guess->kind > GuessKind::ShowLetter || !m_round.allows(*guess)
        || (seatToMove() == 0 && guess != m_pending))
        return false;
    m_pending.reset();
    if (!m_round.play(*guess, *answer))
        reportFalseAnswer();
    return true;
}

QJsonObject HangmanMatch::ownSecret() const
{
    return {{"secret", m_entry.word}, {"clue", m_entry.clue.left(validation::maxClueLength)}};
}

bool HangmanMatch::acceptSecret(const QJsonObject &reveal)
{
    const QString word = reveal["secret"].toString();
    if (!m_round.agreesWith(m_alphabet.spell(word)))
        return false;
    m_entry = {word, validation::tidy(reveal["clue"].toString()).left(validation::maxClueLength),
               hangman::WordLevel::Any};
    return true;
}

} // namespace match

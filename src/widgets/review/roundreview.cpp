#include "widgets/review/roundreview.h"

#include "core/count.h"
#include "ui_reviewpage.h"
#include "widgets/controls/datatable.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/hangman/letterkeys.h"
#include "widgets/hangman/roundwording.h"
#include "widgets/hangman/wordview.h"
#include "widgets/review/charts.h"
#include "widgets/review/reviewpage.h"

namespace widgets {
namespace {

/// A letter is worth pointing out if it had so much more of a chance.
constexpr double clearlyLikelier = 0.15;

class RoundReview : public ReviewPage {
    Q_DECLARE_TR_FUNCTIONS(RoundReview)

public:
    RoundReview(play::HangmanController &controller, QWidget *parent)
        : ReviewPage(controller, parent), m_controller(controller)
    {
        m_keys->setObjectName(QStringLiteral("keys"));
        m_keys->setAccessibleName(tr("The letters before this guess"));
        m_clue->setLines(2);
        ui().stageLayout->addWidget(m_clue);
        ui().stageLayout->addWidget(m_word, 2);
        ui().stageLayout->addWidget(m_keys, 3);
        ui().subject->hide();
        ui().odds->setText(tr("Best letter"));
        ui().retry->setText(tr("Try this guess again"));
        onClick(ui().retry, [this] { m_keys->focusCurrent(); });
        connect(m_keys, &LetterKeys::chosen, this, &RoundReview::type);
    }

    Book::Paper paper() const override { return Book::Paper::Ruled; }

    void type(const QString &text) override
    {
        if (!isRetrying())
            return;
        const hangman::GuessReview &guess = m_guesses.at(step());
        const auto tried =
            validation::guess(text.left(1), played().alphabet(), played().round.rewound(guess.index).observation());
        if (!tried)
            return ui().lesson->warn(Wording::of(tried.error()));
        const double chance = guess.chanceOf(tried->letters.front());
        const bool isBest = chance > 0 && chance > guess.chanceOf(guess.likeliest()) - clearlyLikelier / 3;
        if (guess.fitting == 0)
            return ui().lesson->report({tr("No word of the list fitted, so there are no odds.")});
        ui().lesson->report({isBest ? tr("That is as likely as any!") : tr("Another letter was likelier."),
                             guess.fitting == 1 ? tr("Only one word of the list still fitted.")
                                                : shareOf(guess, tried->letters.front())});
    }

private:
    const play::RoundRecord &played() const { return static_cast<const play::RoundRecord &>(game()); }

    QString titleOf(const play::Record &record) const override
    {
        const auto &round = static_cast<const play::RoundRecord &>(record);
        return round.entry.word + " · " + Wording::of(round.setup);
    }

    void study() override
    {
        setSteps(0, {});
        ui().title->setText(Wording::of(played().setup.mode));
        ui().verdict->setDetail(tr("Working out the chances…"));
        ui().chart->setPicture({});
        m_clue->setDetail(played().entry.clue);
        showRound(played().round);
        m_reviewing.start(
            [round = played().round, knowledge = m_controller.knowledgeFor(played().setup)](const std::atomic_bool &) {
                std::vector<hangman::GuessReview> guesses = hangman::reviewRound(round, *knowledge.get().solver);
                for (hangman::GuessReview &guess : guesses)
                    guess.fewWords.removeIf(
                        [&](const QString &word) { return knowledge.get().banned.contains(words::banKey(word)); });
                return guesses;
            },
            [this](const std::vector<hangman::GuessReview> &guesses) {
                m_guesses = guesses;
                ui().verdict->report(story());
                setSteps(core::countOf(guesses), lessons());
            });
    }

    static double lossOf(const hangman::GuessReview &guess)
    {
        return guess.move.guess.kind == hangman::GuessKind::ShowLetter
                   ? 0
                   : guess.chanceOf(guess.likeliest()) - guess.chance;
    }

    /// The wrong guesses that gave away most, and the turning point.
    std::vector<int> lessons() const
    {
        std::vector<int> steps;
        for (int index = 0; index < core::countOf(m_guesses); ++index)
            if (m_guesses[index].move.costsLife() && lossOf(m_guesses[index]) > clearlyLikelier)
                steps.push_back(index);
        std::ranges::stable_sort(steps, std::greater(), [this](int index) { return lossOf(m_guesses[index]); });
        steps.resize(std::min<std::size_t>(3, steps.size()));
        if (const auto turn = turningPointOf(m_guesses); turn && std::ranges::count(steps, *turn) == 0)
            steps.push_back(*turn);
        return steps;
    }

    Message story() const
    {
        const hangman::Round &round = played().round;
        QStringList sentences;
        if (const auto turn = turningPointOf(m_guesses))
            sentences << tr("The turning point was %1, which left %2 of %Ln words.", nullptr, m_guesses[*turn].fitting)
                             .arg(RoundWording::guessOf(played().alphabet(), m_guesses[*turn].move),
                                  QLocale().toString(m_guesses[*turn].left));
        if (const QStringList trail = hangman::trailOf(played().dodges); !trail.isEmpty())
            sentences << (trail.size() == 1
                              ? tr("The fox kept its word.")
                              : tr("The fox changed its word %n times.", nullptr, core::countOf(trail) - 1));
        else
            for (int guesser = 0; guesser < round.opening().seats; ++guesser)
                sentences << luckOf(guesser);
        sentences << tr("The odds count every word of the list, and ignore the clue.");
        const std::optional<int> winner = round.winner();
        const bool isFound = winner && round.moves().back().guess.isAnswered();
        return {isFound ? tr("%1 found “%2” in %n guesses.", nullptr,
                             static_cast<int>(std::ranges::count(m_guesses, *winner,
                                                                 [](const auto &guess) { return guess.move.seat; })))
                              .arg(RoundWording::nameOf(played(), played().seatOf(*winner)), played().entry.word)
                        : tr("The word got away: it was “%1”.").arg(played().entry.word),
                sentences.join(u' ').simplified()};
    }

    /// Nothing for a word that its list does not have, of which there were no odds.
    QString luckOf(int guesser) const
    {
        double expected = 0;
        int misses = 0;
        for (const hangman::GuessReview &guess : m_guesses) {
            if (guess.left == 0)
                return {};
            if (guess.move.seat != guesser || guess.move.guess.kind == hangman::GuessKind::ShowLetter)
                continue;
            expected += 1 - guess.chance;
            misses += guess.move.answer.empty() ? 1 : 0;
        }
        return tr("With those guesses %1 could expect %n misses, and had %2.", nullptr,
                  static_cast<int>(std::lround(expected)))
            .arg(RoundWording::nameOf(played(), played().seatOf(guesser)), QString::number(misses));
    }

    QString bestOf(const hangman::GuessReview &guess) const
    {
        if (guess.fitting == 0)
            return {};
        return tr("The likeliest letter was “%1”, in %2.", "%2 is a number of words")
                   .arg(played().alphabet().label(guess.likeliest()),
                        QLocale().toString(qRound(guess.chanceOf(guess.likeliest()) * guess.fitting)))
               + (guess.fewWords.isEmpty() ? QString() : u' ' + tr("The words: %1.").arg(guess.fewWords.join(u", ")));
    }

    QString shareOf(const hangman::GuessReview &guess, words::Letter letter) const
    {
        return tr("“%1” was in %2 of the %Ln words that fitted.", nullptr, guess.fitting)
            .arg(played().alphabet().label(letter), QLocale().toString(qRound(guess.chanceOf(letter) * guess.fitting)));
    }

    void showRound(const hangman::Round &round)
    {
        m_word->setLettering(played().alphabet(), true);
        m_word->setLayoutDirection(words::toText(round.opening().keyboard).isRightToLeft() ? Qt::RightToLeft
                                                                                           : Qt::LeftToRight);
        m_word->display(round.slots(), {}, true);
        m_keys->display(round.observation(), played().alphabet(), false);
    }

    void showStep() override
    {
        const hangman::GuessReview &guess = m_guesses.at(step());
        showRound(played().round.rewound(guess.index + (isRetrying() ? 0 : 1)));
        ui().chart->setPicture(Charts::narrowing(game().id, m_guesses, played().alphabet(), step()));
        ui().position->setDetail(tr("Guess %1 of %2").arg(step() + 1).arg(m_guesses.size()));
        if (isRetrying())
            return ui().lesson->report(
                {tr("Which letter would you try now?"), tr("The round's result stays as it is.")});
        QStringList sentences;
        if (turningPointOf(m_guesses) == step())
            sentences << tr("This was the turning point.");
        if (guess.fitting == 1)
            sentences << tr("Only one word of the list still fitted.");
        if (guess.fitting > 1 && guess.move.guess.kind == hangman::GuessKind::Letter)
            sentences << shareOf(guess, guess.move.letter());
        if (ui().odds->isChecked())
            sentences << bestOf(guess);
        else if (guess.move.costsLife() && lossOf(guess) > clearlyLikelier)
            sentences << tr("Another letter was likelier.");
        if (const auto &dodges = played().dodges;
            step() + 1 < core::countOf(dodges) && dodges[step()].entry.word != dodges[step() + 1].entry.word)
            sentences
                << tr("The fox moved from “%1” to “%2”.").arg(dodges[step()].entry.word, dodges[step() + 1].entry.word);
        const QString news = RoundWording::tell(played().alphabet(), guess.move);
        ui().lesson->report({played().setup.rules().isRace()
                                 ? Wording::labelled(RoundWording::nameOf(played(), guess.move.seat), news)
                                 : news,
                             sentences.join(u' ')});
    }

    play::HangmanController &m_controller;
    FitLabel *m_clue = new FitLabel(this);
    WordView *m_word = new WordView(this);
    LetterKeys *m_keys = new LetterKeys(this);
    std::vector<hangman::GuessReview> m_guesses;
    play::BackgroundJob m_reviewing;
};

} // namespace

Leaf *makeRoundReview(play::HangmanController &controller, QWidget *parent)
{
    return new RoundReview(controller, parent);
}

} // namespace widgets

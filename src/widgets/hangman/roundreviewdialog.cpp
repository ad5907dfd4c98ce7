#include "widgets/hangman/roundreviewdialog.h"

#include "core/count.h"
#include "hangman/review.h"
#include "ui_roundreviewdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/hangman/roundwording.h"

#include "widgets/players/statisticsrows.h"

namespace widgets {
namespace {

class RoundReviewDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(RoundReviewDialog)
public:
    RoundReviewDialog(play::HangmanController &controller, QWidget *parent) : Dialog(parent), m_controller(controller)
    {
        m_ui.setupUi(this);
        m_ui.guesses->setEmptyText(tr("Working out the chances…"));
        connect(m_ui.games, &QComboBox::currentIndexChanged, this, [this] { study(); });
        connect(m_ui.close, &QPushButton::clicked, this, &QDialog::accept);
        controller.fetchFinished().then(this, [this](const std::vector<play::SharedRecord> &rounds) { list(rounds); });
    }

private:
    const play::RoundRecord &roundAt(std::size_t index) const
    {
        return static_cast<const play::RoundRecord &>(*m_rounds.at(index));
    }

    void list(const std::vector<play::SharedRecord> &rounds)
    {
        m_rounds = rounds;
        if (rounds.empty()) {
            m_ui.guesses->setEmptyText(StatisticsRows::emptyText());
            m_ui.guesses->setRows({});
        }
        for (std::size_t index = 0; index < rounds.size(); ++index) {
            const play::RoundRecord &round = roundAt(index);
            m_ui.games->addItem(
                QStringList{Wording::moment(round.finishedAt), round.entry.word, Wording::of(round.setup)}.join(
                    u" · "));
        }
    }

    void study()
    {
        const play::RoundRecord &played = roundAt(m_ui.games->currentIndex());
        m_ui.guesses->setRows({});
        m_ui.summary->setMessage({played.entry.word, played.entry.clue});
        m_coach.start([round = played.round, knowledge = m_controller.knowledgeFor(played.setup)](
                          const std::atomic_bool &) { return hangman::reviewRound(round, *knowledge.get().solver); },
                      [this, &played](const std::vector<hangman::GuessReview> &guesses) {
                          m_ui.guesses->setRows(tabulate(played, guesses), 1);
                      });
    }

    static DataRows tabulate(const play::RoundRecord &played, const std::vector<hangman::GuessReview> &guesses)
    {
        const words::Alphabet alphabet = played.alphabet();
        const std::vector<hangman::Dodge> &dodges = played.dodges;
        const bool isDuel = played.setup.rules().isRace();
        DataRows table{{QStringLiteral("#"), tr("Before"), tr("Words that fitted"), tr("Guess"), tr("Its chance"),
                        tr("Best letter")}};
        if (isDuel || !dodges.empty())
            table.headers << (isDuel ? tr("Player") : tr("The Trickster's word"));
        for (const hangman::GuessReview &guess : guesses) {
            const std::size_t index = table.rows.size();
            QStringList pattern;
            for (const words::Slot &slot : guess.before)
                pattern << (slot.text.isEmpty() ? QStringLiteral("_") : slot.text);
            const bool wasGuess = guess.move.guess.kind <= hangman::GuessKind::Word;
            const QString verdict = !wasGuess ? QString() : guess.move.costsLife() ? tr("wrong") : tr("right");
            const auto chanceOf = [&](double chance) {
                return guess.fitting > 0 ? Datum::percent(chance) : Datum(QStringLiteral("–"));
            };
            std::vector<Datum> row{core::countOf(table.rows) + 1,
                                   pattern.join(u' '),
                                   guess.fitting,
                                   RoundWording::guessOf(alphabet, guess.move) + "  " + verdict,
                                   wasGuess ? chanceOf(guess.chance) : QString(),
                                   alphabet.label(guess.best) + "  " + chanceOf(guess.bestChance).text};
            if (isDuel)
                row.emplace_back(RoundWording::nameOf(played, guess.move.seat));
            else if (!dodges.empty())
                row.emplace_back(dodgeAt(dodges, index));
            table.rows.push_back(row);
        }
        return table;
    }

    static QString dodgeAt(const std::vector<hangman::Dodge> &dodges, std::size_t guess)
    {
        const QString before = dodges.at(std::min(guess, dodges.size() - 1)).entry.word;
        const QString after = dodges.at(std::min(guess + 1, dodges.size() - 1)).entry.word;
        return before == after ? after : before + " → " + after;
    }

    Ui::RoundReviewDialog m_ui{};
    play::HangmanController &m_controller;
    std::vector<play::SharedRecord> m_rounds;
    play::BackgroundJob m_coach;
};

} // namespace

void showRoundReview(play::HangmanController &controller, QWidget *parent)
{
    (new RoundReviewDialog(controller, parent))->present(44, 26);
}

} // namespace widgets

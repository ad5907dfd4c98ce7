#include "widgets/review/roundreviewdialog.h"

#include "core/count.h"
#include "hangman/review.h"
#include "ui_roundreviewdialog.h"
#include "widgets/common/dialog.h"
#include "widgets/common/wording.h"
#include "widgets/hangman/roundnews.h"
#include "widgets/review/finishedgames.h"
#include "widgets/statistics/statisticsrows.h"

namespace widgets {
namespace {

class RoundReviewDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(RoundReviewDialog)
public:
    RoundReviewDialog(match::Playroom &room, QWidget *parent)
        : Dialog(parent), m_room(room), m_rounds(finishedGames<match::HangmanMatch>(room, storage::GameKind::Hangman))
    {
        m_ui.setupUi(this);
        m_ui.guesses->setEmptyText(m_rounds.empty() ? StatisticsRows::emptyText() : tr("Working out the chances…"));
        for (const auto &round : m_rounds)
            m_ui.games->addItem(
                QStringList{whenFinished(*round), round->hiddenWord(), Wording::of(round->setup())}.join(u" · "));
        connect(m_ui.games, &QComboBox::currentIndexChanged, this, [this] { study(); });
        connect(m_ui.close, &QPushButton::clicked, this, &QDialog::accept);
        study();
    }

private:
    void study()
    {
        m_ui.guesses->setRows({});
        if (m_rounds.empty())
            return;
        const match::HangmanMatch &played = *m_rounds.at(m_ui.games->currentIndex());
        m_ui.summary->setMessage({played.hiddenWord(), played.visibleClue()});
        m_coach.start([round = played.round(), solver = m_room.hangman().solverFor(played.setup())](
                          const std::atomic_bool &) { return hangman::reviewRound(round, *solver); },
                      [this, &played](const std::vector<hangman::GuessReview> &guesses) {
                          m_ui.guesses->setRows(tabulate(played, guesses), 1);
                      });
    }

    static DataRows tabulate(const match::HangmanMatch &played, const std::vector<hangman::GuessReview> &guesses)
    {
        const RoundNews news(played);
        const std::vector<hangman::Dodge> dodges = played.dodges();
        const bool isDuel = played.setup().mode == match::Mode::Duel;
        DataRows table{{QStringLiteral("#"), tr("Before"), tr("Words that fitted"), tr("Guess"), tr("Its chance"),
                        tr("Best letter")}};
        if (isDuel || !dodges.empty())
            table.headers << (isDuel ? tr("Player") : tr("The Trickster's word"));
        for (const hangman::GuessReview &guess : guesses) {
            const std::size_t index = table.rows.size();
            QStringList pattern;
            for (const hangman::Slot &slot : guess.before)
                pattern << (slot.text.isEmpty() ? QStringLiteral("_") : slot.text);
            const bool wasGuess = guess.move.guess.kind <= hangman::GuessKind::Word;
            const QString verdict = !wasGuess ? QString() : guess.move.costsLife() ? tr("wrong") : tr("right");
            const auto chanceOf = [&](double chance) {
                return guess.fitting > 0 ? Datum::percent(chance) : Datum(QStringLiteral("–"));
            };
            std::vector<Datum> row{core::countOf(table.rows) + 1,
                                   pattern.join(u' '),
                                   guess.fitting,
                                   news.guessOf(guess.move) + "  " + verdict,
                                   wasGuess ? chanceOf(guess.chance) : QString(),
                                   played.alphabet().label(guess.best) + "  " + chanceOf(guess.bestChance).text};
            if (isDuel)
                row.emplace_back(news.nameOf(guess.move.seat));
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
    match::Playroom &m_room;
    std::vector<std::unique_ptr<match::HangmanMatch>> m_rounds;
    match::Thinker m_coach;
};

} // namespace

void showRoundReview(match::Playroom &room, QWidget *parent)
{
    (new RoundReviewDialog(room, parent))->present(44, 26);
}

} // namespace widgets

#include "widgets/battleship/battlereviewdialog.h"

#include "battleship/ai/habits.h"
#include "battleship/review.h"
#include "core/count.h"
#include "ui_battlereviewdialog.h"
#include "widgets/battleship/battlewording.h"
#include "widgets/battleship/coachwording.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/voyage/voyagewording.h"

#include "widgets/players/statisticsrows.h"

namespace widgets {
namespace {

class BattleReviewDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(BattleReviewDialog)
    enum class Subject : quint8 { MyShots, TheirShots, Habits };

public:
    BattleReviewDialog(play::MatchController &controller, QWidget *parent)
        : Dialog(parent), m_playerId(controller.player().id)
    {
        m_ui.setupUi(this);
        addChoice(m_ui.subject, tr("My shots"), Subject::MyShots);
        addChoice(m_ui.subject, tr("The enemy's shots"), Subject::TheirShots);
        addChoice(m_ui.subject, tr("What the Admiral has learnt"), Subject::Habits);
        m_ui.shot->setMuted(false);
        for (const QComboBox *box : {m_ui.games, m_ui.subject})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { study(); });
        connect(m_ui.step, &QSlider::valueChanged, this, [this] { showShot(); });
        onClick(m_ui.previous, [this] { m_ui.step->triggerAction(QSlider::SliderSingleStepSub); });
        onClick(m_ui.next, [this] { m_ui.step->triggerAction(QSlider::SliderSingleStepAdd); });
        connect(m_ui.close, &QPushButton::clicked, this, &QDialog::accept);
        for (std::size_t rank = 0; rank < weakButtons().size(); ++rank)
            onClick(weakButtons().at(rank), [this, rank] { m_ui.step->setValue(m_review.weakest.at(rank)); });
        // So that the arrow keys step through the shots at once.
        m_ui.step->setFocus();
        present(42, 28);
        showReview({});
        controller.fetchFinished().then(this, [this](const std::vector<play::SharedRecord> &games) { list(games); });
    }

private:
    void list(const std::vector<play::SharedRecord> &games)
    {
        m_games = games;
        QStringList titles;
        for (const play::SharedRecord &record : games) {
            const auto &game = static_cast<const play::BattleRecord &>(*record);
            const int side = sideIn(game);
            QStringList parts{Wording::moment(game.finishedAt),
                              game.setup.stage > 0 ? VoyageWording::nameOf(game.setup.stage)
                                                   : Wording::of(game.setup.rules.ruleSet()),
                              BattleWording::nameOf(game, 1 - side), game.winner() == side ? tr("won") : tr("lost")};
            if (game.hinted.at(side))
                parts << tr("with hints");
            titles << parts.join(u" · ");
        }
        m_ui.games->addItems(titles);
        if (games.empty())
            study();
    }
    std::array<QPushButton *, 3> weakButtons() const { return {m_ui.weak1, m_ui.weak2, m_ui.weak3}; }
    int sideIn(const play::Record &game) const { return game.seats[0].playerId == m_playerId ? 0 : 1; }
    const play::BattleRecord &game() const
    {
        return static_cast<const play::BattleRecord &>(*m_games.at(m_ui.games->currentIndex()));
    }

    void study()
    {
        showReview({});
        m_ui.verdict->setDetail(m_games.empty() ? StatisticsRows::emptyText() : tr("Working out the chances…"));
        m_ui.board->setPicture({battleship::Observation(m_games.empty() ? battleship::Rules() : game().setup.rules)});
        for (QWidget *control : std::initializer_list<QWidget *>{m_ui.previous, m_ui.step, m_ui.next})
            control->setEnabled(choiceIn<Subject>(m_ui.subject) != Subject::Habits);
        if (m_games.empty())
            return;
        if (choiceIn<Subject>(m_ui.subject) == Subject::Habits)
            return showHabits();
        m_coach.start(
            [played = game().game, side = shooter()](const std::atomic_bool &cancelled) {
                return battleship::reviewGame(played, side, cancelled);
            },
            [this](const battleship::Review &review) {
                showReview(review);
                m_ui.verdict->report(verdict());
            });
    }

    bool isMine() const { return choiceIn<Subject>(m_ui.subject) == Subject::MyShots; }
    int shooter() const { return isMine() ? sideIn(game()) : 1 - sideIn(game()); }

    void showHabits()
    {
        const battleship::Rules rules = game().setup.rules;
        const std::vector<battleship::Fleet> fleets = play::fleetsChosenBy(m_playerId, rules.size, m_games);
        m_coach.start([rules, fleets](const std::atomic_bool &) { return battleship::learnHabits(rules, fleets); },
                      [this, rules, count = std::min(core::countOf(fleets), battleship::rememberedFleets)](
                          const battleship::Habits &habits) {
                          const bool hasPlaces = !std::ranges::all_of(habits.weights, &std::vector<double>::empty);
                          m_ui.board->setPicture({.seen = battleship::Observation(rules),
                                                  .chances = expectedPlaces(rules, habits),
                                                  .writesChances = true});
                          m_ui.verdict->report({hasPlaces ? tr("The Admiral has found a habit of yours.")
                                                          : tr("The Admiral has found no favourite places."),
                                                tr("This is where it expects your ships, after %n fleets on this grid.",
                                                   nullptr, count)});
                          m_ui.shot->setDetail(
                              habits.avoidsTouching ? tr("It also expects that your ships do not touch.") : QString());
                      });
    }

    void showReview(battleship::Review review)
    {
        m_review = std::move(review);
        m_ui.step->setRange(0, std::max(0, core::countOf(m_review.shots) - 1));
        m_ui.step->setValue(0);
        m_ui.weakLabel->setText(isMine() ? tr("Your weakest shots:") : tr("Their weakest shots:"));
        m_ui.weakLabel->setVisible(!m_review.weakest.empty());
        for (std::size_t rank = 0; rank < weakButtons().size(); ++rank) {
            weakButtons().at(rank)->setVisible(rank < m_review.weakest.size());
            if (rank < m_review.weakest.size()) {
                const int index = m_review.weakest[rank];
                weakButtons().at(rank)->setText(
                    tr("Shot %1: %2").arg(index + 1).arg(Wording::of(m_review.shots.at(index).shot.cell)));
            }
        }
        showShot();
    }

    Message verdict() const
    {
        if (m_review.shots.empty())
            return {tr("No shots were fired.")};
        const QString luck =
            (m_review.luck > 0 ? QStringLiteral("+") : QString()) + QLocale().toString(m_review.luck, 'f', 1);
        if (!isMine())
            return {BattleWording::nameOf(game(), shooter()) + u'.',
                    tr("Skill: %1. Luck: %2 hits.").arg(Datum::percent(m_review.skill).text, luck)};
        using Grade = battleship::Review::Grade;
        const auto graded = [](Grade grade, const QString &low, const QString &middling, const QString &high) {
            return grade == Grade::Low ? low : grade == Grade::High ? high : middling;
        };
        const QString aim =
            graded(m_review.skillGrade(), tr("Your aim can improve."), tr("Sound shooting."), tr("Sharp shooting."));
        const QString fortune =
            graded(m_review.luckGrade(), tr("You were unlucky."), tr("Luck was about even."), tr("You were lucky."));
        return {
            aim + u' ' + fortune,
            tr("Skill: your shots had %1 of the best chances on offer. Luck: %2 hits compared with what those shots give on average.")
                .arg(Datum::percent(m_review.skill).text, luck)};
    }

    void showShot()
    {
        const int step = m_ui.step->value();
        if (step >= core::countOf(m_review.shots)) {
            m_ui.shot->setDetail({});
            return;
        }
        const battleship::ShotReview &reviewed = m_review.shots[step];
        BoardPicture picture{battleship::Observation(game().game.rules(1 - shooter()))};
        picture.isOwn = !isMine();
        picture.evidence = reviewed.criticism ? reviewed.criticism->basis : battleship::CellSet();
        for (int earlier = 0; earlier < step; ++earlier)
            picture.seen.record(m_review.shots[earlier].shot);
        picture.chances = reviewed.chances;
        picture.writesChances = true;
        picture.best = {reviewed.best};
        picture.lastShots = {reviewed.shot.cell};
        m_ui.board->setPicture(std::move(picture));
        const QString headline = reviewed.shot.outcome == battleship::Outcome::Miss ? tr("Shot %1 of %2: a miss.")
                                                                                    : tr("Shot %1 of %2: a hit.");
        m_ui.shot->report(
            {headline.arg(step + 1).arg(m_review.shots.size())
                 + (reviewed.criticism ? u' ' + CoachWording::reasonFor(reviewed.criticism->fault) : QString()),
             tr("Fired (dashed): %1, %2. The best (solid): %3, %4.")
                 .arg(Wording::of(reviewed.shot.cell), Datum::percent(reviewed.chance()).text,
                      Wording::of(reviewed.best), Datum::percent(reviewed.bestChance()).text)});
    }

    Ui::BattleReviewDialog m_ui{};
    QString m_playerId;
    std::vector<play::SharedRecord> m_games;
    battleship::Review m_review;
    play::BackgroundJob m_coach;
};

} // namespace

void showBattleReview(play::MatchController &controller, QWidget *parent)
{
    new BattleReviewDialog(controller, parent);
}

} // namespace widgets

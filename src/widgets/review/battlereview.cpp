#include "widgets/review/battlereview.h"

#include "battleship/ai/habits.h"
#include "battleship/review.h"
#include "core/count.h"
#include "ui_reviewpage.h"
#include "widgets/battleship/battlewording.h"
#include "widgets/battleship/boardview.h"
#include "widgets/battleship/coachwording.h"
#include "widgets/battleship/remarks.h"
#include "widgets/controls/datatable.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/review/charts.h"
#include "widgets/review/reviewpage.h"
#include "widgets/voyage/voyagewording.h"

namespace widgets {
namespace {

class BattleReview : public ReviewPage {
    Q_DECLARE_TR_FUNCTIONS(BattleReview)
    enum class Subject : quint8 { MyShots, TheirShots, Habits };
    using Reviews = std::array<battleship::Review, 2>;

public:
    BattleReview(play::MatchController &controller, QWidget *parent) : ReviewPage(controller, parent)
    {
        m_board->setObjectName(QStringLiteral("board"));
        m_board->setAccessibleName(tr("The grid before this shot"));
        m_board->setPicture({});
        ui().stageLayout->addWidget(m_board);
        addChoice(ui().subject, tr("My shots"), Subject::MyShots);
        addChoice(ui().subject, tr("The enemy's shots"), Subject::TheirShots);
        addChoice(ui().subject, tr("What the Admiral has learnt"), Subject::Habits);
        connect(ui().subject, &QComboBox::currentIndexChanged, this, [this] { showSubject(); });
        connect(m_board, &BoardView::cellPressed, this, [this](battleship::Cell cell) { retryAt(cell); });

        onClick(ui().retry, [this] { m_board->focusCurrent(); });
    }

    Book::Paper paper() const override { return Book::Paper::Squared; }

private:
    const play::BattleRecord &battle() const { return static_cast<const play::BattleRecord &>(game()); }
    Subject subject() const { return choiceIn<Subject>(ui().subject); }
    int shooter() const { return subject() == Subject::TheirShots ? 1 - seatIn(game()) : seatIn(game()); }
    QString nameOf(int side) const { return BattleWording::nameOf(battle(), side); }
    const battleship::ShotReview &reviewed() const { return m_reviews->at(shooter()).shots.at(step()); }

    static QString placeOf(const play::BattleshipSetup &setup)
    {
        return setup.stage > 0 ? VoyageWording::nameOf(setup.stage) : Wording::titleOf(setup.rules);
    }

    QString titleOf(const play::Record &record) const override
    {
        const auto &played = static_cast<const play::BattleRecord &>(record);
        const int side = seatIn(record);
        QStringList parts{placeOf(played.setup), BattleWording::nameOf(played, 1 - side),
                          played.winner() == side ? tr("won") : tr("lost")};
        if (played.hinted.at(side))
            parts << tr("with hints");
        return parts.join(u" · ");
    }

    void study() override
    {
        m_reviews.reset();
        m_race = raceOf(battle().game);
        ui().title->setText(placeOf(battle().setup));
        showSubject();
        m_reviewing.start(
            [played = battle().game](const std::atomic_bool &cancelled) {
                return Reviews{reviewGame(played, 0, cancelled), reviewGame(played, 1, cancelled)};
            },
            [this](const Reviews &reviews) {
                m_reviews = reviews;
                showSubject();
            });
    }

    void showSubject()
    {
        m_learning.cancel();
        setSteps(0, {});
        if (games().empty())
            return;
        if (subject() == Subject::Habits)
            return showHabits();
        m_board->setPicture(
            {battle().game.seenBy(shooter()), battle().fleets.at(1 - shooter()), subject() == Subject::TheirShots});
        showRace(-1);
        ui().verdict->report(story());
        if (!m_reviews)
            return;
        std::vector<int> lessons = m_reviews->at(shooter()).weakest;
        if (m_race.turningPoint && battle().game.winner() == shooter()
            && std::ranges::count(lessons, *m_race.turningPoint) == 0)
            lessons.push_back(*m_race.turningPoint);
        setSteps(core::countOf(m_reviews->at(shooter()).shots), lessons);
    }

    void showRace(int shot)
    {
        ui().chart->setPicture(
            Charts::race(game().id + nameOf(0) + nameOf(1), m_race, {nameOf(0), nameOf(1)}, shooter(), shot));
    }

    Message story() const
    {
        const int winner = battle().game.winner().value_or(0);
        QStringList sentences;
        if (!battle().game.wasResigned())
            sentences << tr("%1 still needed %n hits.", nullptr, m_race.margin).arg(nameOf(1 - winner))
                      << (m_race.turningPoint ? tr("%1 took the lead for good with shot %2.")
                                                    .arg(nameOf(winner))
                                                    .arg(*m_race.turningPoint + 1)
                                              : tr("%1 was never behind.").arg(nameOf(winner)));
        if (!m_reviews)
            sentences << tr("Working out the chances…");
        else
            sentences << luck();
        // With boats alone, every cell is as good as any other.
        if (m_reviews && std::ranges::max(battle().game.rules(1 - shooter()).lengths) > 1)
            sentences << tr("%1 took %2 of the best chances on offer.")
                             .arg(nameOf(shooter()), Datum::percent(m_reviews->at(shooter()).skill).text);
        return {battle().game.wasResigned() ? tr("%1 gave up.").arg(nameOf(1 - winner))
                                            : tr("%1 won.").arg(nameOf(winner)),
                sentences.join(u' ')};
    }

    QString luck() const
    {
        const std::optional<int> luckier = luckierOf(*m_reviews);
        QStringList sides;
        for (const int side : {seatIn(game()), 1 - seatIn(game())}) {
            const long hits = std::lround(m_reviews->at(side).luck);
            sides << nameOf(side) + u' ' + (hits > 0 ? "+" : hits < 0 ? "−" : "") + QString::number(std::abs(hits));
        }
        return (luckier ? tr("%1 had the better luck.").arg(nameOf(*luckier)) : tr("Luck was about even.")) + u' '
               + tr("Hits above or below the odds: %1.").arg(sides.join(u", "));
    }

    void showHabits()
    {
        const battleship::Rules rules = battle().setup.rules;
        const std::vector<battleship::Fleet> fleets = play::fleetsChosenBy(playerId(), rules, games());
        ui().chart->setPicture(portraitOf(Sailor::Admiral, Mood::Calm));
        m_learning.start(
            [rules, fleets](const std::atomic_bool &) { return battleship::learnHabits(rules, fleets); },
            [this, rules,
             count = std::min(core::countOf(fleets), battleship::rememberedFleets)](const battleship::Habits &habits) {
                const bool hasPlaces = !std::ranges::all_of(habits.weights, &std::vector<double>::empty);
                m_board->setPicture({.seen = battleship::Observation(rules),
                                     .chances = expectedPlaces(rules, habits),
                                     .writesChances = true});
                ui().verdict->report(
                    {hasPlaces ? tr("The Admiral has found a habit of yours.")
                               : tr("The Admiral has found no favourite places."),
                     tr("This is where it expects your ships, after %n fleets on this grid.", nullptr, count)});
                ui().lesson->setDetail(habits.avoidsTouching ? tr("It also expects that your ships do not touch.")
                                                             : QString());
            });
    }

    void showBoard(std::optional<battleship::Cell> fired, bool showsOdds)
    {
        BoardPicture picture{battleship::Observation(battle().game.rules(1 - shooter()))};
        // The rest of a salvo was in the air, so it shows only as marks.
        for (int number = 0; const battleship::ShotReview &other : m_reviews->at(shooter()).shots) {
            if (number < reviewed().firstOfTurn)
                picture.seen.record(other.shot);
            else if (other.firstOfTurn == reviewed().firstOfTurn && number != step())
                picture.lastShots.push_back(other.shot.cell);
            ++number;
        }
        picture.isOwn = subject() == Subject::TheirShots;
        picture.isLive = isRetrying();
        picture.evidence = reviewed().criticism ? reviewed().criticism->basis : battleship::CellSet();
        // A crosshair would hide the figure.
        if (fired)
            (showsOdds ? picture.lastShots : picture.marked).push_back(*fired);
        if (showsOdds) {
            picture.chances = reviewed().chances;
            picture.writesChances = true;
            picture.best = {reviewed().best};
        }
        m_board->setPicture(std::move(picture));
    }

    void showStep() override
    {
        const battleship::ShotReview &shot = reviewed();
        const QString cell = Wording::of(shot.shot.cell);
        const QString chance = Datum::percent(shot.chance()).text;
        const QString best = Datum::percent(shot.bestChance()).text;
        showBoard(isRetrying() ? std::nullopt : std::optional(shot.shot.cell), ui().odds->isChecked());
        showRace(step());
        ui().position->setDetail(tr("Shot %1 of %2").arg(step() + 1).arg(m_reviews->at(shooter()).shots.size()));
        if (isRetrying())
            return ui().lesson->report(
                {tr("Where would you fire now?"), tr("Click a cell. The game's result stays as it is.")});
        QStringList sentences;
        if (m_race.turningPoint == step() && battle().game.winner() == shooter())
            sentences << tr("This was the turning point.");
        if (shot.criticism)
            sentences << CoachWording::reasonFor(shot.criticism->fault);
        sentences << (chance == best ? tr("Its chance was %1, and no cell had a better one.").arg(chance)
                                     : tr("Its chance was %1, and the best cell had %2.").arg(chance, best));
        ui().lesson->report(
            {(shot.shot.outcome == battleship::Outcome::Miss ? tr("A miss at %1.") : tr("A hit at %1.")).arg(cell),
             sentences.join(u' ')});
    }

    void retryAt(battleship::Cell cell)
    {
        constexpr double asGood = 0.03;
        if (!isRetrying())
            return;
        if (const auto target = validation::target(cell, m_board->picture().seen); !target)
            return ui().lesson->warn(Wording::of(target.error()));
        if (std::ranges::any_of(m_reviews->at(shooter()).shots, [&](const battleship::ShotReview &other) {
                return &other != &reviewed() && other.shot.cell == cell && other.firstOfTurn == reviewed().firstOfTurn;
            }))
            return ui().lesson->warn(tr("Another shell of that salvo went to %1.").arg(Wording::of(cell)));
        const double chance = reviewed().chances.at(cell.index());
        const bool isBest = chance >= reviewed().bestChance() - asGood;
        const battleship::Fleet &fleet = battle().fleets.at(1 - shooter());
        showBoard(cell, isBest || ui().odds->isChecked());
        ui().lesson->report({isBest                                  ? tr("That is as good as any!")
                             : chance > reviewed().chance() + asGood ? tr("Better, but not the best.")
                                                                     : tr("That is no better."),
                             tr("%1 had a chance of %2.").arg(Wording::of(cell), Datum::percent(chance).text) + u' '
                                 + (fleet.empty()              ? QString()
                                    : shipIndexAt(fleet, cell) ? tr("A ship was there.")
                                                               : tr("This time it was water."))});
    }

    BoardView *m_board = new BoardView(this);
    battleship::Race m_race;
    std::optional<Reviews> m_reviews;
    play::BackgroundJob m_reviewing;
    play::BackgroundJob m_learning;
};

} // namespace

Leaf *makeBattleReview(play::MatchController &controller, QWidget *parent)
{
    return new BattleReview(controller, parent);
}

} // namespace widgets

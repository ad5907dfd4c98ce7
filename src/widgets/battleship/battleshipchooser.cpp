#include "widgets/battleship/battleshipchooser.h"

#include "core/count.h"
#include "ui_battleshipchooser.h"
#include "widgets/battleship/marks.h"
#include "widgets/battleship/remarks.h"
#include "widgets/battleship/rulesdialog.h"
#include "widgets/controls/wording.h"
#include "widgets/look/doodles.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"
#include "widgets/puzzle/puzzleboard.h"
#include "widgets/puzzle/puzzlewording.h"
#include "widgets/voyage/voyagemap.h"

namespace widgets {
namespace {

using battleship::Level;
using battleship::Rules;
using play::Opponent;

Picture calendarPicture(int day)
{
    return {QStringLiteral("calendar %1").arg(day), {150, 150}, [day](Pencil &pencil) {
                pencil.shape(shapes::box(-56, -56, 112, 118, 8), {}, 2.6);
                pencil.shape(shapes::box(-56, -56, 112, 30, 8), crayons().red, 2.4);
                for (const double x : {-28.0, 28.0})
                    pencil.line({x, -68}, {x, -46}, theme().lead, 4);
                pencil.write({0, 18}, QString::number(day), labelFont(70), theme().ink);
            }};
}

Picture gradePicture(int stars)
{
    return {QStringLiteral("grade %1").arg(stars), {140, 90}, [stars](Pencil &pencil) {
                for (int star = 0; star < stars; ++star)
                    pencil.at({44 * (star - (stars - 1) / 2.0), 0}, 1, 0, [&] { starPicture(true).sketch(pencil); });
            }};
}

class BattleshipChooser : public Chooser {
    Q_DECLARE_TR_FUNCTIONS(BattleshipChooser)
    enum class Card : quint8 { Computer, Voyage, Puzzle, Daily, Friend, Network };
    using Grade = battleship::puzzle::Grade;

public:
    BattleshipChooser(play::AppModel &app, QWidget *parent)
        : Chooser(parent), m_app(app), m_controller(app.battleship), m_rules(Rules::named())
    {
        const play::BattleshipSetup &last = m_controller.choices();
        const bool wasShared = rulesOf(last.opponent).rival == play::SeatKind::Person;
        const play::PuzzleChoice puzzle =
            app.puzzle.record() != nullptr ? app.puzzle.record()->choice : play::PuzzleChoice();
        m_ui.setupUi(this);
        addRivals();
        addNetworkCards(m_ui.roles);
        for (int index = 0; index < core::countOf(m_rules); ++index)
            addRules(index);
        chooseRules(last.rules);
        addPuzzles();
        m_ui.sizes->choose(puzzle.size);
        m_ui.grades->choose(puzzle.grade);
        m_ui.about->setMuted(false);
        m_ui.rivals->choose(currentCard(puzzle, wasShared));
        m_ui.levels->choose(last.level);
        m_ui.seating->choose(wasShared ? last.opponent : Opponent::PlacedThenHidden);
        m_ui.rival->fill(app.players, last.secondPlayerId);
        for (const CardGroup *group : {m_ui.rivals, m_ui.roles})
            connect(group, &CardGroup::chosenChanged, this, [this] { explain(); });
        connect(m_ui.more, &QPushButton::clicked, this, [this] {
            askForRules(this, m_rules.at(m_ui.ruleCards->chosen<int>()),
                        [this](const Rules &rules) { chooseRules(rules); });
        });
        adoptForm(m_ui.rivals, m_ui.start, m_ui.cancel);
        explain();
    }

private:
    static QString about(Level level)
    {
        switch (level) {
        case Level::Cadet: return tr("Just guesses");
        case Level::Mate: return tr("Follows a hit");
        case Level::Captain: return tr("Counts odds");
        case Level::Admiral: return tr("Learns you");
        }
        return {};
    }

    static QString about(const Rules &rules)
    {
        switch (rules.ruleSet()) {
        case battleship::RuleSet::Quick: return tr("%n boats", nullptr, core::countOf(rules.lengths));
        case battleship::RuleSet::Russian: return tr("Hit, go again");
        case battleship::RuleSet::Salvo: return tr("Many shots");
        default: return tr("%n ships", nullptr, core::countOf(rules.lengths));
        }
    }

    Card currentCard(const play::PuzzleChoice &puzzle, bool wasShared) const
    {
        if (m_controller.pastime() == play::Pastime::Puzzle)
            return puzzle.stage > 0 ? Card::Voyage : puzzle.day.isValid() ? Card::Daily : Card::Puzzle;
        if (m_controller.pastime() == play::Pastime::Voyage
            || (m_controller.match() != nullptr && m_controller.match()->setup().stage > 0))
            return Card::Voyage;
        return wasShared ? Card::Friend : Card::Computer;
    }

    void addPuzzles()
    {
        for (const int size : battleship::puzzle::sizes)
            m_ui.sizes->setCard(size, QStringLiteral("size%1").arg(size), QStringLiteral("%1×%1").arg(size),
                                tr("%n ships", nullptr, core::countOf(battleship::puzzle::lengthsFor(size))),
                                puzzlePicture(size, 0));
        for (const Grade grade : core::valuesOf<Grade>())
            m_ui.grades->setCard(grade, nameOf(grade), PuzzleWording::of(grade), {},
                                 gradePicture(static_cast<int>(grade) + 1));
    }

    void addRivals()
    {
        const QDate today = m_app.puzzle.today();
        m_ui.rivals->setCard(Card::Computer, "computer", tr("The computer"), tr("Pick your rival"),
                             portraitOf(Sailor::Captain, Mood::Calm));
        m_ui.rivals->setCard(Card::Voyage, "voyage", tr("The voyage"), tr("Twelve stages"),
                             islandPicture(battleship::stageCount));
        m_ui.rivals->setCard(Card::Puzzle, "puzzle", tr("A puzzle"), tr("Think, don't fire"), puzzlePicture(4, 1));
        m_ui.rivals->setCard(Card::Daily, "daily", tr("Today's puzzle"),
                             m_app.feats.hasSolved(today) ? tr("Solved") : tr("A new one each day"),
                             calendarPicture(today.day()));
        m_ui.rivals->setCard(Card::Friend, "friend", tr("A friend here"), tr("Take turns"), friendsPicture());
        m_ui.rivals->setCard(Card::Network, "network", networkTitle(), networkDetail(), twoComputersPicture());
        for (const Level level : core::valuesOf<Level>())
            m_ui.levels->setCard(level, nameOf(level), Wording::of(level), about(level),
                                 portraitOf(Remarks::sailorFor(level), Mood::Calm));
        m_ui.seating->setCard(Opponent::PlacedThenHidden, "placed", tr("Side by side"), tr("Place in secret"),
                              hiddenFleetsPicture());
        m_ui.seating->setCard(Opponent::BothHidden, "random", tr("Straight in"), tr("Random fleets"), dicePicture());
        m_ui.seating->setCard(Opponent::HandOver, "handOver", tr("Swap seats"), tr("See your own fleet"),
                              curtainPicture());
    }

    void addRules(int index)
    {
        const Rules &rules = m_rules.at(index);
        const QString size = QStringLiteral("%1×%1").arg(rules.size);
        const bool isQuick = rules.ruleSet() == battleship::RuleSet::Quick;
        m_ui.ruleCards
            ->setCard(index, nameOf(rules.ruleSet()) + (isQuick ? QString::number(rules.size) : QString()),
                      Wording::of(rules.ruleSet()) + (isQuick ? u' ' + size : QString()), about(rules),
                      pictureOf(rules))
            ->setToolTip(Wording::of(rules));
    }

    /// Rules that have no card of their own get the last one.
    void chooseRules(const Rules &rules)
    {
        if (std::ranges::count(m_rules, rules) == 0) {
            m_rules = Rules::named();
            m_rules.push_back(rules);
            addRules(core::countOf(m_rules) - 1);
        }
        m_ui.ruleCards->choose(std::ranges::find(m_rules, rules) - m_rules.begin());
    }

    void explain()
    {
        const auto card = m_ui.rivals->chosen<Card>();
        const bool isBattle = card == Card::Computer || card >= Card::Friend;
        const bool isJoining = card == Card::Network && m_ui.roles->chosen<Role>() == Role::Guest;
        const play::PuzzleChoice daily = play::PuzzleChoice::ofDay(m_app.puzzle.today());
        m_ui.levels->setVisible(card == Card::Computer);
        m_ui.seating->setVisible(card == Card::Friend);
        m_ui.rivalRow->setVisible(card == Card::Friend);
        m_ui.roles->setVisible(card == Card::Network);
        m_ui.second->setVisible(isBattle);
        m_ui.second->setText(card == Card::Computer ? tr("Against whom?")
                             : card == Card::Friend ? tr("How will you sit?")
                                                    : networkQuestion());
        m_ui.third->setText(isBattle               ? tr("By which rules?")
                            : card == Card::Puzzle ? tr("How large, and how hard?")
                            : card == Card::Voyage ? tr("The voyage")
                                                   : tr("Today's puzzle"));
        m_ui.ruleCards->setVisible(isBattle);
        m_ui.ruleCards->setEnabled(!isJoining);
        m_ui.sizes->setVisible(card == Card::Puzzle);
        m_ui.grades->setVisible(card == Card::Puzzle);
        m_ui.poster->setVisible(card == Card::Voyage || card == Card::Daily);
        m_ui.poster->setPicture(card == Card::Voyage ? islandPicture(3) : puzzlePicture(daily.size, 2));
        m_ui.about->setVisible(!isBattle);
        m_ui.about->setMessage(
            card == Card::Voyage
                ? Message{{},
                          tr("Sail from the Cadet to the Admiral. Each stage teaches one idea, and losing costs nothing.")}
                : Message{card == Card::Daily ? PuzzleWording::kindOf(daily.size, daily.grade) + u'.' : QString(),
                          PuzzleWording::rules()});
        m_ui.more->setEnabled(isBattle && !isJoining);
        const bool endsAGame =
            isBattle && card != Card::Network && m_controller.match() != nullptr && m_controller.match()->isUnderWay();
        m_ui.problem->setDetail(endsAGame ? tr("The game in progress counts as given up.") : QString());
    }

    void start() override
    {
        play::BattleshipSetup setup{m_rules.at(m_ui.ruleCards->chosen<int>()), Opponent::Computer,
                                    m_ui.levels->chosen<Level>(), m_controller.choices().secondPlayerId};
        switch (const auto card = m_ui.rivals->chosen<Card>()) {
        case Card::Computer: m_controller.newGame(setup); break;
        case Card::Voyage: m_controller.setPastime(play::Pastime::Voyage); break;
        case Card::Puzzle:
        case Card::Daily:
            m_app.puzzle.start(card == Card::Daily
                                   ? play::PuzzleChoice::ofDay(m_app.puzzle.today())
                                   : play::PuzzleChoice{m_ui.sizes->chosen<int>(), m_ui.grades->chosen<Grade>()});
            m_controller.setPastime(play::Pastime::Puzzle);
            break;
        case Card::Network:
            Q_EMIT networkChosen(m_ui.roles->chosen<Role>(),
                                 play::BattleshipSetup{setup.rules, Opponent::Remote, {}}.toJson());
            break;
        case Card::Friend:
            m_ui.rival->join(m_app.players, *m_ui.problem, [this, setup](const QString &rival) {
                m_controller.newGame({setup.rules, m_ui.seating->chosen<Opponent>(), setup.level, rival});
            });
        }
    }

    Ui::BattleshipChooser m_ui{};
    play::AppModel &m_app;
    play::BattleshipController &m_controller;
    std::vector<Rules> m_rules; ///< By card.
};

} // namespace

Chooser *makeBattleshipChooser(play::AppModel &app, QWidget *parent)
{
    return new BattleshipChooser(app, parent);
}

} // namespace widgets

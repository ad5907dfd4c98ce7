#include "widgets/battleship/battleshipview.h"

#include "battleship/ai/chances.h"
#include "ui_battleshipview.h"
#include "widgets/battleship/battlewording.h"
#include "widgets/battleship/coachwording.h"
#include "widgets/battleship/marks.h"
#include "widgets/controls/clickguard.h"
#include "widgets/controls/datatable.h"
#include "widgets/controls/form.h"
#include "widgets/controls/wording.h"
#include "widgets/look/doodles.h"
#include "widgets/voyage/voyagemap.h"
#include "widgets/voyage/voyagewording.h"

namespace widgets {
namespace {

std::vector<battleship::Cell> likeliestCells(const battleship::CellMap &chances, const battleship::Observation &seen)
{
    constexpr std::size_t marked = 3;
    std::vector<battleship::Cell> cells = seen.open().cells();
    std::ranges::stable_sort(cells, std::greater(), [&](battleship::Cell cell) { return chances.at(cell.index()); });
    cells.resize(std::min(marked, cells.size()));
    // A cell where no ship can be is nobody's third best.
    while (cells.size() > 1 && chances.at(cells.back().index()) == 0)
        cells.pop_back();
    return cells;
}

Sound::Effect soundOf(battleship::Outcome outcome)
{
    switch (outcome) {
    case battleship::Outcome::Miss: return Sound::Miss;
    case battleship::Outcome::Hit: return Sound::Hit;
    case battleship::Outcome::Sunk: break;
    }
    return Sound::Sunk;
}

} // namespace

BattleshipView::BattleshipView(play::BattleshipController &controller, play::Session &session, QWidget *parent)
    : MatchView(controller, session, parent), m_battleship(controller), m_ui(setUpForm<Ui::BattleshipView>(this)),
      m_arranger(m_ui->left->view(), controller),
      m_shots(this, [this](int side) -> BoardView & { return panelOf(side)->view(); })
{
    adoptForm(m_ui->status);
    ignoreDoubleClicks(m_ui->ready);
    ignoreDoubleClicks(m_ui->fire);
    m_ui->ready->hide();

    m_ui->doodle->setPicture(marginDoodle());
    connectControls();
}

BattleshipView::~BattleshipView() = default;

void BattleshipView::connectControls()
{
    onMove(m_ui->fire, [this] { fireTyped(); }, Qt::CTRL | Qt::Key_F);
    onMove(m_ui->ready, [this] { match()->confirm(); });
    onMove(m_ui->hint, [this] { toggleHint(); }, Qt::CTRL | Qt::Key_H);
    onMove(m_ui->shuffle, [this] {
        m_arranger.cancel();
        match()->shuffleFleet();
        remark({tr("Your fleet has been shuffled."), BattleWording(*match()).now().detail});
    });
    connect(m_ui->cell, &QLineEdit::returnPressed, m_ui->fire, &QPushButton::click);
    connect(&m_arranger, &FleetArranger::changed, this, &BattleshipView::refresh);
    connect(&m_arranger, &FleetArranger::remarked, this, &BattleshipView::remark);
    connect(&m_shots, &ShotPlayer::finished, this, &BattleshipView::refresh, Qt::QueuedConnection);
    connect(&m_shots, &ShotPlayer::landed, this,
            [this](battleship::Outcome outcome) { Q_EMIT sounded(soundOf(outcome)); });
    connect(&m_shots, &ShotPlayer::landed, this, &BattleshipView::refresh, Qt::QueuedConnection);
    for (BoardPanel *panel : {m_ui->left, m_ui->right}) {
        connect(&panel->view(), &BoardView::cellPressed, this,
                [this, panel](battleship::Cell cell) { aim(panel, cell); });
        connect(&panel->view(), &BoardView::cellNoted, this, [this, panel](battleship::Cell cell) {
            if (match() != nullptr && panel == targetPanel())
                match()->toggleNote(cell);
        });
    }
}

void BattleshipView::arrangeForType()
{
    // Alike, so that the two grids are too.
    for (QWidget *foot : {m_ui->leftFoot, m_ui->rightFoot})
        foot->setFixedHeight(fontMetrics().height() * 7 / 2);
    m_ui->cell->setFixedWidth(fontMetrics().height() * 5 / 2);
}

BoardPanel *BattleshipView::panelOf(int owner) const
{
    return owner == match()->viewer() ? m_ui->left : m_ui->right;
}

BoardPanel *BattleshipView::targetPanel() const
{
    return match()->isSideBySide() ? panelOf(1 - match()->game().turn()) : m_ui->right;
}

Outcome BattleshipView::outcome() const
{
    Outcome outcome = BattleWording(*match()).outcome(m_battleship.playerBefore());
    if (m_judged != match()->game().volleys().size())
        return outcome;
    if (const QString lesson = CoachWording::lessonOf(m_coaching); !lesson.isEmpty())
        outcome.sentence += QChar::LineSeparator + lesson;
    if (const auto passage = match()->record().passage(m_coaching))
        VoyageWording::addStars(outcome, match()->setup().stage, *passage);
    return outcome;
}

void BattleshipView::judge()
{
    const std::size_t volleys = match()->game().volleys().size();
    const bool isWanted = match()->isOver() ? !match()->record().isShared() : match()->setup().stage > 0;
    if (!isWanted || m_judged == volleys || m_judging.isBusy())
        return;
    m_judging.start([game = match()->game()](const std::atomic_bool &) { return battleship::coach(game, 0); },
                    [this, volleys](const battleship::Coaching &coaching) {
                        m_coaching = coaching;
                        m_judged = volleys;
                        refresh();
                    });
}

QRect BattleshipView::resultPlace(bool isAside) const
{
    // Over the fleet that was beaten, as its owner wants to see where the other one lay.
    const bool coversRight =
        match() != nullptr && match()->record().isShared() && match()->game().winner() == match()->viewer();
    const QWidget *under = isAside ? m_ui->leftFoot : coversRight ? m_ui->right : m_ui->left;
    const QRect place(under->mapTo(this, QPoint()), under->size());
    constexpr int overlap = 10;
    return isAside ? place : place.adjusted(0, m_ui->left->view().y() - overlap, 0, overlap);
}

void BattleshipView::focusGame()
{
    // Not on Ready during a hand-over, where one key press too many would show the other fleet.
    if (match()->needsReady())
        m_ui->ready->setFocus();
    else
        targetPanel()->view().focusCurrent();
}

void BattleshipView::takeTyped(const QString &text)
{
    if (isInPlay()) {
        m_isTyping = true;
        showControls();
        m_ui->cell->setFocus();
        m_ui->cell->insert(text);
    }
}

void BattleshipView::aim(const BoardPanel *panel, battleship::Cell cell)
{
    m_shots.hurry();
    if (match() == nullptr || m_battleship.isLoading() || (panel == m_ui->left && match()->canArrange()))
        return;
    if (m_ui->cell->text().isEmpty() && std::exchange(m_isTyping, false))
        showControls();
    if (match()->needsReady() || match()->awaitedAtScreen())
        remark({tr("Press Ready first."), {}, true});
    else if (panel != targetPanel() && !match()->isOver())
        remark({tr("That is your own fleet. Fire at the other grid."), {}, true});
    else
        accept(match()->aim(cell));
}

void BattleshipView::fireTyped()
{
    m_shots.hurry();
    // What is refused stays in the field, ready to be typed over.
    m_ui->cell->selectAll();
    if (match()->setup().rules.salvo && m_ui->cell->text().trimmed().isEmpty()) {
        accept(match()->fireMarked());
        return;
    }
    const auto cell = validation::cell(m_ui->cell->text(), match()->setup().rules.size);
    if (accept(cell ? match()->aim(*cell) : cell.error()))
        m_ui->cell->clear();
}

void BattleshipView::showMatch(bool isNew)
{
    if (std::exchange(m_shownViewer, match()->viewer()) != match()->viewer() || isNew)
        m_shots.skipTo(match()->game());
    if (isNew) {
        m_judging.cancel();
        m_judged.reset();
        m_coaching = {};
        m_arranger.cancel();
        m_ui->hint->setChecked(false);
        m_ui->cell->clear();
        m_knowsHintsPrice = match()->record().hinted;
        m_ui->right->view().hideCursor();
    }
    const BattleWording wording(*match());
    m_ui->rules->setMessage(wording.caption());
    m_ui->rules->setToolTip(Wording::of(match()->setup().rules));
    judge();
    showHint();
    showControls();
    showBoard(0);
    showBoard(1);
    m_shots.catchUp(match()->game());
    showLanded();
    const QWidget *wanted = match()->needsReady() ? static_cast<QWidget *>(m_ui->ready) : targetPanel();
    if (std::exchange(m_wantedFocus, wanted) != wanted && isAncestorOf(window()->focusWidget())
        && !m_ui->cell->hasFocus())
        takeFocus();
}

bool BattleshipView::isInPlay() const
{
    return !match()->needsReady() && !match()->awaitedAtScreen() && !match()->isOver();
}

void BattleshipView::showControls()
{
    const bool waitsForReady = match()->needsReady() || match()->awaitedAtScreen();
    const bool isPlaying = isInPlay();
    const bool isSalvo = match()->setup().rules.salvo;
    const int stage = match()->setup().stage;
    m_ui->ready->setVisible(waitsForReady);
    m_ui->shuffle->setVisible(match()->canArrange());
    m_ui->doodle->setVisible(stage == 0 && !match()->canArrange() && !match()->isSettled());
    m_ui->rules->setVisible(stage == 0 && !match()->isSettled());
    m_ui->goals->display(match()->isSettled() ? 0 : stage, {false, match()->record().hinted[0] ? 1 : 0, m_coaching});
    m_ui->hint->setVisible(isPlaying && match()->allowsHints());
    m_ui->cell->setVisible(isPlaying && m_isTyping);
    m_ui->fire->setVisible(isPlaying && (m_isTyping || isSalvo));
}

void BattleshipView::showBoard(int owner)
{
    const battleship::Game &game = match()->game();
    const BattleWording wording(*match());
    BoardPanel *panel = panelOf(owner);
    BoardPicture picture{game.seenBy(1 - owner), match()->visibleFleet(owner).value_or(battleship::Fleet())};
    picture.isOwn = panel == m_ui->left && !match()->isSideBySide();
    // Against the computer a shot may be aimed at any time.
    picture.isLive =
        panel == targetPanel()
        && (match()->checkMayFire() || (match()->setup().opponent == play::Opponent::Computer && !match()->isOver()));
    for (const battleship::Volley &volley : game.volleys())
        if (volley.side != owner) {
            picture.lastShots.clear();
            std::ranges::transform(volley.shots, std::back_inserter(picture.lastShots), &battleship::Shot::cell);
        }
    if (panel == targetPanel() && !match()->awaitedAtScreen())
        picture.notes = match()->record().notes.at(1 - owner);
    if (game.turn() != owner) {
        picture.marked = match()->marked();
        picture.chances = m_chances;
        picture.best = m_chances ? likeliestCells(*m_chances, picture.seen) : std::vector<battleship::Cell>();
    }
    if (const auto awaited = match()->awaitedAtScreen(); awaited && panel == m_ui->left)
        picture.cover =
            tr("Hand over to %1, who presses Ready when nobody else is looking.").arg(wording.nameOf(*awaited));
    if (panel == m_ui->left)
        m_arranger.addTo(picture);
    const QString side = panel == m_ui->left ? tr("Your fleet") : tr("Enemy waters");
    panel->display(match()->isSideBySide() ? tr("%1's fleet").arg(wording.nameOf(owner)) : side, std::move(picture),
                   match()->setup().stage > 0 && panel == m_ui->right ? VoyageWording::nameOf(match()->setup().stage)
                                                                      : QString());
}

void BattleshipView::showLanded()
{
    // No word gives away a shot that is still in the air.
    if (m_shots.hasShotsInTheAir())
        return;
    const BattleWording wording(*match());
    const bool hasFace = match()->setup().opponent == play::Opponent::Computer;
    report(wording.now());
    for (BoardPanel *panel : {m_ui->left, m_ui->right})
        panel->showInCorner(cornerOf(panel));
    m_ui->left->showLanded(wording.scoreOf(match()->viewer()), {});
    m_ui->right->showLanded(wording.scoreOf(1 - match()->viewer()),
                            hasFace ? std::optional(Remarks::on(match()->game(), match()->setup().level))
                                    : std::nullopt);
}

Picture BattleshipView::cornerOf(const BoardPanel *panel) const
{
    const battleship::Game &game = match()->game();
    if (panel == targetPanel())
        return isInPlay() && match()->record().isShared()
                   ? turnPicture(tr("%1 fires here").arg(BattleWording(*match()).nameOf(game.turn())))
                   : Picture();
    if (isInPlay() && game.rules().salvo)
        return shellsPicture(match()->checkMayFire() ? game.shotsThisTurn() - core::countOf(match()->marked()) : 0,
                             core::countOf(game.seenBy(1 - match()->seatAtScreen()).lengthsAfloat()));
    return match()->setup().stage > 0 ? islandPicture(match()->setup().stage) : Picture();
}

void BattleshipView::toggleHint()
{
    if (!std::exchange(m_knowsHintsPrice.at(match()->seatAtScreen()), true)) {
        m_ui->hint->setChecked(false);
        remark({tr("Press Hint again to see it."),
                match()->setup().stage > 0 ? tr("With hints, only a win earns a star.")
                                           : tr("A game with hints sets no records and adds nothing to a streak.")});
        return;
    }
    refresh();
}

void BattleshipView::showHint()
{
    const std::size_t volleys = match()->game().volleys().size();
    // Of two people at one computer, each asks for their own hints.
    if (match()->record().isShared() && m_hintedVolleys.value_or(volleys) != volleys)
        m_ui->hint->setChecked(false);
    const auto wanted = m_ui->hint->isChecked() && match()->checkMayFire() ? std::optional(volleys) : std::nullopt;
    if (std::exchange(m_hintedVolleys, wanted) == wanted)
        return;
    if (std::exchange(m_chances, std::nullopt))
        withdrawRemark();
    m_coach.cancel();
    if (!wanted)
        return;
    const battleship::Observation seen = match()->game().seenBy(match()->game().turn());
    m_coach.start(
        [seen](const std::atomic_bool &cancelled) { return battleship::shipChances(seen, cancelled); },
        [this, seen](const battleship::CellMap &chances) {
            if (match() == nullptr)
                return;
            const battleship::Cell best = likeliestCells(chances, seen).front();
            m_chances = chances;
            match()->noteHint();
            refresh();
            remark({tr("Best chance: %1, %2.").arg(Wording::of(best), Datum::percent(chances[best.index()]).text),
                    BattleWording(*match()).now().joined()});
        });
}

} // namespace widgets

#include "widgets/battleship/battleshippage.h"

#include "battleship/ai/chances.h"
#include "ui_battleshippage.h"
#include "widgets/battleship/battlenews.h"
#include "widgets/controls/datatable.h"
#include "widgets/controls/form.h"
#include "widgets/controls/wording.h"

namespace widgets {
namespace {

battleship::Cell likeliestCell(const battleship::CellMap &chances)
{
    return battleship::Cell::at(static_cast<int>(std::ranges::max_element(chances) - chances.begin()));
}

} // namespace

BattleshipPage::BattleshipPage(match::BattleshipController &controller, match::Session &session, QWidget *parent)
    : Page(controller, session, parent), m_battleship(controller), m_ui(setUpForm<Ui::BattleshipPage>(this)),
      m_arranger(m_ui->left->view(), controller)
{
    adoptControls(m_ui->status, m_ui->playAgain, m_ui->review);
    ignoreDoubleClicks(m_ui->ready);
    ignoreDoubleClicks(m_ui->fire);
    m_ui->ready->hide();
    connectControls();
}

BattleshipPage::~BattleshipPage() = default;

void BattleshipPage::connectControls()
{
    onClick(m_ui->fire, [this] { fireTyped(); }, Qt::CTRL | Qt::Key_F);
    onClick(m_ui->ready, [this] { match()->confirm(); });
    onClick(m_ui->hint, [this] { refresh(); }, Qt::CTRL | Qt::Key_H);
    onClick(m_ui->shuffle, [this] {
        m_arranger.cancel();
        match()->shuffleFleet();
        remark({tr("Your fleet has been shuffled."), BattleNews(*match()).now().detail});
    });
    connect(m_ui->cell, &QLineEdit::returnPressed, m_ui->fire, &QPushButton::click);
    connect(&m_arranger, &FleetArranger::changed, this, &BattleshipPage::refresh);
    connect(&m_arranger, &FleetArranger::remarked, this, &BattleshipPage::remark);
    for (BoardPanel *panel : {m_ui->left, m_ui->right})
        connect(&panel->view(), &BoardView::cellPressed, this,
                [this, panel](battleship::Cell cell) { aim(panel, cell); });
}

void BattleshipPage::retranslate()
{
    m_ui->retranslateUi(this);
}

BoardPanel *BattleshipPage::panelOf(int owner) const
{
    return owner == match()->viewer() ? m_ui->left : m_ui->right;
}

BoardPanel *BattleshipPage::targetPanel() const
{
    return match()->isSideBySide() ? panelOf(1 - match()->game().turn()) : m_ui->right;
}

void BattleshipPage::takeFocus()
{
    if (match() == nullptr)
        return;
    // Not on Ready during a hand-over, where one key press too many would show the other fleet.
    if (match()->isOver())
        m_ui->playAgain->setFocus();
    else if (match()->needsReady())
        m_ui->ready->setFocus();
    else
        targetPanel()->view().focusCurrent();
}

void BattleshipPage::takeTyped(const QString &text)
{
    if (m_ui->cell->isVisible()) {
        m_ui->cell->setFocus();
        m_ui->cell->insert(text);
    }
}

void BattleshipPage::aim(const BoardPanel *panel, battleship::Cell cell)
{
    if (match() == nullptr || (panel == m_ui->left && match()->canArrange()))
        return;
    if (match()->needsReady() || match()->awaitedAtScreen())
        remark({tr("Press Ready first."), {}, true});
    else if (panel != targetPanel() && !match()->isOver())
        remark({tr("That is your own fleet. Fire at the other grid."), {}, true});
    else
        accept(match()->aim(cell));
}

void BattleshipPage::fireTyped()
{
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

void BattleshipPage::showMatch(bool isNew)
{
    if (isNew) {
        m_arranger.cancel();
        m_ui->hint->setChecked(false);
        m_ui->cell->clear();
        m_shownVolleys = match()->game().volleys().size();
    }
    m_ui->rules->setDetail(Wording::of(match()->setup().rules));
    report(BattleNews(*match()).now());
    showHint();
    showControls();
    showBoard(0);
    showBoard(1);
    playEffects();
    const QWidget *wanted = match()->needsReady() ? static_cast<QWidget *>(m_ui->ready) : targetPanel();
    if (std::exchange(m_wantedFocus, wanted) != wanted && isAncestorOf(window()->focusWidget())
        && !m_ui->cell->hasFocus())
        takeFocus();
}

void BattleshipPage::showControls()
{
    const bool waitsForReady = match()->needsReady() || match()->awaitedAtScreen();
    const bool isPlaying = !waitsForReady && !match()->isOver();
    m_ui->ready->setVisible(waitsForReady);
    m_ui->shuffle->setVisible(match()->canArrange());
    for (QWidget *control : std::initializer_list<QWidget *>{m_ui->hint, m_ui->cell, m_ui->fire})
        control->setVisible(isPlaying && (control != m_ui->hint || match()->allowsHints()));
}

void BattleshipPage::showBoard(int owner)
{
    const battleship::Game &game = match()->game();
    const BattleNews news(*match());
    BoardPanel *panel = panelOf(owner);
    BoardPicture picture{game.seenBy(1 - owner), match()->visibleFleet(owner).value_or(battleship::Fleet())};
    for (const battleship::Volley &volley : game.volleys())
        if (volley.side != owner) {
            picture.lastShots.clear();
            std::ranges::transform(volley.shots, std::back_inserter(picture.lastShots), &battleship::Shot::cell);
        }
    if (game.turn() != owner) {
        picture.marked = match()->marked();
        picture.chances = m_chances;
        picture.best = m_chances ? std::optional(likeliestCell(*m_chances)) : std::nullopt;
    }
    if (const auto awaited = match()->awaitedAtScreen(); awaited && panel == m_ui->left)
        picture.cover =
            tr("Hand over to %1, who presses Ready when nobody else is looking.").arg(news.nameOf(*awaited));
    if (panel == m_ui->left)
        m_arranger.addTo(picture);
    const QString side = panel == m_ui->left ? tr("Your fleet") : tr("Enemy waters");
    const bool isShared = match()->isSideBySide();
    panel->display(isShared ? tr("%1's fleet").arg(news.nameOf(owner)) : side, news.scoreOf(owner), std::move(picture));
    panel->view().setTarget(panel == targetPanel() && match()->checkMayFire());
}

void BattleshipPage::showHint()
{
    const std::size_t volleys = match()->game().volleys().size();
    // Of two people at one computer, each asks for their own hints.
    if (match()->occupant(1).kind == match::SeatKind::Person && volleys != m_shownVolleys)
        m_ui->hint->setChecked(false);
    const auto wanted = m_ui->hint->isChecked() && match()->checkMayFire() ? std::optional(volleys) : std::nullopt;
    if (std::exchange(m_hintedVolleys, wanted) == wanted)
        return;
    m_chances.reset();
    m_coach.cancel();
    if (!wanted)
        return;
    m_coach.start(
        [seen = match()->game().seenBy(match()->game().turn())](const std::atomic_bool &cancelled) {
            return battleship::shipChances(seen, cancelled);
        },
        [this](const battleship::CellMap &chances) {
            if (match() == nullptr)
                return;
            const battleship::Cell best = likeliestCell(chances);
            const bool isFirst = !match()->record().hinted.at(match()->game().turn());
            m_chances = chances;
            match()->noteHint();
            refresh();
            remark({tr("Best chance: %1, %2.").arg(Wording::of(best), Datum::percent(chances[best.index()]).text),
                    isFirst ? tr("A game with hints sets no records.") : BattleNews(*match()).now().detail});
        });
}

void BattleshipPage::playEffects()
{
    const battleship::Game &game = match()->game();
    const bool hasNewShots = std::exchange(m_shownVolleys, game.volleys().size()) < game.volleys().size();
    if (hasNewShots)
        panelOf(1 - game.volleys().back().side)->view().animate();
    if (hasJustSettled()) {
        const auto winner = game.winner();
        const bool isWin = winner && match()->occupant(*winner).kind == match::SeatKind::Person;
        playEnding(isWin ? &panelOf(1 - *winner)->view() : nullptr);
    } else if (hasNewShots) {
        const battleship::Outcome worst =
            std::ranges::max(game.volleys().back().shots, {}, &battleship::Shot::outcome).outcome;
        Q_EMIT sounded(std::array{Sound::Miss, Sound::Hit, Sound::Sunk}.at(static_cast<int>(worst)));
    }
}

} // namespace widgets

#include "widgets/wordships/shipsview.h"

#include "core/count.h"
#include "spelling/sitting.h"
#include "ui_shipsview.h"
#include "widgets/controls/announce.h"
#include "widgets/controls/clickguard.h"
#include "widgets/controls/form.h"
#include "widgets/controls/speech.h"
#include "widgets/controls/wording.h"
#include "widgets/look/doodles.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"
#include "widgets/players/doodledfaces.h"
#include "widgets/wordships/shipswording.h"

namespace widgets {

ShipsView::ShipsView(play::ShipsController &ships, const storage::Settings &settings, QWidget *parent)
    : ActivityView(ships, parent), m_ships(ships), m_settings(settings), m_ui(setUpForm<Ui::ShipsView>(this))
{
    m_ui->status->setProminent();
    for (FitLabel *label : {m_ui->status, m_ui->clue, m_ui->tip})
        label->setMuted(false);
    m_ui->keys->writeIn(m_ui->field);
    m_ui->result->setAlone({});
    m_ui->face->markAsTelling();
    sizeType();
    ignoreDoubleClicks(m_ui->check);
    onMove(m_ui->check, [this] { answer(m_ships.spell(m_ui->field->text())); });
    onMove(m_ui->speak, [this] {
        dictate(true);
        takeFocus();
    });
    connect(m_ui->enemy, &ChartView::cellPressed, this, [this](battleship::Cell cell) { answer(m_ships.fire(cell)); });
    connect(m_ui->fleet, &ChartView::cellPressed, this,
            [this] { m_ui->status->warn(tr("Fire at the large grid on the right.")); });
    connect(m_ui->field, &QLineEdit::returnPressed, m_ui->check, &QPushButton::click);
    connect(m_ui->field, &QLineEdit::textChanged, m_ui->enemy, &ChartView::setWritten);
    connect(m_ui->result, &ResultCard::playAgainChosen, this, &ShipsView::restart);
}

ShipsView::~ShipsView() = default;

const wordships::WordShip *ShipsView::named() const
{
    if (m_ships.record() == nullptr)
        return nullptr;
    const wordships::Chart &chart = game().chartOf(m_ships.sideAtScreen());
    return chart.toName() != nullptr ? &game().wordOf(m_ships.sideAtScreen(), chart.taken()) : nullptr;
}

void ShipsView::answer(const validation::Accepted &accepted)
{
    if (!accepted)
        m_ui->status->warn(Wording::of(accepted.error()));
    if (!m_ui->keys->showsFocus() && (accepted || !m_ui->enemy->showsFocus()))
        takeFocus();
}

void ShipsView::takeFocus()
{
    if (m_ships.record() != nullptr && game().isOver())
        m_ui->result->takeFocus();
    else if (named() != nullptr)
        m_ui->field->setFocus();
    else
        m_ui->enemy->focusCurrent();
}

void ShipsView::type(const QString &text)
{
    if (named() == nullptr)
        return;
    m_ui->field->insert(text);
    if (!m_ui->keys->showsFocus())
        m_ui->field->setFocus();
}

void ShipsView::showEvent(QShowEvent *)
{
    m_shownId.clear();
    refresh();
}

void ShipsView::hideEvent(QHideEvent *)
{
    Speech::instance().stop();
}

void ShipsView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        sizeType();
}

void ShipsView::sizeType()
{
    m_ui->clue->setFont(readingFont(fontInfo().pixelSize() * 1.1));
    m_ui->fleet->setFont(labelFont(fontInfo().pixelSize() * 0.7));
    m_ui->keys->setMinimumHeight(fontMetrics().height() * 6);
    m_ui->field->sizeType();
}

void ShipsView::dictate(bool isAsked)
{
    const int side = m_ships.sideAtScreen();
    if (named() == nullptr || (!isAsked && !Sound::isOn(m_settings)))
        return;
    QList<Utterance> parts = dictationOf(named()->entry, m_ships.voicesOf(side), std::exchange(m_wasSaid, true));
    if (!isAsked && m_ships.playerAt(side).isBeginner)
        parts.prepend(
            {.text = ShipsWording(m_ships).status().headline, .language = m_ships.language(), .isAside = true});
    Speech::instance().say(parts).then(this, [this, isAsked](bool isSaid) {
        if (isAsked && !isSaid)
            m_ui->status->report({Speech::noVoice(), Speech::howToGetAVoice()});
    });
}

void ShipsView::refresh()
{
    if (!isVisible() || m_ships.record() == nullptr)
        return;
    const int side = m_ships.sideAtScreen();
    const bool isNew = std::exchange(m_shownId, m_ships.record()->id) != m_ships.record()->id;
    const std::size_t shown = std::exchange(m_shownEvents, game().events().size());
    const std::array step{side, core::countOf(game().chartOf(side).found), game().chartOf(side).taken()};
    const bool isNewStep = std::exchange(m_shownStep, step) != step || isNew;
    showCharts();
    showWord();
    m_ui->writing->setVisible(!game().isOver());
    if (!isNew)
        showEvents(shown);
    if (game().isOver())
        return showResult();
    m_ui->result->hide();
    m_ui->status->setMessage(ShipsWording(m_ships).status());
    if (isNewStep) {
        m_ui->field->clear();
        m_wasSaid = false;
        Speech::instance().stop();
        dictate(false);
        takeFocus();
    }
    announce(this, QStringList{m_ui->status->text(), named() != nullptr ? m_ui->notes->text() : QString(),
                               isNewStep ? m_ui->clue->text() : QString()}
                       .join(u' '));
}

void ShipsView::showCharts()
{
    const ShipsWording wording(m_ships);
    const int side = m_ships.sideAtScreen();
    const bool isShared = m_ships.record()->isShared();
    m_ui->fleetTitle->setText(isShared ? m_ships.nameOf(1 - side) : tr("Your fleet"));
    m_ui->enemyTitle->setText(!isShared         ? tr("Enemy waters")
                              : game().isOver() ? m_ships.nameOf(side)
                                                : tr("%1's turn").arg(m_ships.nameOf(side)));
    m_ui->fleet->display(game().chartOf(1 - side),
                         isShared ? std::vector<wordships::WordShip>() : game().watersOf(1).ships, false);
    m_ui->enemy->display(game().chartOf(side), {}, !game().isOver() && !(isShared && m_ships.isWaiting()));
    m_ui->notes->display(game(), side);
    m_ui->listTitle->setDetail(wording.listTitle());
    m_ui->tip->setDetail(wording.tip());
    m_ui->rival->setVisible(!isShared);
    m_ui->face->setVisible(isShared);
    if (isShared)
        m_ui->face->setPicture(facePicture(faceOf(m_ships.playerAt(side))));
    else
        m_ui->rival->display(wording.remark());
}

void ShipsView::showWord()
{
    const int side = m_ships.sideAtScreen();
    const wordships::Waters &waters = game().watersOf(side);
    const bool isBeginner = m_ships.playerAt(side).isBeginner;
    QStringList hidden;
    for (const wordships::WordShip &ship : waters.ships)
        hidden << ship.entry.word;
    m_ui->keys->setLetters(spelling::keysToWrite(hidden, words::Alphabet(waters.language)), waters.language,
                           isBeginner);
    m_ui->picture->display(named() != nullptr ? named()->entry.word : QString(), waters.language);
    m_ui->clue->setDetail(ShipsWording(m_ships).clue());
    for (QWidget *control : std::initializer_list<QWidget *>{m_ui->field, m_ui->check, m_ui->speak, m_ui->keys})
        control->setEnabled(named() != nullptr);
    setPicture(m_ui->speak, isBeginner ? std::optional(speakerPicture()) : std::nullopt);
    setPicture(m_ui->check, isBeginner ? std::optional(tickPicture()) : std::nullopt);
}

void ShipsView::showEvents(std::size_t first)
{
    using wordships::Event;
    for (std::size_t number = first; number < game().events().size(); ++number) {
        const Event &event = game().events()[number];
        const bool isOwn = event.side == m_ships.sideAtScreen();
        (isOwn ? m_ui->enemy : m_ui->fleet)->animate(event);
        if (isOwn && !event.written.isEmpty())
            m_ui->field->clear();
        Q_EMIT sounded(event.kind == Event::Missed     ? Sound::Miss
                       : event.kind == Event::Taken    ? Sound::Sunk
                       : event.kind == Event::Misspelt ? Sound::Wrong
                                                       : Sound::Hit);
    }
}

void ShipsView::showResult()
{
    const Outcome outcome = ShipsWording(m_ships).outcome();
    m_ui->result->display(outcome, false);
    if (!m_ui->result->isHidden())
        return;
    Speech::instance().stop();
    m_ui->result->present(true);
    Q_EMIT sounded(outcome.kind == Outcome::Kind::Won ? Sound::Win : Sound::Right);
    takeFocus();
    announce(this, m_ui->result->accessibleName());
}

} // namespace widgets

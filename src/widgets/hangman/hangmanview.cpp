#include "widgets/hangman/hangmanview.h"

#include "spelling/marking.h"
#include "ui_hangmanview.h"
#include "widgets/controls/announce.h"
#include "widgets/controls/clickguard.h"
#include "widgets/controls/form.h"
#include "widgets/controls/speech.h"
#include "widgets/controls/wording.h"
#include "widgets/hangman/cardart.h"
#include "widgets/hangman/roundwording.h"
#include "widgets/look/doodles.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"

#include <QTime>

namespace widgets {

HangmanView::HangmanView(play::HangmanController &controller, play::Session &session, storage::Settings &settings,
                         const storage::PlayerDirectory &players, QWidget *parent)
    : MatchView(controller, session, parent), m_hangman(controller), m_ui(setUpForm<Ui::HangmanView>(this))
{
    adoptForm(m_ui->status);
    for (QPushButton *button : {m_ui->showLetter, m_ui->guess, m_ui->start})
        ignoreDoubleClicks(button);
    m_ui->secondGuesser->hide();
    m_ui->secondGuesser->setNarrow(true);
    m_ui->clue->setMuted(false);
    m_ui->foxSays->setMuted(false);
    m_ui->fox->markAsTelling();
    m_ui->fox->setPicture(pictureOf(hangman::Mode::Trickster));
    m_ui->envelope->setPicture(envelopePicture());
    QSizePolicy keepingRoom = m_ui->guessRow->sizePolicy();
    keepingRoom.setRetainSizeWhenHidden(true);
    m_ui->guessRow->setSizePolicy(keepingRoom);
    constexpr int lastMoveMs = 40;
    m_lastMove.setSingleShot(true);
    m_lastMove.setInterval(lastMoveMs);
    connect(&m_lastMove, &QTimer::timeout, this, &HangmanView::refresh);
    connectControls();
    const DrawingChoice drawing(settings, players);
    const auto showDrawing = [this, drawing] {
        m_ui->firstGuesser->setDrawing(drawing.get());
        m_ui->secondGuesser->setDrawing(drawing.get());
    };
    drawing.onChange(this, showDrawing);
    showDrawing();
    connect(&players, &storage::PlayerDirectory::changed, this, &HangmanView::refresh);
}

HangmanView::~HangmanView() = default;

void HangmanView::connectControls()
{
    onMove(m_ui->showLetter, [this] { accept(match()->showLetter()); });
    onMove(m_ui->pause, [this] { match()->setPaused(!match()->isPaused()); }, Qt::CTRL | Qt::Key_Space);
    onMove(m_ui->start, [this] { submitSecret(); });
    onMove(m_ui->speak, [this] {
        Speech::instance().say({{match()->hiddenWord(), match()->setup().language}}).then(this, [this](bool isSaid) {
            // In the clue's place, as the status may be telling the result.
            if (!isSaid)
                m_ui->clue->report({Speech::noVoice(), Speech::howToGetAVoice()});
        });
    });
    onMove(
        m_ui->showClue,
        [this] {
            if (accept(match()->showClue()))
                announce(this, m_ui->clue->text());
        },
        Qt::CTRL | Qt::Key_H);
    onMove(m_ui->guess, [this] {
        if (!accept(match()->guess(m_ui->word->text()))) {
            m_ui->word->selectAll();
            return;
        }
        m_ui->word->clear();
    });
    connect(m_ui->word, &QLineEdit::returnPressed, m_ui->guess, &QPushButton::click);
    connect(m_ui->secret, &QLineEdit::returnPressed, m_ui->start, &QPushButton::click);
    connect(m_ui->secretClue, &QLineEdit::returnPressed, m_ui->start, &QPushButton::click);
    connect(m_ui->keys, &LetterKeys::chosen, this, &HangmanView::type);
}

void HangmanView::arrangeForType()
{
    m_ui->clock->setFont(labelFont(fontMetrics().height() * 1.3));
    m_ui->clue->setFont(readingFont(fontInfo().pixelSize()));
}

Outcome HangmanView::outcome() const
{
    return RoundWording(*match()).outcome(m_hangman.playerBefore());
}

QRect HangmanView::resultPlace(bool isAside) const
{
    constexpr QMargins overlap(9, 10, 10, 4);
    const QRect place =
        isAside ? m_ui->guessRow->geometry() : (m_ui->keys->geometry() | m_ui->guessRow->geometry()) + overlap;
    return place.translated(m_ui->guessing->mapTo(this, QPoint()));
}

void HangmanView::focusGame()
{
    if (match()->needsSecret())
        m_ui->secret->setFocus();
    else
        m_ui->keys->focusCurrent();
}

void HangmanView::takeTyped(const QString &text)
{
    if (match()->needsSecret()) {
        m_ui->secret->setFocus();
        m_ui->secret->insert(text);
    } else {
        accept(match()->guess(text));
    }
}

void HangmanView::submitSecret()
{
    if (!accept(match()->setSecret(m_ui->secret->text(), m_ui->secretClue->text())))
        return;
    m_ui->secret->setText({});
    m_ui->secretClue->setText({});
}

void HangmanView::showMatch(bool isNew)
{
    const RoundWording wording(*match());
    if (isNew) {
        for (QLineEdit *field : {m_ui->word, m_ui->secret, m_ui->secretClue})
            field->setText({});
        m_shownMoves = match()->round().moves().size();
        m_ui->keys->hideCursor();
        connect(&match()->countdown(), &play::Countdown::ticked, this, &HangmanView::showControls);
    }
    play::HangmanSetup shown = match()->setup();
    shown.listTitle = match()->withoutWord(shown.listTitle);
    const QString setup = Wording::wordsOf(shown);
    m_ui->title->setText(Wording::of(match()->setup().mode));
    m_ui->caption->setMessage(match()->rules().hasRival()
                                  ? Message{wording.seriesScore(), setup.isEmpty() ? setup : "· " + setup}
                                  : Message{{}, setup});
    report(wording.now());
    m_ui->foxRow->setVisible(match()->rules().dodges());
    m_ui->foxSays->setDetail(wording.fox());
    showControls();
    showWord(isNew);
    showGuessers(isNew);
    showKeys();
    showClue();
    playEffects();
    match()->setAttended(isAttended());
}

void HangmanView::showControls()
{
    const bool isOver = match()->isOver();
    const bool isTimed = match()->setup().seconds > 0;
    m_ui->steps->setCurrentWidget(match()->needsSecret() ? m_ui->setting : m_ui->guessing);
    m_ui->guessRow->setVisible(!isOver);
    m_ui->showLetter->setEnabled(match()->canShowLetter());
    m_ui->clock->setVisible(isTimed);
    m_ui->clock->setText(QTime(0, 0).addSecs(match()->countdown().remainingSeconds()).toString(u"m:ss"));
    m_ui->clock->setAccessibleName(tr("%n seconds left", nullptr, match()->countdown().remainingSeconds()));
    m_ui->pause->setVisible(isTimed);
    m_ui->pause->setEnabled(!isOver && match()->isOpen());
    m_ui->pause->setText(match()->isPaused() ? tr("Resume") : tr("Pause"));
}

void HangmanView::showWord(bool isNew)
{
    const auto entry = match()->revealed();
    const words::Spelling answer = entry ? match()->alphabet().spell(entry->word) : words::Spelling();
    // To whoever set it and won, its letters are not ones that were missed.
    const bool isTrophy = entry && match()->rules().hasSetter() && outcome().kind == Outcome::Kind::Won;
    m_ui->wordView->setLettering(match()->alphabet(), !isBeginner());
    if (match()->isPaused())
        m_ui->wordView->conceal(tr("Paused"));
    else if (!match()->isOpen())
        m_ui->wordView->conceal(tr("No word yet"));
    else

        m_ui->wordView->display(isTrophy ? answer : match()->round().slots(), answer, isNew);
    m_ui->wordView->setLayoutDirection(
        words::toText(match()->round().opening().keyboard).isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
}

void HangmanView::showGuessers(bool isNew)
{
    const hangman::Round &round = match()->round();
    const play::HangmanSetup &setup = match()->setup();
    const bool isDuel = setup.rules().isRace();
    m_ui->secondGuesser->setVisible(isDuel);
    m_ui->firstGuesser->setNarrow(isDuel);

    for (int hangman = 0; hangman < (isDuel ? 2 : 1); ++hangman) {
        const Plight plight{setup.lives, match()->isOpen() ? round.livesLeft(hangman) : setup.lives,
                            round.winner() == hangman,
                            match()->occupant(match()->record().seatOf(hangman)).kind == play::SeatKind::Computer};
        const QString name =
            setup.rules().hasRival() ? RoundWording(*match()).nameOf(match()->record().seatOf(hangman)) : QString();
        (hangman == 0 ? m_ui->firstGuesser : m_ui->secondGuesser)
            ->display(name, plight, isDuel && !round.isOver() && round.turn() == hangman, isNew);
    }
}

void HangmanView::showKeys()
{
    hangman::Observation seen =
        match()->isPaused() ? match()->round().rewound(0).observation() : match()->round().observation();
    if (!match()->isOpen())
        seen.keyboard = match()->alphabet().keyboardFor(QStringLiteral("a"));
    m_ui->keys->display(seen, match()->alphabet(), isBeginner());
    m_ui->keys->setEnabled(!match()->needsSecret());
}

void HangmanView::showClue()
{
    const QString clue = match()->visibleClue();
    const bool isOffered = clue.isEmpty() && match()->hasClue() && !match()->isOver();
    const QString category = Wording::of(match()->visibleCategory());
    if (!clue.isEmpty())
        m_ui->clue->setMessage({tr("Clue:"), clue});
    else
        m_ui->clue->setMessage({category, isOffered && match()->rules().isRace()
                                              ? (category.isEmpty() ? QString() : QString(QChar::LineSeparator))
                                                    + tr("A clue costs your turn, and both can read it.")
                                              : QString()});
    const bool showsPicture = (!clue.isEmpty() || match()->isOver()) && match()->rules().usesList();
    m_ui->picture->display(showsPicture ? match()->hiddenWord() : QString(), match()->setup().language);
    for (const auto &[button, picture] : {std::pair(m_ui->showClue, bulbPicture()),
                                          {m_ui->speak, speakerPicture()},
                                          {m_ui->guess, tickPicture()},
                                          {m_ui->showLetter, eyePicture()}})
        setPicture(button, isBeginner() ? std::optional(picture) : std::nullopt);
    m_ui->showClue->setVisible(isOffered);
    m_ui->showClue->setEnabled(!match()->isPaused());
    m_ui->speak->setVisible(match()->mayBeSpoken());
}

void HangmanView::playEffects()
{
    const hangman::Round &round = match()->round();
    const bool hasNewMove = std::exchange(m_shownMoves, round.moves().size()) < round.moves().size();
    if (hasNewMove && !match()->isSettled())
        Q_EMIT sounded(round.moves().back().costsLife() ? Sound::Wrong : Sound::Right);
    else if (hasNewMove && Motion::isEnabled())
        m_lastMove.start();
}

} // namespace widgets

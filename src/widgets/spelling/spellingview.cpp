#include "widgets/spelling/spellingview.h"

#include "core/count.h"
#include "ui_spellingview.h"
#include "widgets/controls/announce.h"
#include "widgets/controls/clickguard.h"
#include "widgets/controls/form.h"
#include "widgets/controls/wording.h"
#include "widgets/look/doodles.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"
#include "widgets/spelling/spellingwording.h"
#include "words/spellings.h"

namespace widgets {

using Step = spelling::Sitting::Step;
using Act = spelling::Sitting::Move;

SpellingView::SpellingView(play::SpellingController &controller, const storage::PlayerDirectory &players,
                           const storage::Settings &settings, QWidget *parent)
    : ActivityView(controller, parent), m_spelling(controller), m_players(players), m_settings(settings),
      m_ui(setUpForm<Ui::SpellingView>(this))
{
    m_ui->clue->setMuted(false);
    m_ui->status->setProminent();
    m_ui->status->setMuted(false);
    m_ui->keys->writeIn(m_ui->field);
    sizeType();
    m_ui->result->setAlone(tr("Who is next?"));
    connectControls();
    connect(&players, &storage::PlayerDirectory::changed, this, &SpellingView::refresh);
}

SpellingView::~SpellingView() = default;

void SpellingView::connectControls()
{
    // They take each other's place, so that a double-click would press two.
    for (QPushButton *button : {m_ui->cover, m_ui->check, m_ui->next, m_ui->skip})
        ignoreDoubleClicks(button);
    onMove(m_ui->cover, [this] { m_spelling.play(Act::Cover); });
    onMove(m_ui->look, [this] { m_spelling.play(Act::Look); });
    onMove(m_ui->next, [this] { m_spelling.play(Act::Next); });
    onMove(m_ui->check, [this] { check(); });
    onMove(m_ui->study, [this] { setStudying(!m_isStudying); });
    onMove(m_ui->ready, [this] { setStudying(false); });
    onMove(m_ui->skip, [this] { m_spelling.play(Act::Skip); });
    onMove(m_ui->leave, [this] { leave(); });
    onMove(m_ui->speak, [this] {
        dictate(false);
        takeFocus();
    });
    onMove(m_ui->nextList, [this] {
        if (const auto next = m_spelling.nextList())
            m_spelling.start({next->id, spelling::Way::Learn, words::WordLevel::Any, next->title});
    });
    connect(m_ui->field, &QLineEdit::returnPressed, m_ui->check, &QPushButton::click);
    // Starting to write covers the word, so that it cannot be copied.
    connect(m_ui->keys, &SpellingKeys::aboutToWrite, this, [this] { m_spelling.play(Act::Cover); });
    connect(m_ui->sheet, &QListWidget::itemClicked, this, [this](const QListWidgetItem *item) {
        Speech::instance().say({utteranceOf(item->data(Qt::UserRole).toString(), m_spelling.voices())});
    });
    connect(m_ui->sheet, &QListWidget::itemActivated, m_ui->sheet, &QListWidget::itemClicked);
    connect(m_ui->result, &ResultCard::playAgainChosen, this, [this] {
        m_spelling.record() != nullptr &&m_spelling.record()->isClassTest() ? myPageRequested() : restart();
    });
    connect(m_ui->result, &ResultCard::reviewChosen, this, &SpellingView::playersRequested);
}

bool SpellingView::isBuilding() const
{
    return sitting().step() == Step::Writing && sitting().current().stage == spelling::Stage::Build;
}

/// For a child who cannot read it yet.
QList<Utterance> SpellingView::spokenInstruction() const
{
    if (!m_spelling.player().isBeginner)
        return {};
    const Message message = instruction();
    return {{.text = sitting().step() == Step::Looking ? message.joined() : message.headline,
             .language = m_spelling.interfaceLanguage(),
             .isAside = true}};
}

void SpellingView::say(const QList<Utterance> &parts)
{
    if (Sound::isOn(m_settings) && !parts.isEmpty())
        Speech::instance().say(parts);
    else
        Speech::instance().stop();
}

void SpellingView::dictate(bool isNewWord)
{
    const auto take = [this, isNewWord, id = m_spelling.record()->id, position = sitting().position()](bool isSaid) {
        if (m_spelling.record() == nullptr || m_spelling.record()->id != id || sitting().position() != position)
            return;
        m_isHeard = isSaid;
        if (!isSaid && sitting().awaitsVoice())
            m_spelling.doWithoutVoice();
        if (sitting().position() != position)
            return;
        showWord();
        if (isSaid || isNewWord)
            m_ui->status->setMessage(shownInstruction());
        else
            m_ui->status->report({Speech::noVoice(), Speech::howToGetAVoice()});
    };
    if (sitting().step() == Step::Finished)
        return;
    // A muted computer still says a test's word if nothing else can ask for it.
    const bool mustSpeak =
        sitting().isRunningTest() && !hasCue(sitting().current().entry, m_spelling.record()->setup.language);
    if (isNewWord && (m_spelling.isReadAloud() || (!Sound::isOn(m_settings) && !mustSpeak)))
        return take(false);
    const QList<Utterance> lead = isNewWord ? spokenInstruction() : QList<Utterance>();
    Speech::instance()
        .say(lead + dictationOf(sitting().current().entry, m_spelling.voices(), std::exchange(m_wasSaid, true)))
        .then(this, take);
}

void SpellingView::takeFocus()
{
    if (m_spelling.record() == nullptr)
        return;
    if (sitting().step() == Step::Finished)
        m_spelling.nextList() ? m_ui->nextList->setFocus() : m_ui->result->takeFocus();
    else if (m_isStudying)
        m_ui->ready->setFocus();
    else if (sitting().allows(Act::Check))
        m_ui->field->setFocus();
    else
        (sitting().allows(Act::Cover) ? m_ui->cover : m_ui->next)->setFocus();
}

void SpellingView::type(const QString &text)
{
    if (m_spelling.record() == nullptr || m_isStudying)
        return;
    m_spelling.play(Act::Cover);
    if (!sitting().allows(Act::Check))
        return;
    m_ui->field->insert(text);
    if (!m_ui->keys->showsFocus())
        m_ui->field->setFocus();
}

void SpellingView::check()
{
    if (const validation::Accepted checked = m_spelling.check(m_ui->field->text()); !checked) {
        // In a test the instruction may be all that there is to go by.
        const QString problem = Wording::of(checked.error());
        if (!sitting().isRunningTest())
            m_ui->status->warn(problem);
        else if (!sitting().isGivenAwayBy(problem))
            m_ui->status->report({problem, shownInstruction().headline, true});
        takeFocus();
    }
}

void SpellingView::leave()
{
    if (m_spelling.record()->isClassTest()) {
        Q_EMIT playersRequested();
        return;
    }
    askToConfirm(this, tr("Stop this test? You can start another later."), m_ui->leave->accessibleName(), [this] {
        m_spelling.leaveTest();
        Q_EMIT myPageRequested();
    });
}

void SpellingView::setStudying(bool isStudying)
{
    m_isStudying = isStudying;
    if (isStudying) {
        m_ui->sheet->showForStudy(m_spelling.standing().toStudy, m_spelling.record()->setup.language);
        m_spelling.play(Act::Study);
    }
    refresh();
    takeFocus();
}

void SpellingView::showEvent(QShowEvent *)
{
    m_shownId.clear();
    refresh();
}

void SpellingView::hideEvent(QHideEvent *)
{
    Speech::instance().stop();
}

void SpellingView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        sizeType();
}

void SpellingView::sizeType()
{
    m_ui->clue->setFont(readingFont(fontInfo().pixelSize() * 1.25));
    m_ui->field->sizeType();
}

void SpellingView::refresh()
{
    if (!isVisible() || m_spelling.record() == nullptr)
        return;
    const bool isNew = std::exchange(m_shownId, m_spelling.record()->id) != m_spelling.record()->id;
    const bool hasMoved = std::exchange(m_shownMoves, sitting().moves().size()) != sitting().moves().size();
    const bool isNewWord = std::exchange(m_shownPosition, sitting().position()) != sitting().position() || isNew;
    const bool isFinished = sitting().step() == Step::Finished;
    m_isStudying = m_isStudying && !isNew;
    showHeadings();
    sizeType();
    m_ui->scene->display(sitting(), m_spelling.record()->picture);
    m_ui->steps->setCurrentWidget(isFinished || m_isStudying ? m_ui->reading : m_ui->working);
    showButtons();
    if (isFinished)
        return showResult(hasMoved || isNew);
    m_ui->result->hide();
    if (!m_isStudying)
        m_ui->sheet->clear();
    m_ui->keys->setLetters(keysForSitting(sitting()), m_spelling.record()->setup.language,
                           m_spelling.player().isBeginner);
    showWord();
    if ((hasMoved || isNew) && !m_isStudying)
        beginStep(isNewWord);
}

void SpellingView::beginStep(bool isNewWord)
{
    const Step step = sitting().step();
    const bool wasChecked = !isNewWord && sitting().moves().back().kind == Act::Check;
    if (isNewWord || step == Step::Correcting)
        m_ui->field->setText({});
    if (wasChecked)
        Q_EMIT sounded(step == Step::Right ? Sound::Right : Sound::Wrong);
    m_wasSaid = m_wasSaid && !isNewWord;
    m_ui->status->setMessage(shownInstruction());
    if (isNewWord && sitting().awaitsVoice())
        dictate(true);
    else if (step == Step::Looking && (sitting().rules().teaches || m_spelling.player().isBeginner))
        say(spokenInstruction() << utteranceOf(sitting().current().entry.word, m_spelling.voices()));
    else
        say(spokenInstruction());
    takeFocus();
    announce(
        this,
        QStringList{m_ui->status->text(), m_ui->words->text(), isNewWord ? m_ui->clue->text() : QString()}.join(u' '));
}

Message SpellingView::instruction() const
{
    const words::Entry &entry = sitting().current().entry;
    const QString language = m_spelling.record()->setup.language;
    switch (sitting().step()) {
    case Step::Looking: {
        const bool isUnaskable =
            sitting().current().stage == spelling::Stage::Write && !m_isHeard && !hasCue(entry, language);
        return {tr("Look at the word."),
                isUnaskable ? tr("To ask it unseen, an adult can record it or give it a sentence.")
                : entry.word.contains(u", ") || entry.word.contains(u'/') ? tr("One of its forms is enough.")
                                                                          : tr("When you know it, cover it.")};
    }
    case Step::Writing:
        if (m_spelling.isReadAloud())
            return {tr("Write word %1.").arg(sitting().position() + 1), tr("Listen to your teacher.")};
        if (m_spelling.record()->isClassTest() && !m_isHeard && !hasCue(entry, language))
            return {tr("Ask for word %1.").arg(m_spelling.placeInTest()),
                    tr("This computer cannot say it. A grown-up has it under that number.")};
        return isBuilding() ? Message{tr("Build the word."), tr("Click the tiles, or type their letters.")}
                            : Message{sitting().looks() > 0 ? tr("Now write it.")
                                      : m_isHeard           ? tr("Listen, then write it.")
                                                            : tr("Which word is it? Write it.")};
    case Step::Correcting:
        return {
            spelling::compareSpellings(sitting().written(), entry.word, sitting().alphabet()).isNear()
                ? tr("Nearly! Now you write it.")
                : tr("Have a good look, then write it."),
            SpellingWording::of(spelling::mistakeIn(sitting().written(), entry.word, language, m_spelling.dialect()))};
    case Step::Right:
    case Step::Finished: break;
    }
    const auto &moves = sitting().moves();
    if (moves.size() > 1 && moves[moves.size() - 2].kind == Act::Check)
        return {tr("That's it!"), tr("You will meet this word again.")};
    const auto silent = sitting().rules().teaches ? spelling::silentLetterIn(entry.word, language) : std::nullopt;
    return {tr("Right!"), silent ? SpellingWording::of(*silent) : QString()};
}

Message SpellingView::shownInstruction() const
{
    const auto [headline, detail, isWarning] = instruction();
    const QString number = m_spelling.record()->isClassTest() && !detail.isEmpty()
                               ? QStringLiteral("%1.").arg(m_spelling.placeInTest())
                               : QString();
    return {sitting().isGivenAwayBy(headline) ? number : headline, sitting().isGivenAwayBy(detail) ? QString() : detail,
            isWarning};
}

/// Where its text has a word of the test, the picture stands for it.
void SpellingView::label(QPushButton *button, const QString &text, const Picture &picture)
{
    const bool isHidden = sitting().isGivenAwayBy(text);
    button->setText(isHidden ? QString() : text);
    button->setAccessibleName(text);
    setPicture(button, isHidden || m_spelling.player().isBeginner ? std::optional(picture) : std::nullopt);
}

void SpellingView::showHeadings()
{
    const play::SpellingSetup &setup = m_spelling.record()->setup;
    const play::ListStanding &standing = m_spelling.standing();
    const int all = core::countOf(sitting().words());
    const bool isFinished = sitting().step() == Step::Finished;
    const bool isOnNewWord = !isFinished && sitting().current().timesAsked == 0;
    const bool showsStage = sitting().rules().teaches && !isFinished;
    // A title can tell how every word is spelt, and a name tells a teacher who is sitting here.
    m_ui->title->setText(sitting().rules().helps
                             ? sitting().withoutHiddenWord(Wording::listTitle(setup.listId, setup.listTitle))
                             : m_spelling.player().name);
    m_ui->count->setText(tr("%1 of %2").arg(sitting().wordsTried() + (isOnNewWord ? 1 : 0)).arg(all));
    const QString mastered = standing.mastered > 0 || !sitting().rules().teaches
                                 ? tr("Mastered: %L1 of %L2.").arg(standing.mastered).arg(standing.words)
                                 : QString();
    m_ui->standing->setMessage({standing.isSet ? tr("Set for you.") : QString(),
                                m_isStudying ? tr("A word that you study today cannot be mastered today.")
                                : !isFinished && !sitting().current().listId.isEmpty()
                                    ? tr("This word has come back from another list.")
                                : showsStage && !standing.rule.isEmpty() ? sitting().withoutHiddenWord(standing.rule)
                                                                         : mastered});
    if (!sitting().rules().helps)
        m_ui->standing->setDetail({});
    m_ui->stages->setVisible(showsStage);
    if (showsStage)
        m_ui->stages->display(sitting().current().stage);
    m_ui->heading->setText(m_isStudying ? tr("Study the list")
                           : showsStage ? SpellingWording::of(sitting().current().stage)
                           : sitting().isGivenAwayBy(tr("Spelling test")) ? QString()
                           : !sitting().rules().helps                     ? tr("Spelling test")
                                                                          : tr("Spell it"));
}

QString SpellingView::clue() const
{
    const words::Entry &entry = sitting().current().entry;
    if (m_spelling.isReadAloud())
        return {};
    // A built-in clue says no more than the sentence does.
    const bool showsBoth =
        !entry.clue.isEmpty() && !entry.sentence.isEmpty() && !words::isBuiltInList(m_spelling.record()->setup.listId);
    return sitting().withoutHiddenWord(showsBoth                  ? entry.clue + QChar::LineSeparator + entry.sentence
                                       : entry.sentence.isEmpty() ? entry.clue
                                                                  : entry.sentence);
}

void SpellingView::showWord()
{
    const words::Entry &entry = sitting().current().entry;
    const QString language = m_spelling.record()->setup.language;
    m_ui->picture->display(m_spelling.isReadAloud() ? QString() : entry.word, language);
    m_ui->field->offerTilesFor(isBuilding() ? entry.word : QString(), language);
    m_ui->words->setVisible(!isBuilding());
    m_ui->clue->setDetail(clue());
    if (sitting().step() == Step::Correcting)
        m_ui->words->compare(spelling::compareSpellings(sitting().written(), entry.word, sitting().alphabet()));
    else if (sitting().step() == Step::Writing)
        m_ui->words->cover(sitting().looks() == 0 && m_isHeard);
    else
        m_ui->words->showWord(entry.word, sitting().step() == Step::Right,
                              sitting().rules().teaches && language == u"en" ? words::soundsIn(entry.word, language)
                                                                             : words::SoundParts());
}

void SpellingView::showButtons()
{
    const bool isWorking = sitting().step() != Step::Finished && !m_isStudying;
    m_ui->speak->setVisible(isWorking && !m_spelling.isReadAloud());
    m_ui->leave->setVisible(sitting().isRunningTest());
    label(m_ui->leave, m_spelling.record()->isClassTest() ? tr("This is not me") : tr("Stop the test"), crossPicture());
    label(m_ui->speak, tr("Say it"), speakerPicture());
    label(m_ui->check, tr("Check"), tickPicture());
    label(m_ui->skip, tr("Skip this word"), arrowPicture(0));
    m_ui->look->setVisible(isWorking && sitting().rules().helps);
    m_ui->look->setEnabled(sitting().allows(Act::Look));
    m_ui->look->setText(sitting().looks() == 0 ? tr("Look") : tr("Look again"));
    m_ui->ready->setVisible(m_isStudying);
    m_ui->skip->setVisible(isWorking);
    m_ui->skip->setEnabled(sitting().allows(Act::Skip));
    const bool leadsOn = sitting().step() == Step::Finished && m_spelling.nextList();
    m_ui->nextList->setAccessibleDescription(leadsOn ? m_spelling.nextList()->title : QString());
    if (leadsOn == m_ui->nextList->isHidden()) {
        m_ui->nextList->setVisible(leadsOn);
        takeFocus();
    }
    // Where words work up to being written unseen, a look at the list would cost them their day.
    const bool hasUnseenWord =
        sitting().rules().stages.front() != spelling::Stage::Write
        && std::ranges::count(sitting().words(), spelling::Stage::Write, &spelling::Sitting::Word::stage) > 0;
    m_ui->study->setVisible(isWorking && sitting().allows(Act::Study) && !hasUnseenWord
                            && !m_spelling.standing().toStudy.empty());
    m_ui->field->setEnabled(sitting().allows(Act::Check));
    const std::initializer_list<std::pair<QPushButton *, Act::Kind>> steps{
        {m_ui->cover, Act::Cover}, {m_ui->check, Act::Check}, {m_ui->next, Act::Next}};
    int widest = 0;
    for (const auto &[button, picture] :
         std::initializer_list<std::pair<QPushButton *, Picture>>{{m_ui->look, eyePicture()},
                                                                  {m_ui->cover, coverPicture()},

                                                                  {m_ui->next, arrowPicture(0)},

                                                                  {m_ui->study, eyePicture()},
                                                                  {m_ui->nextList, arrowPicture(0)}})
        setPicture(button, m_spelling.player().isBeginner ? std::optional(picture) : std::nullopt);
    for (const auto &[button, kind] : steps)
        widest = std::max(widest, button->sizeHint().width());
    for (const auto &[button, kind] : steps) {
        button->setMinimumWidth(widest);
        button->setVisible(sitting().allows(kind));
    }
}

void SpellingView::showResult(bool isNews)
{
    const play::ListStanding &standing = m_spelling.standing();
    const auto &list = m_spelling.nextList();
    const bool wasAsked = sitting().wordsCounted() > 0;
    const QString next = !wasAsked          ? tr("A grown-up can record them, or give each a sentence.")
                         : list             ? tr("Next: %1").arg(Wording::listTitle(list->id, list->title))
                         : standing.due > 0 ? tr("%n more words are due today.", nullptr, standing.due)
                         : standing.mastered == standing.words ? tr("You have mastered the whole list!")
                                                               : tr("That is all for today. Come back tomorrow!");
    const bool isClassTest = m_spelling.record()->isClassTest();
    const QString summary = SpellingWording::summaryOf(sitting());
    const QString stamp = !wasAsked ? tr("No test")
                          : 2 * sitting().wordsDone() > core::countOf(sitting().words())
                                  && (sitting().rules().helps || sitting().rating() > 1)
                              ? tr("Well done")
                              : tr("Good try");
    m_ui->result->display({wasAsked ? Outcome::Kind::Won : Outcome::Kind::Undecided,
                           summary,
                           {},
                           isClassTest                ? tr("Your test is handed in.")
                           : standing.toStudy.empty() ? QString()
                                                      : next,
                           stamp,
                           wasAsked ? sitting().rating() : -1,
                           isClassTest ? tr("My page") : QString()},
                          m_players.all().size() > 1);
    if (!isNews)
        return;
    // Others may still be writing.
    isClassTest ? m_ui->sheet->showUnnamed(sitting()) : m_ui->sheet->showMarked(sitting());
    m_ui->result->present(true);
    if (wasAsked)
        Q_EMIT sounded(Sound::Win);
    say(m_spelling.player().isBeginner ? QList<Utterance>{{stamp + ". " + summary, m_spelling.interfaceLanguage()}}
                                       : QList<Utterance>());
    takeFocus();
    announce(this, m_ui->result->accessibleName());
}

} // namespace widgets

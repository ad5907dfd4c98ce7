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
#include "widgets/spelling/spellingkeys.h"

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
    m_ui->field->setInputMethodHints(Qt::ImhNoPredictiveText | Qt::ImhNoAutoUppercase);
    sizeType();
    m_ui->result->setAlone(tr("Who is next?"));
    connectControls();
    connect(&players, &storage::PlayerDirectory::changed, this, &SpellingView::refresh);
}

SpellingView::~SpellingView() = default;

void SpellingView::connectControls()
{
    // They take each other's place, so that a double-click would press two.
    for (QPushButton *button : {m_ui->cover, m_ui->check, m_ui->next})
        ignoreDoubleClicks(button);
    onMove(m_ui->cover, [this] { m_spelling.play(Act::Cover); });
    onMove(m_ui->look, [this] { m_spelling.play(Act::Look); });
    onMove(m_ui->next, [this] { m_spelling.play(Act::Next); });
    onMove(m_ui->check, [this] { check(); });
    onMove(m_ui->study, [this] { setStudying(!m_isStudying); });
    onMove(m_ui->ready, [this] { setStudying(false); });
    onMove(m_ui->speak, [this] {
        m_voicelessLanguage.clear();
        say(sitting().current().entry.word);
        takeFocus();
    });
    connect(m_ui->field, &QLineEdit::returnPressed, m_ui->check, &QPushButton::click);
    connect(m_ui->keys, &LetterKeys::chosen, this, &SpellingView::pressKey);
    connect(m_ui->sheet, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem *item) { say(item->data(Qt::UserRole).toString()); });
    connect(m_ui->sheet, &QListWidget::itemActivated, m_ui->sheet, &QListWidget::itemClicked);
    connect(m_ui->result, &ResultCard::playAgainChosen, this, &SpellingView::restart);
    connect(m_ui->result, &ResultCard::reviewChosen, this, &SpellingView::playersRequested);
    connect(&m_speech, &Speech::foundNoVoice, this, &SpellingView::doWithoutVoice);
}

bool SpellingView::canHear() const
{
    return m_settings.value(QStringLiteral("view/sound")) != u"false"
           && m_voicelessLanguage != m_spelling.record()->setup.language;
}

void SpellingView::say(const QString &word)
{
    if (m_spelling.record() != nullptr && isVisible())
        m_speech.say(word, m_spelling.record()->setup.language);
}

void SpellingView::doWithoutVoice()
{
    if (m_spelling.record() == nullptr)
        return;
    m_voicelessLanguage = m_spelling.record()->setup.language;
    m_spelling.doWithoutVoice();
    m_ui->status->report({Speech::noVoice(), Speech::howToGetAVoice()});
}

void SpellingView::takeFocus()
{
    if (m_spelling.record() == nullptr)
        return;
    if (sitting().step() == Step::Finished)
        m_ui->result->takeFocus();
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
    // Starting to write covers the word, so that it cannot be copied.
    m_spelling.play(Act::Cover);
    if (!sitting().allows(Act::Check))
        return;
    m_ui->field->insert(text);
    if (!m_ui->keys->showsFocus())
        m_ui->field->setFocus();
}

void SpellingView::pressKey(const QString &text)
{
    if (m_spelling.record() == nullptr || sitting().step() == Step::Finished)
        return;
    m_isShifted = text == shiftKey && !m_isShifted;
    if (text == rubOutKey && sitting().allows(Act::Check))
        m_ui->field->backspace();
    if (text != shiftKey && text != rubOutKey)
        type(text);
    showKeys();
    if (!m_ui->keys->showsFocus())
        takeFocus();
}

void SpellingView::check()
{
    if (const validation::Accepted checked = m_spelling.check(m_ui->field->text()); !checked) {
        m_ui->status->warn(Wording::of(checked.error()));
        takeFocus();
    }
}

void SpellingView::setStudying(bool isStudying)
{
    m_isStudying = isStudying;
    if (isStudying)
        m_ui->sheet->showForStudy(m_spelling.standing().toStudy, m_spelling.record()->setup.language);
    refresh();
    takeFocus();
}

void SpellingView::showEvent(QShowEvent *)
{
    m_shownId.clear();
    refresh();
}

void SpellingView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        sizeType();
}

void SpellingView::sizeType()
{
    m_ui->clue->setFont(readingFont(fontInfo().pixelSize() * 1.15));
    m_ui->field->setFont(readingFont(fontInfo().pixelSize() * 1.45));
    m_ui->field->setFixedHeight(fontMetrics().height() * 5 / 2);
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
    m_ui->scene->display(sitting());
    m_ui->scene->setVisible(!isFinished);
    m_ui->steps->setCurrentWidget(isFinished || m_isStudying ? m_ui->reading : m_ui->working);
    showButtons();
    if (isFinished)
        return showResult(hasMoved || isNew);
    m_ui->result->hide();
    if (!m_isStudying)
        m_ui->sheet->clear();
    showWord();
    showKeys();
    if (hasMoved || isNew)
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
    if (isNewWord && sitting().awaitsVoice()) {
        if (!canHear())
            return m_spelling.doWithoutVoice();
        say(sitting().current().entry.word);
    }
    m_ui->status->setMessage(instruction());
    takeFocus();
    announce(
        this,
        QStringList{m_ui->status->text(), m_ui->words->text(), isNewWord ? m_ui->clue->text() : QString()}.join(u' '));
}

Message SpellingView::instruction() const
{
    switch (sitting().step()) {
    case Step::Looking: return {tr("Look at the word."), tr("When you know it, cover it.")};
    case Step::Writing: return {sitting().looks() == 0 ? tr("Listen, then write it.") : tr("Now write it.")};
    case Step::Correcting:
        return {spelling::compareSpellings(sitting().written(), sitting().current().entry.word, sitting().alphabet())
                        .isNear()
                    ? tr("Nearly! Now you write it.")
                    : tr("Have a good look, then write it.")};
    case Step::Right:
    case Step::Finished: break;
    }
    const auto &moves = sitting().moves();
    const bool wasCopied = moves.size() > 1 && moves[moves.size() - 2].kind == Act::Check;
    return wasCopied ? Message{tr("That's it!"), tr("You will meet this word again.")} : Message{tr("Right!")};
}

void SpellingView::showHeadings()
{
    const play::SpellingSetup &setup = m_spelling.record()->setup;
    const play::ListStanding &standing = m_spelling.standing();
    const int all = core::countOf(sitting().words());
    const bool isOnNewWord = sitting().step() != Step::Finished && sitting().current().timesAsked == 0;
    m_ui->title->setText(sitting().withoutHiddenWord(Wording::listTitle(setup.listId, setup.listTitle)));
    m_ui->count->setText(tr("%1 of %2").arg(sitting().wordsTried() + (isOnNewWord ? 1 : 0)).arg(all));
    m_ui->standing->setMessage({standing.isSet ? tr("Set for you.") : QString(),
                                tr("Mastered: %L1 of %L2.").arg(standing.mastered).arg(standing.words)});
    m_ui->heading->setText(m_isStudying               ? tr("Study the list")
                           : !sitting().rules().helps ? tr("Spelling test")
                                                      : tr("Spell it"));
}

void SpellingView::showWord()
{
    const words::Entry &entry = sitting().current().entry;
    m_ui->picture->display(entry.word, m_spelling.record()->setup.language);
    const QString gap = entry.clue.isEmpty() || entry.sentence.isEmpty() ? QString() : QStringLiteral("\n");
    m_ui->clue->setDetail(sitting().withoutHiddenWord(entry.clue + gap + entry.sentence));
    if (sitting().step() == Step::Correcting)
        m_ui->words->compare(spelling::compareSpellings(sitting().written(), entry.word, sitting().alphabet()));
    else if (sitting().step() == Step::Writing)
        m_ui->words->cover(sitting().looks() == 0);
    else
        m_ui->words->showWord(entry.word, sitting().step() == Step::Right);
}

void SpellingView::showButtons()
{
    const bool isWorking = sitting().step() != Step::Finished && !m_isStudying;
    m_ui->speak->setVisible(isWorking);
    m_ui->look->setVisible(isWorking && sitting().rules().helps);
    m_ui->look->setEnabled(sitting().allows(Act::Look));
    m_ui->look->setText(sitting().looks() == 0 ? tr("Look") : tr("Look again"));
    m_ui->ready->setVisible(m_isStudying);
    m_ui->study->setVisible(isWorking && sitting().allowsStudy() && !m_spelling.standing().toStudy.empty());
    m_ui->field->setEnabled(sitting().allows(Act::Check));
    const std::initializer_list<std::pair<QPushButton *, Act::Kind>> steps{
        {m_ui->cover, Act::Cover}, {m_ui->check, Act::Check}, {m_ui->next, Act::Next}};
    int widest = 0;
    for (const auto &[button, picture] :
         std::initializer_list<std::pair<QPushButton *, Picture>>{{m_ui->speak, speakerPicture()},
                                                                  {m_ui->look, eyePicture()},
                                                                  {m_ui->cover, coverPicture()},
                                                                  {m_ui->check, tickPicture()},
                                                                  {m_ui->next, arrowPicture(0)}})
        setPicture(button, m_spelling.player().isBeginner ? std::optional(picture) : std::nullopt);
    for (const auto &[button, kind] : steps)
        widest = std::max(widest, button->sizeHint().width());
    for (const auto &[button, kind] : steps) {
        button->setMinimumWidth(widest);
        button->setVisible(sitting().allows(kind));
    }
}

void SpellingView::showKeys()
{
    m_ui->keys->setKeys(spellingKeys(sitting(), m_spelling.player().isBeginner, m_isShifted));
}

void SpellingView::showResult(bool isNews)
{
    const play::ListStanding &standing = m_spelling.standing();
    const int right = static_cast<int>(std::ranges::count(sitting().words(), true, &spelling::Sitting::Word::wasRight));
    const int all = core::countOf(sitting().words());
    const QString next = standing.due > 0 ? tr("%n more words are due today.", nullptr, standing.due)
                         : standing.mastered == standing.words ? tr("You have mastered the whole list!")
                                                               : tr("That is all for today. Come back tomorrow!");
    m_ui->result->display(
        {Outcome::Kind::Won,
         tr("You spelt %1 of %2 right at the first try.").arg(right).arg(all)
             + (!sitting().rules().helps && std::ranges::count(sitting().moves(), Act::Look, &Act::kind) > 0
                    ? u' ' + tr("With no voice to read them out, the words were shown first.")
                    : QString()),
         {{QStringLiteral("%1/%2").arg(right).arg(all), tr("Right")},
          {QLocale().toString(standing.mastered), tr("Mastered")}},
         standing.toStudy.empty() ? QString() : next,
         sitting().rating() == 1 ? tr("Good try") : tr("Well done"),
         sitting().rating()},
        m_players.all().size() > 1);
    if (!isNews)
        return;
    m_ui->sheet->showMarked(sitting());
    m_ui->result->present(true);
    Q_EMIT sounded(Sound::Win);
    takeFocus();
    announce(this, m_ui->result->accessibleName());
}

} // namespace widgets

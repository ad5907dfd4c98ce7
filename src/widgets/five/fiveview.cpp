#include "widgets/five/fiveview.h"

#include "ui_fiveview.h"
#include "widgets/controls/announce.h"
#include "widgets/controls/clickguard.h"
#include "widgets/controls/form.h"
#include "widgets/controls/wording.h"
#include "widgets/five/fivewording.h"
#include "widgets/look/ink.h"
#include "widgets/look/shapes.h"
#include "widgets/look/theme.h"

namespace widgets {
namespace {

Picture categoryNote(const QString &name)
{
    return {"category " + name, {340, 68}, [name](Pencil &pencil) {
                pencil.at({}, 1, theme().isPlain() ? 0 : -1.2, [&] {
                    const QPainterPath slip = shapes::box(-160, -27, 320, 52, 3);
                    pencil.shadow(slip);
                    pencil.blot(slip, theme().note(3));
                    pencil.write({}, name, fitted(labelFont(28), name, 300), theme().ink);
                });
            }};
}

class FiveView : public ActivityView {
    Q_DECLARE_TR_FUNCTIONS(FiveView)

public:
    FiveView(play::FiveController &five, const DrawingChoice &drawing, QWidget *parent)
        : ActivityView(five, parent), m_five(five)
    {
        m_ui.setupUi(this);
        letEnterPressButtons(this);
        m_ui.status->setProminent();
        for (FitLabel *label : {m_ui.status, m_ui.clue})
            label->setMuted(false);
        m_ui.category->markAsTelling();
        m_ui.result->setAlone(tr("Copy result"));
        for (QWidget *part : std::initializer_list<QWidget *>{m_ui.today, m_ui.next})
            part->hide();
        const auto showDrawing = [this, drawing] { m_ui.guesser->setDrawing(drawing.get()); };
        drawing.onChange(this, showDrawing);
        showDrawing();
        connectControls();
    }

    void takeFocus() override
    {
        if (m_five.record() != nullptr && game().isOver())
            m_ui.result->takeFocus();
        else if (m_five.record() != nullptr && !game().isGuessing())
            m_ui.next->setFocus();
        else
            m_ui.keys->focusCurrent();
    }

    /// A key too many after a word must not cost a life on the next, so it only turns to that.
    void type(const QString &text) override
    {
        if (m_five.record() == nullptr || game().isOver())
            return;
        if (game().isGuessing())
            guess(text);
        else
            m_five.goOn();
    }

    void restart() override
    {
        if (m_five.record() == nullptr)
            return;
        if (m_five.record()->day != m_five.today() && m_five.record()->isUnderWay())
            askToConfirm(this, tr("Leave that day's words unfinished?"), m_ui.today->text(),
                         [this] { m_five.goToToday(); });
        else if (m_five.record()->day != m_five.today())
            m_five.goToToday();
        else if (game().isOver())
            m_five.playAnother();
        else
            m_ui.status->warn(tr("There is only one try a day."));
    }

    /// It may have lain open overnight.
    void setAttended(bool isAttended) override
    {
        if (isAttended)
            refresh();
    }

private:
    const hangman::Five &game() const { return m_five.record()->game; }

    void connectControls()
    {
        for (QPushButton *button : {m_ui.next, m_ui.showClue})
            ignoreRepeatedClick(button);
        ignoreDoubleClicks(m_ui.guess);
        onMove(m_ui.next, [this] { m_five.goOn(); });
        onMove(m_ui.today, [this] { restart(); });
        onMove(
            m_ui.showClue,
            [this] {
                m_five.buyClue();
                announce(this, m_ui.clue->text());
            },
            Qt::CTRL | Qt::Key_H);
        onMove(m_ui.guess, [this] { guess(m_ui.word->text()) ? m_ui.word->clear() : m_ui.word->selectAll(); });
        connect(m_ui.word, &QLineEdit::returnPressed, m_ui.guess, &QPushButton::click);
        connect(m_ui.keys, &LetterKeys::chosen, this, &FiveView::type);
        connect(m_ui.result, &ResultCard::playAgainChosen, this, &FiveView::restart);
        connect(m_ui.result, &ResultCard::reviewChosen, this, [this] {
            if (m_five.record() != nullptr)
                m_ui.result->copy(FiveWording::title() + " · " + Wording::language(game().deal().language),
                                  m_five.record()->day, FiveWording::toShare(game()));
        });
        connect(&m_five.feats(), &play::Feats::changed, this, &FiveView::refresh, Qt::QueuedConnection);
    }

    bool guess(const QString &typed)
    {
        const validation::Accepted accepted = m_five.guess(typed);
        if (!accepted)
            m_ui.status->warn(Wording::of(accepted.error()));
        else
            Q_EMIT sounded(game().isOver()                             ? (game().isWon() ? Sound::Win : Sound::Lose)
                           : game().round().moves().back().costsLife() ? Sound::Wrong
                                                                       : Sound::Right);
        return static_cast<bool>(accepted);
    }

    void showEvent(QShowEvent *) override
    {
        m_shownId.clear();
        refresh();
    }

    void refresh() override
    {
        if (!isVisible() || m_five.record() == nullptr)
            return;
        const play::FiveRecord &record = *m_five.record();
        const bool isNew = std::exchange(m_shownId, record.id) != record.id;
        const bool isNewWord = std::exchange(m_shownWords, game().rounds().size()) != game().rounds().size() || isNew;
        const bool hasTurned = std::exchange(m_wasGuessing, game().isGuessing()) != game().isGuessing();
        const bool isToday = record.day == m_five.today();
        // A button that is about to be hidden would hand the keyboard to the field.
        if (m_ui.showClue->hasFocus() && !game().mayBuyClue())
            m_ui.keys->focusCurrent();
        m_ui.title->setText(isToday ? FiveWording::title() : Wording::dayOf(record.day));
        m_ui.day->setText(QLocale().standaloneDayName(record.day.dayOfWeek()));
        m_ui.today->setVisible(!isToday && !game().isOver());
        m_ui.day->setVisible(m_ui.today->isHidden());
        m_ui.strip->display(game());
        m_ui.guesser->display({}, {game().deal().lives, game().livesLeft(), game().isWon()}, false, isNew);
        m_ui.par->setDetail(game().isOver() ? QString() : FiveWording::parOf(game()));
        showWord(isNewWord);
        m_ui.status->report(FiveWording::now(game()));
        showResult(isNew);
        if (isNew || hasTurned)
            takeFocus();
        if (isNewWord || hasTurned)
            m_ui.keys->hideCursor();
    }

    void showWord(bool isNew)
    {
        const words::Alphabet alphabet(game().deal().language);
        const bool isBeginner = m_five.player().isBeginner;
        const QString category = Wording::of(game().entry().category);
        m_ui.category->setPicture(categoryNote(category));
        m_ui.category->setAccessibleName(tr("Category: %1").arg(category));
        m_ui.category->setVisible(!game().isOver());
        m_ui.wordView->setLettering(alphabet, !isBeginner);
        m_ui.wordView->display(game().round().slots(),
                               game().isOver() ? alphabet.spell(game().entry().word) : words::Spelling(), isNew);
        m_ui.clue->setFont(readingFont(fontInfo().pixelSize()));
        m_ui.clue->setDetail(game().hasBoughtClue() || !game().isGuessing() ? game().entry().clue : QString());
        m_ui.showClue->setVisible(game().mayBuyClue());
        m_ui.next->setVisible(!game().isGuessing() && !game().isOver());
        m_ui.keys->display(game().round().observation(), alphabet, isBeginner);
        m_ui.keys->setVisible(!game().isOver());
        m_ui.guessRow->setVisible(!game().isOver());
        m_ui.guessRow->setEnabled(game().isGuessing());
        if (isNew)
            m_ui.word->clear();
    }

    void showResult(bool isNew)
    {
        if (!game().isOver())
            return m_ui.result->hide();
        m_ui.result->display(FiveWording::outcome(*m_five.record(), m_five.feats(), m_five.today()), true);
        if (!m_ui.result->isHidden())
            return;
        m_ui.result->present(!isNew);
        announce(this, m_ui.result->accessibleName());
    }

    Ui::FiveView m_ui{};
    play::FiveController &m_five;
    QString m_shownId;
    std::size_t m_shownWords = 0;
    bool m_wasGuessing = true;
};

} // namespace

ActivityView *makeFiveView(play::FiveController &five, const DrawingChoice &drawing, QWidget *parent)
{
    return new FiveView(five, drawing, parent);
}

} // namespace widgets

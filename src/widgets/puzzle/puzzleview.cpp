#include "widgets/puzzle/puzzleview.h"

#include "ui_puzzleview.h"
#include "widgets/controls/announce.h"
#include "widgets/controls/clickguard.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/form.h"
#include "widgets/print/gridsheets.h"
#include "widgets/print/printdialog.h"
#include "widgets/puzzle/puzzlewording.h"
#include "widgets/voyage/voyagemap.h"
#include "widgets/voyage/voyagewording.h"

namespace widgets {
namespace {

class PuzzleView : public ActivityView {
    Q_DECLARE_TR_FUNCTIONS(PuzzleView)
    using Worksheet = battleship::puzzle::Worksheet;

public:
    PuzzleView(play::PuzzleController &puzzle, QWidget *parent)
        : ActivityView(puzzle, parent), m_puzzle(puzzle), m_feats(puzzle.feats())
    {
        m_ui.setupUi(this);
        letEnterPressButtons(this);
        m_ui.board->follow(puzzle);
        m_ui.status->setMuted(false);
        m_ui.status->setProminent();
        m_ui.result->setAlone(tr("Copy result"));
        connectControls();
    }

    void takeFocus() override
    {
        if (m_puzzle.record() != nullptr && sheet().isSolved())
            m_ui.result->takeFocus();
        else
            m_ui.board->focusCurrent();
    }

    void setAttended(bool isAttended) override { m_puzzle.setAttended(isAttended); }

    void restart() override
    {
        if (m_puzzle.record() == nullptr)
            return;
        if (sheet().canUndo() && !sheet().isSolved())
            askToConfirm(this, tr("Rub out this puzzle and start afresh?"), tr("Start again"),
                         [this] { m_puzzle.startAnother(); });
        else
            m_puzzle.startAnother();
    }

private:
    const Worksheet &sheet() const { return m_puzzle.record()->sheet; }
    const play::PuzzleChoice &choice() const { return m_puzzle.record()->choice; }

    void connectControls()
    {
        onMove(m_ui.undo, [this] { m_puzzle.edit(&Worksheet::undo); }, QKeySequence::Undo);
        onMove(m_ui.redo, [this] { m_puzzle.edit(&Worksheet::redo); }, Qt::CTRL | Qt::Key_Y);
        onMove(m_ui.hint, [this] { m_puzzle.takeHint(); }, Qt::CTRL | Qt::Key_H);
        for (const auto &[button, act] : {std::pair(m_ui.suppose, &Worksheet::suppose),
                                          {m_ui.keep, &Worksheet::keep},
                                          {m_ui.rubOut, &Worksheet::rubOut}}) {
            ignoreRepeatedClick(button);
            onMove(button, [this, act = act] {
                m_ui.board->focusCurrent();
                m_puzzle.edit(act);
            });
        }
        connect(m_ui.result, &ResultCard::reviewChosen, this, [this] { copyResult(); });
        onMove(m_ui.print, [this] {
            const auto print = [size = choice().size, grade = choice().grade](Sheet &page, SheetChoice chosen) {
                // Four to a page, so that no two versions share one.
                printPuzzles(page, {size, grade, 4 * chosen.version}, chosen.isAnswers);
            };
            showPrinting(this, tr("Puzzles"), {{tr("Puzzles"), print, true}});
        });
        for (const auto &[button, months] : {std::pair(m_ui.earlier, -1), std::pair(m_ui.later, 1)})
            onMove(button, [this, months = months] {
                m_month = m_month.addMonths(months);
                showCalendar();
            });
        connect(m_ui.calendar, &DayCalendar::chosen, this,
                [this](QDate day) { m_puzzle.start(play::PuzzleChoice::ofDay(day)); });
        connect(m_ui.result, &ResultCard::playAgainChosen, this, [this] { restart(); });
    }

    void showEvent(QShowEvent *) override
    {
        m_shownId.clear();
        refresh();
    }

    void refresh() override
    {
        if (!isVisible() || m_puzzle.record() == nullptr)
            return;
        const bool isNew = std::exchange(m_shownId, m_puzzle.record()->id) != m_puzzle.record()->id;
        const bool isDaily = choice().day.isValid();
        const bool wasSolved = !m_ui.result->isHidden();
        m_month = isNew ? choice().day : m_month;
        m_ui.title->setText(choice().stage > 0                 ? VoyageWording::nameOf(choice().stage)
                            : !isDaily                         ? tr("Puzzle")
                            : choice().day == m_puzzle.today() ? tr("Today's puzzle")
                                                               : Wording::dayOf(choice().day));
        m_ui.kind->setText(PuzzleWording::kindOf(choice().size, choice().grade));
        m_ui.board->refresh();
        m_ui.work->setVisible(!sheet().isSolved());
        m_ui.days->setVisible(isDaily);
        m_ui.scenery->setVisible(!isDaily && !sheet().isSolved());
        m_ui.scenery->setPicture(choice().stage > 0 ? islandPicture(choice().stage) : Picture());
        if (isDaily)
            showCalendar();
        sheet().isSolved() ? showResult(!wasSolved) : showWork();
        if (isNew || wasSolved != sheet().isSolved())
            takeFocus();
    }

    void showWork()
    {
        std::vector<ShipLook> found;
        for (const battleship::Ship &ship : sheet().finished())
            found.push_back({ship.length, static_cast<int>(std::ranges::count(found, ship.length, &ShipLook::length))});
        m_wasLesson = m_puzzle.isLesson();
        m_ui.result->hide();
        m_ui.fleet->display(sheet().clues().lengths, found);
        m_ui.status->report(m_puzzle.hint() ? PuzzleWording::hint(sheet(), *m_puzzle.hint())
                                            : PuzzleWording::now(sheet()));
        const bool isSupposing = sheet().firm().has_value();
        m_ui.how->setDetail(
            isSupposing
                ? tr("What you mark now is in faint pencil, until you keep it or rub it out.")
                : (m_puzzle.isLesson() ? PuzzleWording::rules() + u' ' : QString())
                      + tr(
                          "Click once for a ship and twice for water, or drag. Click a number to fill the rest with water.")
                      + (choice().stage > 0 && m_wasLesson
                             ? u' ' + tr("“Do it” counts as a hint, and hints cost stars.")
                             : QString()));
        m_ui.goals->display(choice().stage, {false, m_puzzle.record()->hints});
        m_ui.suppose->setVisible(!isSupposing && choice().grade != battleship::puzzle::Grade::Easy);
        m_ui.keep->setVisible(isSupposing);
        m_ui.rubOut->setVisible(isSupposing);
        // A button that is disabled under the keyboard would lose it its place.
        for (const auto &[button, isEnabled] :
             {std::pair(m_ui.undo, sheet().canUndo()), std::pair(m_ui.redo, sheet().canRedo())}) {
            if (!isEnabled && button->hasFocus())
                m_ui.board->focusCurrent();
            button->setEnabled(isEnabled);
        }
        m_ui.hint->setText(!m_puzzle.hint()                    ? tr("Hint")
                           : m_wasLesson && choice().stage > 0 ? tr("Do it (1 hint)")
                                                               : tr("Do it"));
    }

    void showCalendar()
    {
        const QDate today = m_puzzle.today();
        const int run = m_feats.runOfDays(today);
        m_ui.month->setMessage({QLocale().standaloneMonthName(m_month.month()) + u' ' + QString::number(m_month.year()),
                                run > 0 ? "· " + tr("%n days in a row", nullptr, run) : QString()});
        m_ui.later->setEnabled(m_month.addDays(m_month.daysInMonth() - m_month.day()) < today);
        m_ui.calendar->display(m_month, choice().day, today, [this](QDate day) { return m_feats.hasSolved(day); });
    }

    QList<Figure> figures() const
    {
        QList<Figure> all;
        if (const std::optional<qint64> spent = m_puzzle.record()->spentMs) {
            const qint64 seconds = *spent / 1000;
            all << Figure{QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0')), tr("Time")};
        }
        return all << Figure{QString::number(m_puzzle.record()->hints), tr("Hints")};
    }

    void copyResult()
    {
        if (m_puzzle.record() == nullptr)
            return;
        QStringList parts{PuzzleWording::kindOf(choice().size, choice().grade)};
        for (const auto &[number, name] : figures())
            parts << Wording::labelled(name, number);
        m_ui.result->copy(tr("Today's puzzle"), choice().day, parts.join(u" · "));
    }

    void showResult(bool isNews)
    {
        const int hints = m_puzzle.record()->hints;
        Outcome outcome{Outcome::Kind::Won,
                        m_wasLesson ? tr("You solved your first puzzle.") : tr("You found the whole fleet."),
                        figures()};
        outcome.stamp = tr("Solved");
        if (choice().stage > 0)
            VoyageWording::addStars(outcome, choice().stage, {true, hints});
        m_ui.result->display(outcome, choice().day.isValid());
        if (!isNews)
            return;
        m_ui.result->present(true);
        Q_EMIT sounded(Sound::Win);
        announce(this, m_ui.result->accessibleName());
    }

    Ui::PuzzleView m_ui{};
    play::PuzzleController &m_puzzle;
    const play::Feats &m_feats;
    QString m_shownId;
    bool m_wasLesson = false;
    QDate m_month;
};

} // namespace

ActivityView *makePuzzleView(play::PuzzleController &puzzle, QWidget *parent)
{
    return new PuzzleView(puzzle, parent);
}

} // namespace widgets

#include "widgets/teacher/markspage.h"

#include "ui_markspage.h"
#include "validation/input.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/form.h"
#include "widgets/controls/wording.h"
#include "widgets/lists/listeditordialog.h"
#include "widgets/look/doodles.h"
#include "widgets/look/theme.h"
#include "widgets/spelling/wordprogressdialog.h"
#include "widgets/teacher/classdialog.h"
#include "widgets/teacher/guard.h"
#include "widgets/teacher/homeresultsdialog.h"
#include "widgets/teacher/papers.h"
#include "widgets/teacher/reportdialog.h"
#include "widgets/teacher/weekwording.h"

#include <QPainter>

namespace widgets {

MarksPage::MarksPage(const TeachersDesk &desk, const ClassView &view, QWidget *parent)
    : QWidget(parent), m_desk(desk), m_view(view), m_ui(setUpForm<Ui::MarksPage>(this))
{
    m_ui->note->hide();
    m_ui->marks->takeMark = std::bind_front(&MarksPage::takeMark, this);
    connectControls();
    showLegend();
}

MarksPage::~MarksPage() = default;

void MarksPage::connectControls()
{
    connect(m_ui->marks, &MarkTable::moved, this, &MarksPage::showPupil);
    connect(m_ui->marks, &MarkTable::pupilOpened, this, [this](const QString &id) {
        const QString listId =
            listOf(*m_ui->marks->currentLine(), m_view.markedWeek()).value_or(words::ListSummary()).id;
        showingWords([this, id, listId] {
            showWordProgress(m_desk.players, m_desk.lists, window(), Guard(), id, listId, true);
        });
    });
    onClick(m_ui->byWord, [this] { showingWords([this] { showReport(m_desk, m_view, this); }); });
    onClick(m_ui->exportMarks, [this] { printMarks(m_desk, m_view, this); });
    onClick(m_ui->reopen, [this] { reopen(); });
    onClick(m_ui->makeList, [this] { makeList(); });
    onClick(m_ui->fromHome, [this] { askForHomeResults(m_desk, this); });
    onClick(m_ui->settings, [this] { showClassSettings(m_desk, m_view.schoolClass.id, this); });
    connect(m_ui->close, &QPushButton::clicked, this, &MarksPage::done);
    onClick(m_ui->away, [this] {
        const classroom::MarkLine line = *m_ui->marks->currentLine();
        const classroom::Week week = m_ui->marks->currentWeek();
        const auto note = [this, line, week] {
            takeMark(line, week, line.marks.value(week).isAway ? QString() : QStringLiteral("-"));
            m_ui->marks->setFocus();
        };
        if (!line.marks.value(week).isScore())
            return note();
        askToConfirm(this, tr("%1 has the mark %2. Rub it out?").arg(line.name, WeekWording::of(line.marks[week])),
                     tr("Away"), note);
    });
}

void MarksPage::showingWords(const std::function<void()> &act)
{
    unlessTesting(m_desk.players.school(), m_view.schoolClass.id, true, this, act);
}

void MarksPage::showLegend()
{
    m_ui->legend->setDetail(tr(
        "Dots: days of practice. Marks: words right in the test, ringed if under half. For a test on paper, type each mark and Enter."));
}

void MarksPage::refresh()
{
    m_ui->marks->display(m_view);
    for (QWidget *part : std::initializer_list<QWidget *>{m_ui->legend, m_ui->byWord, m_ui->exportMarks, m_ui->reopen})
        part->setVisible(!m_view.groups.empty());
    for (QWidget *part : {m_ui->away, m_ui->fromHome})
        part->setVisible(!m_view.isFamily);
    showPupil();
    showLessons(m_lessons);
}

void MarksPage::showLessons(std::vector<classroom::Lesson> lessons)
{
    const int margin = fontMetrics().height() / 2;
    // In a small window the marks need the room.
    lessons.resize(
        std::min(lessons.size(), LessonsNote::mostLessons - (height() < fontMetrics().height() * 28 ? 1 : 0)));
    m_lessons = std::move(lessons);
    m_ui->lessons->display(m_view.tests.isEmpty() ? m_lessons : std::vector<classroom::Lesson>());
    m_ui->noteLayout->setContentsMargins(margin * 3 / 2, margin, margin * 3 / 2, margin * 3 / 2);
    m_ui->noteLayout->setSpacing(0);
    m_ui->note->setVisible(!m_lessons.empty() && m_view.tests.isEmpty());
    update();
}

void MarksPage::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_ui->note->isVisible())
        paintNote(painter, m_ui->note->geometry(), theme().note(3));
}

std::optional<words::ListSummary> MarksPage::listOf(const classroom::MarkLine &line, classroom::Week week) const
{
    const auto group = std::ranges::find(m_view.groups, line.column, &classroom::Group::column);
    const auto marked = m_desk.lists.summaryOf(line.marks.value(week).listId);
    return marked || group == m_view.groups.end() ? marked : m_view.cellAt(*group, week).list;
}

std::optional<classroom::Test> MarksPage::retakeOf(const classroom::MarkLine &line) const
{
    const auto test = std::ranges::find(m_view.tests, line.playerId, &classroom::Test::playerId);
    return test != m_view.tests.end() ? std::optional(*test) : std::nullopt;
}

void MarksPage::showPupil()
{
    const classroom::MarkLine *line = m_ui->marks->currentLine();
    const classroom::Week week = m_ui->marks->currentWeek();
    const bool isReopened = line != nullptr && retakeOf(*line);
    m_ui->away->setEnabled(line != nullptr);
    m_ui->away->setText(line != nullptr && line->marks.value(week).isAway ? tr("Not away") : tr("Away"));
    m_ui->reopen->setText(isReopened ? tr("Close this pupil's test") : tr("Test this pupil again"));
    m_ui->reopen->setEnabled(
        isReopened
        || (line != nullptr && (line->marks.contains(week) || line->testWordsWritten > 0) && listOf(*line, week)));
    for (QPushButton *button : {m_ui->away, m_ui->reopen})
        button->setAccessibleDescription(line != nullptr ? line->name : QString());
}

bool MarksPage::takeMark(const classroom::MarkLine &line, classroom::Week week, const QString &typed)
{
    constexpr int friday = 4;
    const words::ListSummary list = listOf(line, week).value_or(words::ListSummary());
    const auto score = validation::mark(
        typed,
        line.marks.value(week).isScore() ? line.marks[week].outOf : std::min(list.count, classroom::mostTestWords),
        WeekWording::away());
    if (!score && !typed.isEmpty()) {
        m_ui->legend->warn(Wording::labelled(line.name, Wording::of(score.error())));
        return false;
    }
    const spelling::Day day =
        week == m_view.thisWeek ? static_cast<spelling::Day>(m_desk.today().toJulianDay()) : week + friday;
    const classroom::Mark mark =
        score ? classroom::Mark{week, list.id, list.title, day, score->right, score->outOf, score->outOf == 0}
              : classroom::Mark{week};
    m_desk.book.edit([id = line.playerId, mark](storage::SchoolFiles &school) { school.setMark(id, mark); });
    showLegend();
    if (const classroom::Mark before = line.marks.value(week); before.isScore())
        m_ui->legend->report({tr("%1 had %2 before this change.").arg(line.name, WeekWording::of(before))});
    return true;
}

void MarksPage::reopen()
{
    const classroom::MarkLine line = *m_ui->marks->currentLine();
    const classroom::Week week = m_ui->marks->currentWeek();
    if (const auto retake = retakeOf(line)) {
        m_desk.book.edit([id = retake->id](storage::SchoolFiles &school) { school.close(id); });
        return showLegend();
    }
    const classroom::Test test{.id = {},
                               .classId = m_view.schoolClass.id,
                               .column = line.column,
                               .week = week,
                               .listId = listOf(line, week)->id,
                               .playerId = line.playerId};
    m_desk.book.edit([test](storage::SchoolFiles &school) { school.open(test); });
    m_ui->legend->report(
        {tr("The test now waits for %1.").arg(line.name),
         tr("It starts afresh. Until it is done, any old mark stands and the words are hidden from the class.")});
}

void MarksPage::makeList()
{
    constexpr std::size_t wordsOfALesson = 5;
    auto list = std::make_shared<words::WordList>(*newList(m_lessons.front().list.language));
    list->title = tr("Once more, %1").arg(WeekWording::dateOf(m_view.markedWeek()));
    for (const classroom::Lesson &lesson : m_lessons)
        for (std::size_t taken = 0; const words::Entry &entry : lesson.list.entries)
            if (std::ranges::count(list->entries, entry.word, &words::Entry::word) == 0 && taken++ < wordsOfALesson)
                list->entries.push_back(entry);
    editWordList(m_desk.lists, this, list, {}, {ListPurpose::Keep},
                 [this](const std::vector<words::SharedList> &saved, ListUse) {
                     m_ui->legend->report(
                         {tr("“%1” is saved.").arg(saved.front()->title), tr("To set it, choose a week in the plan.")});
                 });
}

} // namespace widgets

#include "widgets/teacher/teacherpage.h"

#include "widgets/teacher/markspage.h"
#include "widgets/teacher/plandialog.h"
#include "widgets/teacher/planpage.h"
#include "widgets/teacher/registerdialog.h"

#include <QHBoxLayout>

namespace widgets {

TeacherPage::TeacherPage(const TeachersDesk &desk, const UseList &play, QWidget *parent)
    : Leaf(parent), m_desk(desk), m_plan(new PlanPage(m_desk, m_view, play, this)),
      m_marks(new MarksPage(m_desk, m_view, this))
{
    auto *pages = new QHBoxLayout(this);
    pages->addWidget(m_plan, 1);
    pages->addWidget(m_marks, 1);
    connect(m_marks, &MarksPage::done, this, &Leaf::left);
    connect(m_plan, &PlanPage::cellChosen, this, [this](classroom::Week week, int group) {
        std::tie(m_view.week, m_view.groupIndex) = std::pair(week, group);
        refresh();
    });
    connect(m_plan, &PlanPage::classChosen, this, [this](const QString &id) {
        m_putAwayId = m_desk.players.school().classes.value(id).isPutAway ? std::optional(id) : std::nullopt;
        m_putAwayId ? refresh() : m_desk.players.showClass(id);
    });
    connect(&desk.players, &storage::PlayerDirectory::changed, this, &TeacherPage::refresh);
    connect(&desk.players, &storage::PlayerDirectory::schoolChanged, this, &TeacherPage::refresh);
    // Which lists pupils may see follows from the plan.
    connect(&desk.players, &storage::PlayerDirectory::schoolChanged, this, [this] { m_desk.lists.refresh(); });
    connect(&desk.lists, &storage::ListLibrary::changed, this, &TeacherPage::refresh);
    connect(&desk.lists, &storage::ListLibrary::edited, this, &TeacherPage::refresh);
    connect(&desk.book, &storage::ClassBook::changed, this, &TeacherPage::fetch);
    connect(&desk.store, &storage::Store::faultChanged, this, &TeacherPage::refresh);
    refresh();
    desk.lists.refresh();
    desk.players.refresh();
}

void TeacherPage::takeFocus()
{
    m_plan->takeFocus();
}

void TeacherPage::take(const ListSource &source)
{
    m_view.groups.empty() ? showRegister(m_desk.players, this, source, {})
                          : planPasted(m_desk, m_view, m_view.group(), this, source, [] {});
}

void TeacherPage::changeEvent(QEvent *event)
{
    // It may have lain open overnight.
    if ((event->type() == QEvent::ActivationChange && isActiveWindow()) || event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &TeacherPage::refresh, Qt::QueuedConnection);
}

void TeacherPage::refresh()
{
    const std::vector<classroom::SchoolClass> classes = m_desk.players.classes();
    const bool areAllPutAway = !classes.empty() && classes.front().isPutAway;
    m_view.read(m_desk, m_putAwayId.value_or(areAllPutAway ? classes.front().id : m_desk.players.shownClass().id));
    m_plan->refresh();
    m_marks->refresh();
    fetch();
}

/// One reading at a time, however often things change meanwhile. The lessons take longer, and so follow the marks.
void TeacherPage::fetch()
{
    m_isStale = std::exchange(m_isFetching, true);
    if (m_isStale)
        return;
    const classroom::Week week = m_view.markedWeek();
    m_desk.book.fetchMarks(m_view.groups, week, week)
        .then(this, [this, week, classId = m_view.schoolClass.id](const classroom::MarkBook &book) {
            m_isFetching = false;
            if (classId == m_view.schoolClass.id)
                std::tie(m_view.book, m_view.bookWeek) = std::tie(book, week);
            m_plan->refresh();
            m_marks->refresh();
            if (m_isStale)
                return fetch();
            m_desk.book.fetchLessons(m_view.groups, week)
                .then(this, [this](const std::vector<classroom::Lesson> &lessons) { m_marks->showLessons(lessons); });
        });
}

} // namespace widgets

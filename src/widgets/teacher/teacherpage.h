#pragma once

#include "widgets/lists/listeditordialog.h"
#include "widgets/teacher/classview.h"
#include "widgets/window/leaf.h"

namespace widgets {

class MarksPage;
class PlanPage;

/// The spread for a parent or teacher: the plan, and the mark book. Turn to it only through the Guard.
class TeacherPage : public Leaf {
    Q_OBJECT

public:
    /// `play` is called with a list that is to be played.
    TeacherPage(const TeachersDesk &desk, const UseList &play, QWidget *parent);

    Book::Paper paper() const override { return Book::Paper::Ruled; }
    void takeFocus() override;
    /// What was pasted or dropped: words for the chosen cell, or the register while there is no pupil.
    void take(const ListSource &source);

private:
    void changeEvent(QEvent *event) override;
    void refresh();
    void fetch();

    TeachersDesk m_desk;
    ClassView m_view{m_desk};
    std::optional<QString> m_putAwayId; ///< A class that is looked at, but that no pupil is shown.
    PlanPage *m_plan;
    MarksPage *m_marks;
    bool m_isFetching = false;
    bool m_isStale = false;
};

} // namespace widgets

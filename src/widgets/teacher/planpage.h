#pragma once

#include "widgets/lists/listeditordialog.h"
#include "widgets/teacher/classview.h"

#include <QWidget>

namespace Ui {
class PlanPage;
}

namespace widgets {

/// The left-hand page of the teacher's spread.
class PlanPage : public QWidget {
    Q_OBJECT

public:
    PlanPage(const TeachersDesk &desk, const ClassView &view, UseList play, QWidget *parent);
    ~PlanPage() override;

    void refresh();
    void takeFocus();

Q_SIGNALS:
    void cellChosen(classroom::Week week, int group);
    void classChosen(const QString &classId);

private:
    void connectControls();
    void showCell();
    void showWords(const ClassView::Cell &cell);
    void pressMain();
    void change();
    void closeTests(const QList<classroom::Test> &tests);
    void showingWords(const std::function<void()> &act);
    bool canMoveWeeks() const;

    const TeachersDesk &m_desk;
    const ClassView &m_view;
    UseList m_play;
    std::unique_ptr<Ui::PlanPage> m_ui;
    int m_wordsAsked = 0;
};

} // namespace widgets

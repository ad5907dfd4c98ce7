#pragma once

#include "classroom/lessons.h"
#include "widgets/teacher/classview.h"

#include <QWidget>

namespace Ui {
class MarksPage;
}

namespace widgets {

/// The right-hand page of the teacher's spread.
class MarksPage : public QWidget {
    Q_OBJECT

public:
    MarksPage(const TeachersDesk &desk, const ClassView &view, QWidget *parent);
    ~MarksPage() override;

    void refresh();
    void showLessons(std::vector<classroom::Lesson> lessons);

Q_SIGNALS:
    void done();

private:
    void paintEvent(QPaintEvent *event) override;
    void connectControls();
    void showPupil();
    void showLegend();
    std::optional<words::ListSummary> listOf(const classroom::MarkLine &line, classroom::Week week) const;
    std::optional<classroom::Test> retakeOf(const classroom::MarkLine &line) const;
    bool takeMark(const classroom::MarkLine &line, classroom::Week week, const QString &typed);
    void reopen();
    void makeList();
    void showingWords(const std::function<void()> &act);

    const TeachersDesk &m_desk;
    const ClassView &m_view;
    std::unique_ptr<Ui::MarksPage> m_ui;
    std::vector<classroom::Lesson> m_lessons;
};

} // namespace widgets

#include "widgets/teacher/lessonsnote.h"

#include "widgets/look/ink.h"
#include "widgets/look/theme.h"
#include "widgets/spelling/spellingwording.h"

#include <QPainter>

namespace widgets {

void LessonsNote::display(const std::vector<classroom::Lesson> &lessons)
{
    QStringList spoken;
    m_lines.clear();
    for (const classroom::Lesson &lesson : lessons) {
        const QString kind = SpellingWording::of(lesson.kind);
        m_lines << QStringList{kind.left(1).toUpper() + kind.mid(1), lesson.written.mid(0, 2).join(u", "),
                               tr("%n pupils", nullptr, lesson.pupils)};
        spoken << m_lines.back().join(u", ");
    }
    setTextFormat(Qt::PlainText);
    setText(spoken.join(u". "));
    updateGeometry();
}

void LessonsNote::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double pitch = fontMetrics().height() * 1.25;
    for (double top = 0; const QStringList &line : std::as_const(m_lines)) {
        const auto part = [&](double from, double to) {
            return QRectF(width() * from, top, width() * (to - from), pitch);
        };
        drawFittedText(painter, part(0, 0.36), Qt::AlignLeft, line[0], font(), theme().lead);
        drawFittedText(painter, part(0.38, 0.8), Qt::AlignLeft, line[1], readingFont(fontInfo().pixelSize()),
                       theme().ink);
        drawFittedText(painter, part(0.81, 1), Qt::AlignRight, line[2], labelFont(fontInfo().pixelSize() * 0.85),
                       theme().lead);
        top += pitch;
    }
}

} // namespace widgets

#include "widgets/puzzle/daycalendar.h"

#include "widgets/look/icons.h"
#include "widgets/look/ink.h"

#include <QAbstractButton>
#include <QLocale>
#include <QMouseEvent>

namespace widgets {

DayCalendar::DayCalendar(QWidget *parent) : ButtonGrid(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(this, &ButtonGrid::pressed, this, [this](int index) {
        if (m_first.addDays(index) <= m_today)
            Q_EMIT chosen(m_first.addDays(index));
    });
}

void DayCalendar::display(QDate month, QDate shown, QDate today, const std::function<bool(QDate)> &isSolved)
{
    // Weeks start on Monday here, as the puzzles get harder from then on.
    const QDate first(month.year(), month.month(), 1);
    m_first = first.addDays(1 - first.dayOfWeek());
    m_today = today;
    setCount(static_cast<int>(m_first.daysTo(first)) + first.daysInMonth());
    if (const qint64 index = m_first.daysTo(shown);
        std::exchange(m_shown, shown) != shown && index >= 0 && index < count())
        setCurrentIndex(static_cast<int>(index));
    m_solved.clear();
    for (int index = 0; index < count(); ++index) {
        const QDate day = m_first.addDays(index);
        m_solved.push_back(isSolved(day));
        button(index)->setAccessibleName(QLocale().toString(day) + ", "
                                         + (m_solved.back() ? tr("solved")
                                            : day > today   ? tr("still to come")
                                                            : tr("not solved")));
    }
    placeButtons();
    update();
}

QRectF DayCalendar::placeAt(int slot) const
{
    const int rows = (count() + 6) / 7 + 1;
    const int row = slot / 7;
    const QSizeF size(width() / 7.0, static_cast<double>(height()) / rows);
    return {{size.width() * (slot % 7), size.height() * row}, size};
}

QRectF DayCalendar::boxOf(int index) const
{
    return placeAt(index + 7);
}

void DayCalendar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QFont type = labelFont(std::min(placeAt(0).height() * 0.7, fontMetrics().height() * 0.9));
    for (int day = 0; day < 7; ++day)
        drawFittedText(painter, placeAt(day), Qt::AlignCenter, QLocale().dayName(day + 1, QLocale::ShortFormat), type,
                       theme().muted);
    for (int index = 0; index < count(); ++index) {
        const QDate day = m_first.addDays(index);
        const QRectF box = boxOf(index);
        const bool isFocused = showsFocus() && index == currentIndex();
        const bool isOpenThisMonth = day <= m_today && day.month() == m_first.addDays(count() - 1).month();
        if (isOpenThisMonth || isFocused || day == m_shown)
            drawCard(painter, box.adjusted(1, 1, -1, -1), 5,
                     day == m_shown || index == hoveredIndex() ? theme().highlight : theme().card,
                     QPen(isFocused        ? theme().accent
                          : day == m_shown ? theme().lead
                                           : theme().border,
                          isFocused        ? 3
                          : day == m_shown ? 2
                                           : 1));
        drawFittedText(painter, m_solved[index] ? box.adjusted(0, 0, -box.width() * 0.4, 0) : box, Qt::AlignCenter,
                       QString::number(day.day()), type, isOpenThisMonth ? theme().lead : theme().muted);
        if (m_solved[index])
            paintPicture(painter, box.adjusted(box.width() * 0.48, 2, -3, -2), starPicture(true));
    }
}

void DayCalendar::mousePressEvent(QMouseEvent *event)
{
    ButtonGrid::mousePressEvent(event);
    if (const int index = indexAt(event->position()); index >= 0 && event->button() == Qt::LeftButton)
        Q_EMIT pressed(index);
}

} // namespace widgets

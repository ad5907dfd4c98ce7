#include "widgets/today/weekstrip.h"

#include "widgets/look/doodles.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"

namespace widgets {

void WeekStrip::display(QDate today, const QSet<spelling::Day> &practised)
{
    QStringList done;
    m_today = today.dayOfWeek() - 1;
    for (int day = 0; day < std::ssize(m_isDone); ++day) {
        m_isDone.at(day) = practised.contains(static_cast<spelling::Day>(today.toJulianDay()) - m_today + day);
        if (m_isDone.at(day))
            done << QLocale().dayName(day + 1);
    }
    setText(done.isEmpty() ? tr("A new week") : tr("Practised this week: %1").arg(done.join(u", ")));
    update();
}

void WeekStrip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double line = fontMetrics().height();
    const double pitch = static_cast<double>(width()) / static_cast<double>(m_isDone.size());
    for (int day = 0; const bool isDone : m_isDone) {
        const bool isToday = day == m_today;
        paintPicture(painter, {pitch * day, 0, pitch, height() - line},
                     {QStringLiteral("day %1 %2").arg(isDone).arg(isToday), {66, 60}, [=](Pencil &pencil) {
                          pencil.shape(shapes::circle(0, 0, 26), isDone ? crayons().green : QColor(), isToday ? 4 : 2,
                                       isToday ? theme().ink : theme().lead);
                          if (isDone)
                              pencil.at({}, 1.3, 0, [&] { drawTick(pencil, theme().lead); });
                          else if (isToday)
                              pencil.at({}, 36 / pencilPicture().size.height(), 0,
                                        [&] { pencilPicture().sketch(pencil); });
                      }});
        drawFittedText(painter, {pitch * day, height() - line, pitch, line}, Qt::AlignHCenter,
                       QLocale().dayName(day + 1, QLocale::ShortFormat), labelFont(fontInfo().pixelSize() * 0.9),
                       theme().lead);
        ++day;
    }
}

} // namespace widgets

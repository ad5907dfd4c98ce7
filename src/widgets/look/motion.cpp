#include "widgets/look/motion.h"

#include <QWidget>

namespace widgets {

Motion::Motion(QWidget *widget, int durationMs) : m_widget(widget), m_animation(widget)
{
    m_animation.setDuration(durationMs);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    QObject::connect(&m_animation, &QVariantAnimation::valueChanged, widget, [this] { m_widget->update(m_area); });
}

void Motion::start(const QRect &area)
{
    finish();
    // Not its present size, as it may grow meanwhile.
    m_area = area.isNull() ? QRect(0, 0, QWIDGETSIZE_MAX, QWIDGETSIZE_MAX) : area;
    if (s_isEnabled && m_widget->isVisible())
        m_animation.start();
}

void Motion::finish()
{
    m_animation.stop();
    m_widget->update(m_area);
}

double Motion::progress() const
{
    return m_animation.state() == QAbstractAnimation::Running ? m_animation.currentValue().toDouble() : 1;
}

} // namespace widgets

#pragma once

#include <QRect>
#include <QVariantAnimation>

namespace widgets {

/// One short animation of a widget, as a number from 0 to 1 that its painting reads. At rest it is 1 and has no timer.
class Motion {
public:
    Motion(QWidget *widget, int durationMs);

    static void setEnabled(bool isEnabled) { s_isEnabled = isEnabled; }
    static bool isEnabled() { return s_isEnabled; }
    /// Repaints the area, or else the whole widget, on every frame.
    void start(const QRect &area = {});
    void finish();
    double progress() const;
    void setDuration(int durationMs) { m_animation.setDuration(durationMs); }

private:
    static inline bool s_isEnabled = true;
    QWidget *m_widget;
    QRect m_area;
    QVariantAnimation m_animation;
};

} // namespace widgets

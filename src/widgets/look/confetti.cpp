#include "widgets/look/confetti.h"

#include "core/random.h"
#include "widgets/look/ink.h"
#include "widgets/look/theme.h"

#include <array>

namespace widgets {

Confetti::Confetti(QWidget *page) : QWidget(page)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(0, 0);
}

void Confetti::burstOver(const QWidget *part)
{
    setGeometry({part->mapTo(parentWidget(), QPoint()), part->size()});
    raise();
    m_motion.start();
}

void Confetti::paintEvent(QPaintEvent *)
{
    constexpr int pieces = 70;
    const double time = m_motion.progress();
    if (time >= 1)
        return;
    const std::array<QColor, 5> colours{theme().accent, QColor(0xecbb55), QColor(0x4fae6d), QColor(0x5b8fe0),
                                        QColor(0xc873c9)};
    const double size = std::min(width(), height()) / 45.0;
    QPainter painter(this);
    core::Random random(1);
    for (int piece = 0; piece < pieces; ++piece) {
        const SmoothPainting smooth(painter);
        const double sideways = random.unit() - 0.5;
        const double upwards = 1.5 + random.unit() * 1.5;
        painter.translate(width() * (0.5 + sideways * std::sqrt(time)),
                          height() * (0.9 - upwards * time + 2.6 * time * time));
        painter.rotate(900 * time * sideways + 360 * random.unit());
        painter.fillRect(QRectF(-size / 2, -size / 4, size, size / 2),
                         faded(random.pick(colours), 1 - phase(time, 0.7, 1)));
    }
}

} // namespace widgets

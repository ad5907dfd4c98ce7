#include "widgets/controls/fitlabel.h"

#include "widgets/controls/announce.h"
#include "widgets/look/ink.h"
#include "widgets/look/theme.h"

#include <QTextLayout>

namespace widgets {

FitLabel::FitLabel(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void FitLabel::setMessage(const Message &message)
{
    if (std::exchange(m_message, message) == message)
        return;
    setText(message.joined());
    update();
}

void FitLabel::report(const Message &message)
{
    if (message == m_message)
        return;
    setMessage(message);
    announce(this, text());
}

void FitLabel::warn(const QString &text)
{
    setMessage({text, {}, true});
    announce(this, text);
}

QSize FitLabel::sizeHint() const
{
    return {fontMetrics().height() * 4, fontMetrics().height() * m_lines + 2};
}

double FitLabel::layOut(QTextLayout &layout) const
{
    constexpr int smallestPixels = 9;
    QTextOption option(alignment() & Qt::AlignHorizontal_Mask);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    // Or a line that starts with a Hebrew or Arabic name would run backwards.
    option.setTextDirection(Qt::LeftToRight);
    layout.setText(text());
    layout.setTextOption(option);
    for (int pixels = fontInfo().pixelSize();; --pixels) {
        QTextCharFormat headline;
        headline.setFontWeight(QFont::Bold);
        headline.setForeground(m_message.isWarning ? theme().accent : theme().ink);
        layout.setFont(sizedFont(font(), pixels));
        layout.setFormats({{0, static_cast<int>(m_message.headline.size()), headline}});
        double used = 0;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid() && used <= height(); line = layout.createLine()) {
            line.setLineWidth(width());
            line.setPosition({0, used});
            used += line.height();
        }
        layout.endLayout();
        if (used <= height() || pixels <= smallestPixels)
            return used;
    }
}

bool FitLabel::isCutOff() const
{
    QTextLayout layout;
    return layOut(layout) > height();
}

void FitLabel::paintEvent(QPaintEvent *)
{
    QTextLayout layout;
    const double used = layOut(layout);
    QPainter painter(this);
    painter.setPen(m_isMuted ? theme().muted : theme().ink);
    layout.draw(&painter, {0, std::max(0.0, (height() - used) / 2)});
}

} // namespace widgets

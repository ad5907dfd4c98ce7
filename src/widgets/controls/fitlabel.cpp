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
    QString shown = text();
    const int headlineLength = static_cast<int>(m_message.headline.size());
    if (m_isProminent && headlineLength > 0 && headlineLength < shown.size())
        shown[headlineLength] = QChar::LineSeparator;
    layout.setText(shown);
    layout.setTextOption(option);
    for (int pixels = fontInfo().pixelSize();; --pixels) {
        QTextCharFormat headline;
        QFont type = font();
        type.setPixelSize(pixels);
        layout.setFont(type);
        type.setPixelSize(qRound(pixels * (m_isProminent ? 1.2 : 1)));
        headline.setFont(type);
        headline.setForeground(m_message.isWarning ? theme().accent : m_isProminent ? theme().lead : theme().ink);
        layout.setFormats({{0, headlineLength, headline}});
        double used = 0;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid() && used <= height(); line = layout.createLine()) {
            const int inset = m_isProminent ? pixels / 3 : 0;
            line.setLineWidth(width() - 2 * inset);
            line.setPosition(QPointF(inset, used));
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
    const QPointF origin(0, std::max(0.0, (height() - used) / 2));
    for (int index = 0; m_isProminent && !m_message.isWarning && index < layout.lineCount(); ++index)
        if (const QTextLine line = layout.lineAt(index); line.textStart() < m_message.headline.size())
            drawCard(painter, line.naturalTextRect().translated(origin).adjusted(-line.x(), 0, line.x(), 0), 4,
                     theme().highlight, Qt::NoPen);
    painter.setPen(m_isMuted ? theme().muted : theme().lead);
    layout.draw(&painter, origin);
}

} // namespace widgets

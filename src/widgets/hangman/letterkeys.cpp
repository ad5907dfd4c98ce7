#include "widgets/hangman/letterkeys.h"

#include "core/count.h"
#include "widgets/look/ink.h"
#include "widgets/look/theme.h"

#include <QMouseEvent>

namespace widgets {
namespace {

int divideRoundingUp(int total, int parts)
{
    return std::max(1, (total + parts - 1) / parts);
}

} // namespace

LetterKeys::LetterKeys(QWidget *parent) : ButtonGrid(parent)
{
    setAttribute(Qt::WA_InputMethodEnabled);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    connect(this, &ButtonGrid::pressed, this, [this](int index) { Q_EMIT chosen(QString(m_keys.at(index).label)); });
}

void LetterKeys::setKeys(std::vector<Key> keys)
{
    m_keys = std::move(keys);
    if (count() != core::countOf(m_keys)) {
        setCount(core::countOf(m_keys));
        placeButtons();
        update();
    }
    for (int index = 0; index < count(); ++index) {
        const auto &[label, state] = m_keys[index];
        const QString name = state == State::Untried ? label
                             : state == State::Right ? tr("%1, in the word").arg(label)
                                                     : tr("%1, not in the word").arg(label);
        if (name != button(index)->accessibleName()) {
            button(index)->setAccessibleName(name);
            updateButton(index);
        }
    }
}

double LetterKeys::keySize(int rows) const
{
    return std::min(static_cast<double>(width()) / divideRoundingUp(count(), rows),
                    static_cast<double>(height()) / rows);
}

int LetterKeys::columns() const
{
    int rows = 2;
    while (keySize(rows + 1) > keySize(rows))
        ++rows;
    return divideRoundingUp(count(), rows);
}

QRectF LetterKeys::boxOf(int index) const
{
    const int perRow = columns();
    const int rows = divideRoundingUp(count(), perRow);
    const int row = index / perRow;
    const double tall = keySize(rows);
    const double wide = std::min(tall * 1.12, static_cast<double>(width()) / perRow);
    const int inRow = std::min(perRow, count() - row * perRow);
    return {(width() - wide * inRow) / 2 + wide * (index % perRow), (height() - tall * rows) / 2 + tall * row, wide,
            tall};
}

void LetterKeys::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const SmoothPainting smooth(painter);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    for (int index = 0; index < count(); ++index)
        if (event->region().intersects(button(index)->geometry()))
            paintKey(painter, index);
}

void LetterKeys::paintKey(QPainter &painter, int index) const
{
    const auto &[label, state] = m_keys[index];
    const double size = boxOf(index).height();
    const QRectF box = boxOf(index).adjusted(size * 0.055, size * 0.055, -size * 0.055, -size * 0.055);
    const QColor untried = blend(theme().key, theme().ink, index == hoveredIndex() ? 0.12 : 0);
    const QColor fill = state == State::Untried ? untried : state == State::Right ? theme().rightKey : theme().window;
    const bool isFocused = showsFocus() && index == currentIndex();
    drawCard(painter, box, size * 0.15, fill,
             isFocused ? QPen(theme().accent, std::max(3.0, size * 0.06))
                       : QPen(theme().border, state == State::Wrong ? 1 : 1.5));
    painter.setFont(sizedFont(font(), size * 0.38, state != State::Wrong));
    painter.setPen(state == State::Wrong ? theme().muted : theme().ink);
    painter.drawText(box, Qt::AlignCenter, label);
    if (state == State::Right)
        drawTick(painter, box.topRight() + QPointF(-0.19, 0.19) * size, size * 0.085, theme().rightInk);
    else if (state == State::Wrong)
        painter.strokePath(
            handLine(box.center() + QPointF(-0.26, 0.26) * size, box.center() + QPointF(0.26, -0.26) * size),
            inkPen(theme().accent, size * 0.04));
}

void LetterKeys::mousePressEvent(QMouseEvent *event)
{
    ButtonGrid::mousePressEvent(event);
    if (const int index = indexAt(event->position()); index >= 0 && event->button() == Qt::LeftButton)
        Q_EMIT pressed(index);
}

void LetterKeys::inputMethodEvent(QInputMethodEvent *event)
{
    if (!event->commitString().isEmpty())
        Q_EMIT chosen(event->commitString());
}

} // namespace widgets

#include "widgets/hangman/letterkeys.h"

#include "core/count.h"
#include "widgets/look/doodles.h"
#include "widgets/look/ink.h"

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
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(this, &ButtonGrid::pressed, this, [this](int index) { Q_EMIT chosen(QString(m_keys.at(index).text)); });
}

void LetterKeys::setKeys(std::vector<Key> keys)
{
    for (std::size_t index = 0; keys.size() == m_keys.size() && index < keys.size(); ++index)
        if (m_keys[index].state == State::Untried && keys[index].state != State::Untried
            && static_cast<int>(index) != currentIndex())
            hideCursor();
    if (!std::ranges::equal(m_keys, keys, [](const Key &one, const Key &other) {
            return one.text == other.text && one.isMarked == other.isMarked;
        }))
        update();
    m_keys = std::move(keys);
    if (count() != core::countOf(m_keys)) {
        setCount(core::countOf(m_keys));
        placeButtons();
        update();
    }
    for (int index = 0; index < count(); ++index) {
        const QString &label = m_keys[index].name;
        const State state = m_keys[index].state;
        const QString name = state == State::Untried ? label
                             : state == State::Right ? tr("%1, in the word").arg(label)
                                                     : tr("%1, not in the word").arg(label);
        if (name != button(index)->accessibleName()) {
            button(index)->setAccessibleName(name);
            updateButton(index);
        }
    }
}

void LetterKeys::display(const hangman::Observation &seen, const words::Alphabet &alphabet, bool isBeginner)
{
    std::vector<Key> keys;
    for (const words::Letter letter : seen.keyboard) {
        const State state = words::contains(seen.pattern, letter) ? State::Right
                            : seen.hasTried(letter)               ? State::Wrong
                                                                  : State::Untried;
        const QString capital = alphabet.label(letter);
        keys.push_back(
            {capital, isBeginner ? words::toText({letter}) : capital, state, isBeginner && words::isVowel(letter)});
    }
    setKeys(std::move(keys));
}

double LetterKeys::keySize(int rows) const
{
    return std::min({static_cast<double>(width()) / divideRoundingUp(count(), rows),
                     static_cast<double>(height()) / rows, fontMetrics().height() * 4.2});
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
    const double wide = std::min(tall * 1.2, static_cast<double>(width()) / perRow);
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
    const auto &[name, label, state, isMarked, picture] = m_keys[index];
    const double size = boxOf(index).height();
    const QRect box = boxOf(index).adjusted(size * 0.04, size * 0.04, -size * 0.04, -size * 0.04).toRect();
    const QColor untried = index == hoveredIndex() ? theme().highlight : isMarked ? theme().note(3) : theme().card;
    const QColor fill = label.isEmpty()           ? QColor(Qt::transparent)
                        : state == State::Untried ? untried
                        : state == State::Right   ? theme().rightKey
                                                  : theme().paper;
    const bool isFocused = showsFocus() && index == currentIndex();
    const QColor outline = isFocused                                  ? theme().accent
                           : state == State::Wrong || label.isEmpty() ? theme().border
                                                                      : theme().lead;
    paintPanel(painter, box, fill, outline, size * (isFocused ? 0.075 : 0.03), label);
    if (picture.sketch)
        return paintPicture(painter, QRectF(box).adjusted(size * 0.14, size * 0.14, -size * 0.14, -size * 0.14),
                            picture);
    // A vowel is told by more than its colour.
    if (isMarked && state == State::Untried)
        drawDot(painter, {box.left() + size * 0.17, box.top() + size * 0.17}, size * 0.05, theme().ink);
    painter.setFont(fitted(readingFont(size * (label.isLower() ? 0.58 : 0.5)), label, box.width() * 0.9));
    painter.setPen(state == State::Wrong ? theme().muted : theme().lead);
    painter.drawText(box, Qt::AlignCenter, label);
    if (state == State::Right)
        paintPicture(painter, {box.right() - size * 0.34, box.top() + size * 0.07, size * 0.28, size * 0.28},
                     tickPicture());
    else if (state == State::Wrong)
        paintPicture(painter, box, {QStringLiteral("struck ") + label, {60, 60}, [](Pencil &pencil) {
                                        pencil.line({-19, pencil.between(14, 21)}, {19, -pencil.between(14, 21)},
                                                    theme().accent, 2.8);
                                    }});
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

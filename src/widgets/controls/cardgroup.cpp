#include "widgets/controls/cardgroup.h"

#include "widgets/look/doodles.h"
#include "widgets/look/ink.h"

#include <QEvent>

namespace widgets {

template <typename Button> void Pictured<Button>::setWords(const QString &title, const QString &detail)
{
    this->setAccessibleName(title);
    this->setAccessibleDescription(detail);
    this->update();
}

template <typename Button> void Pictured<Button>::setPicture(Picture picture)
{
    m_picture = std::move(picture);
    this->update();
}

template <typename Button> void Pictured<Button>::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setOpacity(this->isEnabled() ? 1 : 0.3);
    const double line = this->fontMetrics().height();
    const bool isFocused = this->hasFocus() && this->window()->testAttribute(Qt::WA_KeyboardFocusChange);
    const QRectF card = QRectF(this->rect()).adjusted(4, 4, -5, -6);
    const QString key = QStringLiteral("card %1 %2 %3 %4")
                            .arg(this->objectName())
                            .arg(this->isChecked() + 2 * m_isMarked)
                            .arg(isFocused)
                            .arg(this->underMouse());
    paintSketch(painter, this->rect(), key, [&](Pencil &pencil) {
        const double tilt =
            theme().isPlain() ? 0 : (static_cast<double>(this->objectName().size() % 3) - 1) * 130 / card.width();
        pencil.at(card.center(), 1, tilt, [&] {
            const QPainterPath outline = shapes::box(card.translated(-card.center()), line * 0.3);
            pencil.shadow(outline);
            pencil.blot(outline, blend(theme().card, theme().highlight,
                                       this->isChecked() || m_isMarked ? 0.55
                                       : this->underMouse()            ? 0.2
                                                                       : 0));
            if (this->isChecked() || isFocused)
                pencil.stroke(outline, isFocused ? theme().accent : theme().rightInk, isFocused ? 4.5 : 3);
            else if (theme().isDark())
                pencil.stroke(outline, theme().border, 1.6);
        });
    });
    const QString detail = this->accessibleDescription();
    const double wrappedPixels = std::min(line * 0.82, card.width() / 7.2);
    const double title = m_isWrapping ? wrappedPixels * 2.5 : std::min(line * 1.25, card.height() * 0.22);
    const double small = detail.isEmpty() ? 0 : title * 0.78;
    const QRectF words(card.left() + 4, card.bottom() - title - small - line * 0.25, card.width() - 8, title);
    // The pictures follow a frame later, as a page of new ones would hold up the window.
    const QRectF above(card.topLeft(), QPointF(card.right(), words.top()));
    if (std::exchange(m_wasPainted, true))
        paintPicture(painter, above.adjusted(line * 0.3, line * 0.3, -line * 0.3, 0), m_picture);
    else
        QMetaObject::invokeMethod(this, qOverload<>(&QWidget::update), Qt::QueuedConnection);
    if (m_isWrapping) {
        painter.setFont(labelFont(wrappedPixels));
        painter.setPen(theme().ink);
        painter.drawText(words, Qt::AlignCenter | Qt::TextWordWrap | Qt::TextDontClip, this->accessibleName());
    } else {
        drawFittedText(painter, words, Qt::AlignHCenter, this->accessibleName(), labelFont(title * 0.88), theme().ink);
    }
    drawFittedText(painter, {words.left(), words.bottom(), words.width(), small}, Qt::AlignHCenter, detail,
                   labelFont(std::max(11.0, small * 0.86)), theme().lead);
    if (this->isChecked())
        paintPicture(painter, {this->width() - line * 1.8, 0, line * 1.8, line * 1.8}, tickPicture());
}

template class Pictured<QRadioButton>;
template class Pictured<QPushButton>;

CardGroup::CardGroup(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&m_cards, &QButtonGroup::idToggled, this, [this](int, bool isChecked) {
        keepOneTabStop();
        if (isChecked)
            Q_EMIT chosenChanged();
    });
}

PictureCard *CardGroup::setCard(int value, const QString &name, const std::pair<QString, QString> &words,
                                Picture picture)
{
    auto *card = static_cast<PictureCard *>(m_cards.button(value));
    if (card == nullptr) {
        QWidget *before = m_cards.buttons().isEmpty() ? static_cast<QWidget *>(this) : m_cards.buttons().last();
        card = new PictureCard(this);
        card->setObjectName(name);
        m_cards.addButton(card, value);
        // The tab order skips a widget that takes no focus, so the group takes it for a moment.
        setFocusPolicy(Qt::TabFocus);
        setTabOrder(before, card);
        setFocusPolicy(Qt::NoFocus);
        card->setFocusPolicy(m_cards.buttons().size() == 1 ? Qt::StrongFocus : Qt::ClickFocus);
        card->show();
        arrange();
    }
    card->setWords(words.first, words.second);
    card->setPicture(std::move(picture));
    return card;
}

void CardGroup::keepOneTabStop()
{
    const QList<QAbstractButton *> shown = shownCards();
    const QAbstractButton *stop = shown.contains(m_cards.checkedButton()) ? m_cards.checkedButton() : shown.value(0);
    for (QAbstractButton *card : m_cards.buttons())
        card->setFocusPolicy(card == stop ? Qt::StrongFocus : Qt::ClickFocus);
}

void CardGroup::chooseNone()
{
    m_cards.setExclusive(false);
    if (QAbstractButton *card = m_cards.checkedButton())
        card->setChecked(false);
    m_cards.setExclusive(true);
}

void CardGroup::showOnly(int first, int count)
{
    for (int index = 0; QAbstractButton * card : m_cards.buttons()) {
        card->setVisible(index >= first && index < first + count);
        ++index;
    }
    m_leastCells = std::max(m_leastCells, count);
    keepOneTabStop();
    arrange();
}

void CardGroup::focusChosen()
{
    if (QAbstractButton *card = m_cards.checkedButton())
        card->setFocus();
}

QList<QAbstractButton *> CardGroup::shownCards() const
{
    QList<QAbstractButton *> cards = m_cards.buttons();
    cards.removeIf([](const QAbstractButton *card) { return card->isHidden(); });
    return cards;
}

QSize CardGroup::minimumSizeHint() const
{
    return {0, static_cast<int>((shownCards().size() + m_columns - 1) / m_columns) * fontMetrics().height() * 4};
}

bool CardGroup::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        arrange();
    return QWidget::event(event);
}

void CardGroup::arrange()
{
    const QList<QAbstractButton *> cards = shownCards();
    const int count = static_cast<int>(cards.size());
    const int cells = std::max(count, m_leastCells);
    const int rows = (cells + m_columns - 1) / m_columns;
    for (int index = 0; index < count; ++index) {
        const int row = index / m_columns;
        const int inRow = std::min(m_columns, cells - row * m_columns);
        cards[index]->setGeometry(width() / inRow * (index % m_columns), height() / rows * row, width() / inRow,
                                  height() / rows);
    }
}

} // namespace widgets

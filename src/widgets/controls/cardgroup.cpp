#include "widgets/controls/cardgroup.h"

#include "widgets/look/doodles.h"
#include "widgets/look/ink.h"

#include <QEvent>

namespace widgets {

PictureCard::PictureCard(Picture picture, QWidget *parent) : QRadioButton(parent), m_picture(std::move(picture))
{
    setCursor(Qt::PointingHandCursor);
}

void PictureCard::setWords(const QString &title, const QString &detail)
{
    m_title = title;
    setAccessibleName(title);
    setAccessibleDescription(detail);
    update();
}

void PictureCard::setPicture(Picture picture)
{
    m_picture = std::move(picture);
    update();
}

void PictureCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    const double line = fontMetrics().height();
    const bool isFocused = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    const QRectF card = QRectF(rect()).adjusted(4, 4, -5, -6);
    const QString key =
        QStringLiteral("card %1 %2 %3 %4").arg(objectName()).arg(isChecked()).arg(isFocused).arg(underMouse());
    paintSketch(painter, rect(), key, [&](Pencil &pencil) {
        const double tilt =
            theme().isPlain() ? 0 : (static_cast<double>(objectName().size() % 3) - 1) * 130 / card.width();
        pencil.at(card.center(), 1, tilt, [&] {
            const QPainterPath outline = shapes::box(card.translated(-card.center()), line * 0.3);
            pencil.shadow(outline);
            pencil.blot(outline, blend(theme().card, theme().highlight, isChecked() ? 0.55 : underMouse() ? 0.2 : 0));
            if (isChecked() || isFocused)
                pencil.stroke(outline, isFocused ? theme().accent : theme().rightInk, isFocused ? 4.5 : 3);
            else if (theme().isDark())
                pencil.stroke(outline, theme().border, 1.6);
        });
    });
    const QString detail = accessibleDescription();
    const double title = std::min(line * 1.25, card.height() * 0.22);
    const double small = detail.isEmpty() ? 0 : title * 0.78;
    const QRectF words(card.left() + 4, card.bottom() - title - small - line * 0.25, card.width() - 8, title);
    // The pictures follow a frame later, as a page of new ones would hold up the window.
    const QRectF above(card.topLeft(), QPointF(card.right(), words.top()));
    if (std::exchange(m_wasPainted, true))
        paintPicture(painter, above.adjusted(line * 0.3, line * 0.3, -line * 0.3, 0), m_picture);
    else
        QMetaObject::invokeMethod(this, qOverload<>(&QWidget::update), Qt::QueuedConnection);
    drawFittedText(painter, words, Qt::AlignHCenter, m_title, labelFont(title * 0.88), theme().ink);
    drawFittedText(painter, {words.left(), words.bottom(), words.width(), small}, Qt::AlignHCenter, detail,
                   labelFont(std::max(11.0, small * 0.86)), theme().lead);
    if (isChecked())
        paintPicture(painter, {width() - line * 1.8, 0, line * 1.8, line * 1.8}, tickPicture());
}

CardGroup::CardGroup(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&m_cards, &QButtonGroup::idToggled, this, [this](int value, bool isChecked) {
        m_cards.button(value)->setFocusPolicy(isChecked ? Qt::StrongFocus : Qt::ClickFocus);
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
        card = new PictureCard({}, this);
        card->setObjectName(name);
        m_cards.addButton(card, value);
        // The tab order skips a widget that takes no focus, so the group takes it for a moment.
        setFocusPolicy(Qt::TabFocus);
        setTabOrder(before, card);
        setFocusPolicy(Qt::NoFocus);
        card->setFocusPolicy(Qt::ClickFocus);
        card->show();
    }
    card->setWords(words.first, words.second);
    card->setPicture(std::move(picture));
    return card;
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
    const int rows = (count + m_columns - 1) / m_columns;
    for (int index = 0; index < count; ++index) {
        const int row = index / m_columns;
        const int inRow = std::min(m_columns, count - row * m_columns);
        cards[index]->setGeometry(width() / inRow * (index % m_columns), height() / rows * row, width() / inRow,
                                  height() / rows);
    }
}

} // namespace widgets

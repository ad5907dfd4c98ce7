#include "widgets/players/namecards.h"

#include "core/count.h"
#include "widgets/controls/clickguard.h"
#include "widgets/look/ink.h"
#include "widgets/players/doodledfaces.h"

#include <QAbstractButton>
#include <QMouseEvent>

namespace widgets {

NameCards::NameCards(QWidget *parent) : ButtonGrid(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(this, &ButtonGrid::pressed, this, [this](int index) { Q_EMIT chosen(QString(m_cards.at(index).id)); });
}

void NameCards::setPlayers(const std::vector<const classroom::Player *> &players, const QString &currentId)
{
    std::vector<Card> cards;
    cards.reserve(players.size());
    for (const classroom::Player *player : players)
        cards.push_back({player->id, player->name, player->group, faceOf(*player)});
    if (cards == m_cards)
        return;
    m_cards = std::move(cards);
    setCount(core::countOf(m_cards));
    for (int index = 0; index < count(); ++index) {
        button(index)->setAccessibleName(m_cards[index].name);
        button(index)->setAccessibleDescription(m_cards[index].group);
        if (m_cards[index].id == currentId)
            setCurrentIndex(index);
    }
    placeButtons();
    update();
}

QSizeF NameCards::cardSize(int columns) const
{
    const int rows = std::max(1, (count() + columns - 1) / columns);
    const double tall =
        std::min({static_cast<double>(height()) / rows, 1.1 * width() / columns, fontMetrics().height() * 12.0});
    return {std::min(static_cast<double>(width()) / columns, tall * 1.45), tall};
}

int NameCards::columns() const
{
    int best = 1;
    const auto area = [this](int columns) { return cardSize(columns).width() * cardSize(columns).height(); };
    for (int columns = 2; columns <= count(); ++columns)
        best = area(columns) >= area(best) ? columns : best;
    return best;
}

QRectF NameCards::boxOf(int index) const
{
    const int across = columns();
    const int rows = (count() + across - 1) / across;
    const int row = index / across;
    const QSizeF size = cardSize(across);
    return {{(width() - size.width() * across) / 2 + size.width() * (index % across),
             (height() - size.height() * rows) / 2 + size.height() * row},
            size};
}

void NameCards::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    for (int index = 0; index < count(); ++index)
        if (event->region().intersects(button(index)->geometry()))
            paintCard(painter, index);
    // The faces follow a frame later, as a page of new ones would hold up the window.
    if (!std::exchange(m_wasPainted, true))
        QMetaObject::invokeMethod(this, qOverload<>(&QWidget::update), Qt::QueuedConnection);
}

void NameCards::paintCard(QPainter &painter, int index) const
{
    const Card &card = m_cards[index];
    const QRect box = QRect(boxOf(index).topLeft().toPoint(), boxOf(index).size().toSize()).adjusted(3, 3, -3, -3);
    const bool isFocused = showsFocus() && index == currentIndex();
    paintPanel(painter, box, index == hoveredIndex() ? theme().highlight : theme().card,
               isFocused ? theme().accent : theme().lead, isFocused ? 4.5 : 2, QString::number(index % 3));
    const double name = std::min(box.height() * 0.3, fontMetrics().height() * 2.2);
    const QRectF label(box.left() + 6, box.bottom() - name - 4, box.width() - 12, name);
    if (m_wasPainted)
        paintPicture(painter, QRectF(box.topLeft(), label.topRight()).adjusted(6, 5, 0, 0), facePicture(card.face));
    drawFittedText(painter, label, Qt::AlignCenter, card.name, readingFont(name * 0.72), theme().ink);
}

void NameCards::mousePressEvent(QMouseEvent *event)
{
    ButtonGrid::mousePressEvent(event);
    if (const int index = indexAt(event->position());
        index >= 0 && event->button() == Qt::LeftButton && event->type() == QEvent::MouseButtonPress) {
        swallowRepeatedClick(event->globalPosition().toPoint());
        Q_EMIT pressed(index);
    }
}

} // namespace widgets

#include "widgets/today/album.h"

#include "core/count.h"
#include "widgets/hangman/wordpicture.h"
#include "widgets/look/ink.h"
#include <QAbstractButton>
#include <QPaintEvent>

namespace widgets {

Album::Album(QWidget *parent) : ButtonGrid(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(this, &ButtonGrid::pressed, this, [this](int index) { Q_EMIT pointedAt(m_items.at(index).spoken); });
}

void Album::display(std::vector<Item> items, int columns, bool hasShelves)
{
    std::tie(m_columns, m_hasShelves) = std::tie(columns, hasShelves);
    m_items = std::move(items);
    setCount(core::countOf(m_items));
    for (int index = 0; index < count(); ++index)
        button(index)->setAccessibleName(m_items[index].spoken);
    placeButtons();
    update();
}

QRectF Album::boxOf(int index) const
{
    const int rows = std::max(1, (core::countOf(m_items) + m_columns - 1) / m_columns);
    const int row = index / m_columns;
    const QSizeF size(static_cast<double>(width()) / m_columns, static_cast<double>(height()) / rows);
    return {{size.width() * (index % m_columns), size.height() * row}, size};
}

void Album::updateButton(int index)
{
    ButtonGrid::updateButton(index);
    if (const int shown = showsFocus() ? currentIndex() : hoveredIndex(); shown >= 0 && shown < core::countOf(m_items))
        Q_EMIT pointedAt(m_items[shown].spoken);
}

void Album::paintEvent(QPaintEvent *event)
{
    // The pictures follow a frame later, as a page of new ones would hold up the window.
    if (count() > 0 && !std::exchange(m_wasPainted, true))
        return static_cast<void>(QMetaObject::invokeMethod(this, qOverload<>(&QWidget::update), Qt::QueuedConnection));
    QPainter painter(this);
    const int line = fontMetrics().height();
    const int plank = m_hasShelves ? line / 2 : 0;
    for (int index = 0; index < count(); ++index) {
        const Item &item = m_items[index];
        const QRectF box = boxOf(index);
        if (m_hasShelves && index % m_columns == 0)
            paintSketch(painter, {0, qRound(box.bottom()) - line - plank, width(), plank}, QStringLiteral("shelf"),
                        [&](Pencil &pencil) {
                            pencil.shape(shapes::box(2, 1.5, width() - 4, plank - 3), crayons().brown, 1.5);
                        });
        if (!event->region().intersects(box.toAlignedRect()))
            continue;
        QRectF above = box.adjusted(2, 2, -2, -line - plank);
        above.setTop(std::max(above.top(), above.bottom() - above.width() * 1.15));
        paintPicture(painter, above, item.picture);
        if (const double side = std::min(above.width(), above.height()) * 0.56; !item.image.isEmpty())
            paintWordPicture(painter, {above.center() - QPointF(side, side) / 2, QSizeF(side, side)}, item.image);
        drawFittedText(painter, {box.left() + 1, box.bottom() - line, box.width() - 2, static_cast<double>(line)},
                       Qt::AlignHCenter, item.caption,
                       m_hasShelves ? labelFont(fontInfo().pixelSize() * 0.85) : readingFont(fontInfo().pixelSize()),
                       theme().lead);
        if (showsFocus() && index == currentIndex())
            drawCard(painter, box, 6, Qt::transparent, QPen(theme().accent, 3));
    }
}

} // namespace widgets

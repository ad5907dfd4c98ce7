#include "widgets/battleship/boardpanel.h"

#include "widgets/battleship/shipart.h"
#include "widgets/look/ink.h"
#include "widgets/look/theme.h"

#include <QPaintEvent>

#include <numeric>

namespace widgets {
namespace {
// Heights, in lines of text.
constexpr double titleLines = 1.5;
constexpr double stripLines = 1.3;
constexpr double titleShare = 0.42;
} // namespace

BoardPanel::BoardPanel(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_score.setAlignment(Qt::AlignRight);
}

void BoardPanel::display(const QString &title, const QString &score, BoardPicture picture)
{
    const battleship::Observation &before = m_view.picture().seen;
    if (std::exchange(m_title, title) != title || before.rules() != picture.seen.rules())
        update();
    else if (before.lengthsAfloat() != picture.seen.lengthsAfloat())
        update(0, m_view.geometry().bottom(), width(), height());
    if (m_view.accessibleName() != title)
        m_view.setAccessibleName(title);
    m_view.setPicture(std::move(picture));
    m_score.setDetail(score);
    arrange();
}

QRectF BoardPanel::gridBox() const
{
    return m_view.board().grid().translated(m_view.pos());
}

void BoardPanel::arrange()
{
    const double line = fontMetrics().height();
    const int side = std::max(0, std::min(width(), qRound(height() - (titleLines + stripLines) * line)));
    const int top = qRound((height() - side + (titleLines - stripLines) * line) / 2);
    m_view.setGeometry((width() - side) / 2, top, side, side);
    const QRectF grid = gridBox();
    m_score.setGeometry(QRectF(grid.left() + grid.width() * titleShare, top - titleLines * line,
                               grid.width() * (1 - titleShare), titleLines * line)
                            .toRect());
}

void BoardPanel::resizeEvent(QResizeEvent *)
{
    arrange();
}

void BoardPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
}

void BoardPanel::paintEvent(QPaintEvent *event)
{
    if (m_view.geometry().contains(event->rect()))
        return;
    const double line = fontMetrics().height();
    const QRectF grid = gridBox();
    const QRectF title(grid.left(), m_score.y(), grid.width() * titleShare - 4, m_score.height());
    QPainter painter(this);
    painter.setFont(headingFont(font()));
    if (const double squeeze = title.width() / (painter.fontMetrics().horizontalAdvance(m_title) * 1.06 + 1);
        squeeze < 1)
        painter.setFont(sizedFont(font(), std::floor(painter.font().pixelSize() * std::max(0.6, squeeze)), true));
    painter.setPen(theme().ink);
    painter.drawText(title, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_title, Qt::ElideRight, qRound(title.width())));
    paintFleet(painter,
               {grid.left(), static_cast<double>(m_view.geometry().bottom()), grid.width(), stripLines * line});
}

void BoardPanel::paintFleet(QPainter &painter, const QRectF &strip) const
{
    constexpr double gap = 0.4;
    const battleship::Observation &seen = m_view.picture().seen;
    const std::vector<int> &lengths = seen.rules().lengths;
    const double span =
        std::accumulate(lengths.begin(), lengths.end(), 0.0, [](double sum, int length) { return sum + length + gap; })
        - gap;
    const double unit = std::min(strip.height() * 0.8, strip.width() / span);
    std::vector<int> afloat = seen.lengthsAfloat();
    double x = strip.left();
    for (const int length : lengths) {
        const SmoothPainting smooth(painter);
        const auto found = std::ranges::find(afloat, length);
        const bool isSunk = found == afloat.end();
        if (!isSunk)
            afloat.erase(found);
        painter.translate(x + unit * length / 2, strip.center().y());
        painter.scale(unit, unit);
        drawShip(painter, length, isSunk ? theme().window : theme().hull, isSunk ? theme().accent : theme().ink, false);
        if (isSunk)
            painter.strokePath(handLine({-length / 2.0, 0.42}, {length / 2.0, -0.42}), inkPen(theme().accent, 0.12));
        x += unit * (length + gap);
    }
}

} // namespace widgets

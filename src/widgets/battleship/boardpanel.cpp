#include "widgets/battleship/boardpanel.h"

#include <QEvent>

namespace widgets {

BoardPanel::BoardPanel(QWidget *parent) : QWidget(parent)
{
    // The title is the grid's own name, which must belong to nothing else.
    m_title.setAccessibleName(QStringLiteral(" "));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_rival.setObjectName(QStringLiteral("remark"));
    m_score.setObjectName(QStringLiteral("score"));
    m_rival.hide();
    m_corner.markAsTelling();
    m_corner.hide();
}

void BoardPanel::showInCorner(Picture picture)
{
    const bool isShown = !picture.key.isEmpty();
    m_corner.setPicture(std::move(picture));
    if (m_corner.isHidden() == isShown) {
        m_corner.setVisible(isShown);
        arrange();
    }
}

void BoardPanel::display(const QString &name, BoardPicture picture, const QString &title)
{
    const bool isResized = m_view.picture().seen.rules().size != picture.seen.rules().size;
    m_title.setText(title.isEmpty() ? name : title);
    if (m_view.accessibleName() != name)
        m_view.setAccessibleName(name);
    m_view.setPicture(std::move(picture));

    if (isResized)
        arrange();
}

void BoardPanel::showLanded(const QString &score, const std::optional<Remark> &remark)
{
    m_score.setDetail(score);
    m_tray.display(m_view.picture().seen.rules().lengths, m_view.wrecksShown());
    if (remark)
        m_rival.display(*remark);
    if (m_rival.isHidden() == remark.has_value()) {
        m_rival.setVisible(remark.has_value());
        arrange();
    }
}

void BoardPanel::arrange()
{
    const int line = fontMetrics().height();
    // The heading and the tray grow only once the grid has the room that it needs.
    const double spare = std::clamp((height() - 25.0 * line) / (6.0 * line), 0.0, 1.0);
    const int leastHead = qRound(line * (2.6 + 1.5 * spare));
    const int tray = qRound(line * (2 + 0.5 * spare));
    const int side = std::max(0, std::min(width(), height() - leastHead - tray));
    const int head = std::min(height() - side - tray, line * 5);
    const int top = (height() - side - tray - head) / 2;
    m_view.setGeometry((width() - side) / 2, top + head, side, side);
    const QRect grid = m_view.board().grid().translated(m_view.pos()).toRect();
    const int right = std::min(width(), grid.right() + line * 3);
    const int words = m_rival.isHidden() && m_corner.isHidden() ? grid.width() : (right - grid.left()) * 12 / 25;
    const int title = std::min(head - line, line * 9 / 4);
    m_title.setGeometry(grid.left(), top + head - line - title, words, title);
    m_score.setGeometry(grid.left(), top + head - line, words, line);
    m_rival.setGeometry(grid.left() + words, top, right - grid.left() - words, head);
    m_corner.setGeometry(m_rival.geometry());
    const int reach = std::min({grid.left(), width() - grid.right() - 1, line * 2});
    m_tray.setGeometry(grid.left() - reach, m_view.geometry().bottom() + 1, grid.width() + 2 * reach, tray);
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

} // namespace widgets

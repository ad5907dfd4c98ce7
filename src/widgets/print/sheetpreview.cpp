#include "widgets/print/sheetpreview.h"

#include "widgets/look/theme.h"

namespace widgets {

void SheetPreview::display(Sheet::Print print, QPageSize::PageSizeId paper)
{
    m_print = std::move(print);
    m_paper = paper;
    m_page = m_pageCount = 0;
    draw();
}

void SheetPreview::turn(int pages)
{
    m_page = (m_page + pages + m_pageCount) % std::max(1, m_pageCount);
    draw();
}

void SheetPreview::draw()
{
    if (!m_print || !isVisible())
        return;
    m_drawing.start([print = m_print, paper = m_paper, page = m_page,
                     pixels = std::max(100, qRound(height() * devicePixelRatioF()))](
                        const std::atomic_bool &) { return Sheet::imageOf(paper, print, page, pixels); },
                    [this](const std::pair<QImage, int> &page) {
                        std::tie(m_image, m_pageCount) = page;
                        update();
                        Q_EMIT drawn();
                    });
}

void SheetPreview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    QRectF page({}, QSizeF(m_image.size()).scaled(size(), Qt::KeepAspectRatio));
    page.moveCenter(QRectF(rect()).center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(page.toRect(), m_image);
    painter.setPen(theme().border);
    painter.drawRect(page.toRect().adjusted(0, 0, -1, -1));
}

} // namespace widgets

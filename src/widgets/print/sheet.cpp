#include "widgets/print/sheet.h"

#include "widgets/look/ink.h"

#include <QBuffer>
#include <QCoreApplication>

namespace widgets {

Sheet::Sheet(QIODevice *device, QPageSize::PageSizeId paper) : m_writer(device)
{
    constexpr int tenthsOfMillimetresInAnInch = 254;
    m_writer.setResolution(tenthsOfMillimetresInAnInch);
    m_writer.setPageLayout({QPageSize(paper), QPageLayout::Portrait, {15, 14, 15, 14}, QPageLayout::Millimeter});
    m_writer.setCreator(QStringLiteral("Pencil Games"));
}

QByteArray Sheet::pdfOf(QPageSize::PageSizeId paper, const std::function<void(Sheet &)> &print)
{
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    Sheet sheet(&pdf, paper);
    print(sheet);
    sheet.m_painter.end();
    return pdf.data();
}

void Sheet::newPage()
{
    m_writer.newPage();
    m_top = 0;
}

QRectF Sheet::take(double height, const std::function<void()> &header)
{
    if (!m_painter.isActive())
        m_painter.begin(&m_writer);
    if (height > roomLeft() + 1 && m_top > 0) {
        newPage();
        if (header)
            header();
    }
    m_top += height;
    return {0, m_top - height, width(), height};
}

void Sheet::title(const QString &text, const QString &detail)
{
    write(take(120), text, Type::Title);
    write(take(80), detail, Type::Label);
}

void Sheet::nameAndDate()
{
    const std::vector<QRectF> cells = columns(take(150).adjusted(0, 30, 0, -30), {1.2, 5.3, 1.2, 2.3});
    for (const std::size_t label : {0U, 2U}) {
        write(cells[label].adjusted(label == 0 ? 0 : 40, 0, 0, 0),
              label == 0 ? QCoreApplication::translate("Sheet", "Name") : QCoreApplication::translate("Sheet", "Date"),
              Type::Label, Qt::AlignBottom);
        rule({cells[label + 1].bottomLeft(), cells[label + 1].bottomRight()});
    }
}

void Sheet::paragraph(const QString &text)
{
    QFont font = readingFont(33);
    font.setStyleStrategy(QFont::PreferNoShaping);
    m_painter.setFont(font);
    m_painter.setPen(Qt::black);
    m_painter.drawText(take(m_painter.boundingRect(QRectF(0, 0, width(), 0), Qt::TextWordWrap, text).height() + 14),
                       Qt::TextWordWrap, text);
}

void Sheet::write(const QRectF &box, const QString &text, Type type, Qt::Alignment alignment)
{
    QFont font = type == Type::Title   ? labelFont(86)
                 : type == Type::Label ? labelFont(44)
                                       : readingFont(type == Type::Small ? 33 : 56);
    // A ligature would hide two letters from a child, and from a search.
    font.setStyleStrategy(QFont::PreferNoShaping);
    drawFittedText(m_painter, box, alignment, text, font, Qt::black);
}

void Sheet::rule(const QLineF &line, bool isFaint)
{
    m_painter.setPen(QPen(isFaint ? Qt::gray : Qt::black, isFaint ? 1.5 : 2.5));
    m_painter.drawLine(line);
}

void Sheet::frame(const QRectF &box)
{
    m_painter.setPen(QPen(Qt::black, 2.5));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRect(box);
}

std::vector<QRectF> Sheet::columns(const QRectF &strip, const std::vector<double> &shares)
{
    const double unit = strip.width() / std::accumulate(shares.begin(), shares.end(), 0.0);
    std::vector<QRectF> cells;
    cells.reserve(shares.size());
    for (const double share : shares)
        cells.emplace_back(cells.empty() ? strip.left() : cells.back().right(), strip.top(), unit * share,
                           strip.height());
    return cells;
}

} // namespace widgets

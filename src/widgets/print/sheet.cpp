#include "widgets/print/sheet.h"

#include "widgets/look/ink.h"
#include "widgets/look/shapes.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPdfWriter>

#include <numeric>
#include <unicode/ulocdata.h>

namespace widgets {
namespace {

constexpr int tenthsOfMillimetresInAnInch = 254;
constexpr QColor blueInk(0x1f, 0x3a, 0x8a);

/// Neither the theme nor a reader's own spacing reaches paper.
QFont paperFont(const char *family, double pixels, bool isBold = false)
{
    QFont font(QStringList{QString::fromLatin1(family)});
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // A ligature would hide two letters from a child, and from a search.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

/// A wavy line, and the pencil that has just drawn it.
void drawFlourish(QPainter &painter, QPointF from, double length)
{
    const SmoothPainting smooth(painter);
    painter.translate(from);
    painter.strokePath(shapes::waves(0, length - 190, 0, 44), inkPen(blueInk, 2.5));
    painter.translate(length - 185, 0);
    painter.rotate(-22);
    for (const QPainterPath &part : {shapes::polygon({{0, 0}, {42, -15}, {42, 15}}), shapes::box(42, -15, 120, 30, 0),
                                     shapes::box(162, -15, 26, 30, 7), shapes::polyline({{42, 0}, {162, 0}})})
        painter.strokePath(part, inkPen(blueInk, 2.5));
    painter.fillPath(shapes::polygon({{0, 0}, {15, -5}, {15, 5}}), blueInk);
}

} // namespace

Sheet::Sheet(QPainter &painter, QSizeF area, std::pair<int, int> pages, std::function<void()> turn)
    : m_painter(painter), m_area(area), m_wanted(std::move(pages)), m_turn(std::move(turn))
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    beginPage();
}

QPageSize::PageSizeId Sheet::paperOf(QLocale::Territory region)
{
    constexpr int heightOfLetter = 279;
    int32_t height = 0;
    int32_t width = 0;
    UErrorCode status = U_ZERO_ERROR;
    ulocdata_getPaperSize(
        qPrintable("en_" + QLocale::territoryToCode(region == QLocale::AnyTerritory ? QLocale::World : region)),
        &height, &width, &status);
    return height == heightOfLetter ? QPageSize::Letter : QPageSize::A4;
}

QPageLayout Sheet::layoutOn(const QPageSize &paper)
{
    return {paper, QPageLayout::Portrait, {15, 14, 15, 14}, QPageLayout::Millimeter};
}

QByteArray Sheet::pdfOf(QPageSize::PageSizeId paper, const Print &print)
{
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    writer.setResolution(tenthsOfMillimetresInAnInch);
    writer.setPageLayout(layoutOn(QPageSize(paper)));
    writer.setCreator(QStringLiteral("Pencil Games"));
    printOn(writer, print);
    return pdf.data();
}

bool Sheet::printOn(QPagedPaintDevice &device, const Print &print, int firstPage, int lastPage)
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const double scale = static_cast<double>(device.logicalDpiX()) / tenthsOfMillimetresInAnInch;
    painter.scale(scale, scale);
    Sheet sheet(painter, device.pageLayout().paintRect(QPageLayout::Millimeter).size() * 10, {firstPage, lastPage},
                [&] { device.newPage(); });
    print(sheet);
    return painter.end();
}

std::pair<QImage, int> Sheet::imageOf(QPageSize::PageSizeId paper, const Print &print, int page, int height)
{
    const QPageLayout layout = layoutOn(QPageSize(paper));
    const double scale = height / layout.fullRect().height() / 10;
    QImage image((layout.fullRect().size() * 10 * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(layout.paintRect().topLeft() * 10);
    Sheet sheet(painter, layout.paintRect().size() * 10, {page, page}, {});
    print(sheet);
    painter.end();
    return {image, sheet.m_page + 1};
}

void Sheet::beginPage()
{
    m_top = 0;
    m_painter.setClipRect(QRectF());
    m_painter.setClipping(m_page < m_wanted.first || m_page > m_wanted.second);
}

void Sheet::newPage()
{
    if (m_top == 0)
        return;
    ++m_page;
    if (m_page > m_wanted.first && m_page <= m_wanted.second)
        m_turn();
    beginPage();
}

QRectF Sheet::take(double height, const std::function<void()> &header)
{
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
    const QRectF strip = take(150);
    write(strip.adjusted(0, 0, -210, -30), text, Type::Title);
    drawFlourish(m_painter, strip.bottomLeft() - QPointF(0, 20), width());
    if (!detail.isEmpty())
        write(take(80), detail, Type::Label);
}

void Sheet::nameAndDate(const QString &name)
{
    const std::vector<QRectF> cells = columns(take(140).adjusted(0, 25, 0, -30), {1.2, 5.3, 1.2, 2.3});
    for (const std::size_t label : {0U, 2U}) {
        write(cells[label].adjusted(label == 0 ? 0 : 40, 0, 0, 0),
              label == 0 ? QCoreApplication::translate("Sheet", "Name") : QCoreApplication::translate("Sheet", "Date"),
              Type::Label, Qt::AlignBottom);
        rule({cells[label + 1].bottomLeft(), cells[label + 1].bottomRight()});
    }
    write(cells[1], name, Type::Word, Qt::AlignBottom);
}

void Sheet::paragraph(const QString &text, int pixels)
{
    m_painter.setFont(paperFont("Andika", pixels));
    wrap(take(m_painter.boundingRect(QRectF(0, 0, width(), 0), Qt::TextWordWrap, text).height() + 14), text, pixels);
}

void Sheet::write(const QRectF &box, const QString &text, Type type, Qt::Alignment alignment)
{
    const QFont font = type == Type::Title   ? paperFont("CabinSketch", 96, true)
                       : type == Type::Label ? paperFont("Comic Neue", 44, true)
                                             : paperFont("Andika", type == Type::Small ? 33 : 56);
    drawFittedText(m_painter, box, alignment, text, font,
                   type == Type::Title || type == Type::Label ? blueInk : Qt::black);
}

void Sheet::wrap(const QRectF &box, const QString &text, int pixels)
{
    constexpr int smallestPixels = 22;
    constexpr int flags = static_cast<int>(Qt::TextWordWrap) | Qt::AlignVCenter;
    do
        m_painter.setFont(paperFont("Andika", pixels));
    while ((pixels -= 2) >= smallestPixels && m_painter.boundingRect(box, flags, text).height() > box.height());
    m_painter.setPen(Qt::black);
    m_painter.drawText(box, flags, text);
}

void Sheet::letter(const QRectF &cell, const QString &text)
{
    drawFittedText(m_painter, cell, Qt::AlignCenter, text, paperFont("Andika", cell.height() * 0.6), Qt::black);
}

void Sheet::rule(const QLineF &line, bool isFaint)
{
    m_painter.setPen(QPen(isFaint ? Qt::gray : Qt::black, isFaint ? 1.5 : 2.5));
    m_painter.drawLine(line);
}

void Sheet::frame(const QRectF &box, double rounding)
{
    m_painter.setPen(QPen(rounding > 0 ? blueInk : Qt::black, 2.5));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(box, rounding, rounding);
}

double Sheet::grid(const QRectF &square, int size)
{
    const double cell = square.width() / size;
    for (int line = 1; line < size; ++line) {
        rule({square.topLeft() + QPointF(cell * line, 0), square.bottomLeft() + QPointF(cell * line, 0)}, true);
        rule({square.topLeft() + QPointF(0, cell * line), square.topRight() + QPointF(0, cell * line)}, true);
    }
    frame(square);
    return cell;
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

#include "widgets/look/book.h"

#include "widgets/look/ink.h"
#include "widgets/look/sketch.h"
#include "widgets/look/spooks.h"
#include "widgets/look/textures.h"

#include <QPaintEvent>

namespace widgets {
namespace {

constexpr int resizesOfADrag = 6;
constexpr double foldReach = 0.45;

Picture ringPicture()
{
    return {
        QStringLiteral("ring"), {70, 34}, [](Pencil &pencil) {
            const auto wire = [&](QPointF offset, double width, const QColor &colour) {
                QPainterPathStroker stroker(inkPen(colour, width));
                pencil.blot(
                    stroker.createStroke(shapes::curve({{-24, 6}, {0, -14}, {24, 6}}).translated(offset)).simplified(),
                    colour);
            };
            for (const double x : {-24.0, 24.0})
                pencil.blot(shapes::circle(x, 6, 6.5), theme().desk.darker(260));
            wire({1, 4}, 6, QColor(0, 0, 0, 45));
            wire({}, 6, QColor(0x596070));
            wire({0, -1}, 2, QColor(0xdfe3ea));
        }};
}

} // namespace

Spread::Spread(QSize size, int lineHeight)
    : room(std::min(phase(size.height(), 520, 760), phase(size.width(), 820, 1300))),
      outer(qRound(lineHeight * (0.6 + 2 * room))), gutter(qRound(lineHeight * (2.1 + 2 * room))),
      top(qRound(lineHeight * (0.2 + 0.4 * room))), bottom(qRound(lineHeight * (0.3 + 0.4 * room)))
{
}

Book::Book(QWidget *parent) : QWidget(parent)
{
    constexpr int restingMs = 200;
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_resizing.setSingleShot(true);
    m_resizing.setInterval(restingMs);
    connect(&m_resizing, &QTimer::timeout, this, [this] {
        setSketchesStretchable(false);
        if (std::exchange(m_resizesInARow, 0) >= resizesOfADrag)
            update();
    });
}

Book::~Book()
{
    setSketchesStretchable(false);
}

void Book::resizeEvent(QResizeEvent *)
{
    setSketchesStretchable(++m_resizesInARow >= resizesOfADrag);
    m_resizing.start();
}

void Book::openUnder(QWidget *pages)
{
    m_pages = pages;
    pages->installEventFilter(this);
}

void Book::setPaper(Paper paper)
{
    m_paper = paper;
    update();
}

int Book::rim() const
{
    return qRound(fontMetrics().height() * (0.3 + 0.8 * Spread(size(), 1).room));
}

bool Book::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        update();
    return false;
}

void Book::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const QRect pages = m_pages->geometry();
    if (theme().isPlain()) {
        painter.fillRect(rect(), theme().paper);
        painter.fillRect(0, pages.top(), width(), 2, theme().border);
        return;
    }
    // One rectangle at a time, as Qt copies pictures quickly only within a plain clip.
    for (const QRect &area : event->region()) {
        painter.setClipRect(area);
        if (m_paper == Paper::None) {
            textures::cover(painter, area, textures::wood(theme().desk));
            continue;
        }
        for (const QRect &desk : QRegion(area) - pages.adjusted(12, 12, -12, -12))
            textures::cover(painter, desk, textures::wood(theme().desk));
        if (theme().surface == Theme::Surface::Board)
            paintChalkboard(painter, pages, area);
        else
            paintBook(painter, pages, area);
    }
}

void Book::paintBook(QPainter &painter, const QRect &pages, const QRect &area) const
{
    constexpr int corner = 9;
    const Spread spread(pages.size(), fontMetrics().height());
    const QRect inner = pages.adjusted(corner, corner, -corner, -corner);
    if (!inner.contains(area)) {
        const SmoothPainting smooth(painter);
        const double edge = rim() * 0.55;

        // Only a frame of each sheet shows, and filling the rest would cost more than all else.
        const auto drawSheet = [&](const QRectF &sheet, double radius, const QBrush &brush) {
            QPainterPath frame = shapes::box(sheet, radius);
            frame.addRect(inner.adjusted(8, 8, -8, -8));
            frame.setFillRule(Qt::OddEvenFill);
            painter.fillPath(frame, brush);
        };
        const QRectF cover = QRectF(pages).adjusted(-edge, -edge, edge, edge);
        drawSheet(cover.translated(2, 4), 14, QColor(0, 0, 0, 70));
        drawSheet(cover, 14, theme().cover);
        drawSheet(QRectF(pages).adjusted(-edge * 0.35, 3, edge * 0.35, edge * 0.35), corner, theme().paper.darker(116));
        drawSheet(pages, corner, textures::paper(theme().paper));
    }
    textures::cover(painter, inner & area, textures::paper(theme().paper));
    paintRuling(painter, pages, spread);
    if (m_paper != Paper::LooseLeaf
        && std::abs(area.center().x() - pages.center().x()) <= area.width() / 2.0 + spread.gutter * foldReach)
        paintBinding(painter, pages, spread);
    if (!theme().isHaunted)
        return;
    const int web = spread.outer * 5 / 4 + fontMetrics().height() / 2;
    paintSketch(painter, {pages.topLeft(), QSize(web, web)}, QStringLiteral("cobweb"),
                [&](Pencil &pencil) { pencil.at({}, web / 100.0, 0, [&] { drawCobweb(pencil); }); });
    paintSketch(painter, {pages.bottomRight() - QPoint(web, web), QSize(web, web)}, QStringLiteral("low cobweb"),
                [&](Pencil &pencil) { pencil.at(QPointF(web, web), web / 100.0, 180, [&] { drawCobweb(pencil); }); });
}

void Book::paintRuling(QPainter &painter, const QRect &pages, const Spread &spread) const
{
    const int pitch = fontMetrics().height() * 7 / 4;
    const QColor rule = blend(theme().paper, theme().grid, theme().isDark() ? 0.22 : 0.34);
    for (int y = pages.top() + pitch / 2; y < pages.bottom() - 4; y += pitch)
        painter.fillRect(pages.left(), y, pages.width(), 1, rule);
    for (int x = pages.left() + pitch / 2; m_paper == Paper::Squared && x < pages.right() - 4; x += pitch)
        painter.fillRect(x, pages.top(), 1, pages.height(), rule);
    if (spread.room > 0.2)
        for (const int x : {pages.left() + spread.outer * 3 / 4, pages.right() - spread.outer * 3 / 4})
            painter.fillRect(x, pages.top(), 1, pages.height(), blend(theme().paper, theme().accent, 0.5));
}

void Book::paintBinding(QPainter &painter, const QRect &pages, const Spread &spread) const
{
    const double spine = QRectF(pages).center().x();
    const double reach = spread.gutter * foldReach;
    constexpr int foldHeight = 64;
    QImage fold(qRound(2 * reach), foldHeight, QImage::Format_ARGB32_Premultiplied);
    for (int x = 0; x < fold.width(); ++x) {
        const QRgb shade = qPremultiply(qRgba(50, 34, 8, qRound(80 * std::pow(1 - std::abs(x / reach - 1), 2.5))));
        for (int y = 0; y < foldHeight; ++y)
            reinterpret_cast<QRgb *>(fold.scanLine(y))[x] = shade;
    }
    for (int y = pages.top(); y <= pages.bottom(); y += foldHeight)
        painter.drawImage(qRound(spine - reach), y, fold, 0, 0, -1, std::min(foldHeight, pages.bottom() + 1 - y));
    painter.fillRect(qRound(spine) - 2, pages.top(), 4, pages.height(), theme().cover);
    const double width = spread.gutter * 0.66;
    const int rings = std::max(1, qRound(pages.height() / (width * 0.4 + 16)));
    for (int ring = 0; ring < rings; ++ring)
        paintPicture(painter,
                     {spine - width / 2, pages.top() + pages.height() * (ring + 0.5) / rings - width / 2, width, width},
                     ringPicture());
}

void Book::paintChalkboard(QPainter &painter, const QRect &pages, const QRect &area) const
{
    const int stick = std::max(4, rim() * 2 / 5);
    textures::cover(painter, pages & area, textures::slate(theme().paper));
    // The frame's inner edge: in shadow above and to the left, and lit below.
    painter.fillRect(pages.left() - 3, pages.top() - 3, pages.width() + 6, 3, theme().desk.darker(190));
    painter.fillRect(pages.left() - 3, pages.top(), 3, pages.height(), theme().desk.darker(160));
    painter.fillRect(pages.right() + 1, pages.top(), 3, pages.height(), theme().desk.darker(160));
    painter.fillRect(pages.left() - 3, pages.bottom() + 1, pages.width() + 6, 3, theme().desk.lighter(150));
    const QRect divider(pages.center().x() - 5, pages.top() + 16, 10, (pages.height() - 32) / 8 * 8);
    paintSketch(painter, m_paper == Paper::LooseLeaf ? QRect() : divider, QStringLiteral("divider"),
                [&](Pencil &pencil) { pencil.line({5, 0}, QPointF(5, divider.height()), theme().border, 2.4); });
    int x = pages.center().x() - stick * 16;
    for (const QColor &chalk : {theme().lead, crayons().yellow, crayons().red, crayons().blue}) {
        drawCard(painter, QRectF(x, pages.bottom() + 2, stick * (5 + x % 3), stick), 2, chalk, Qt::NoPen);
        x += stick * 9;
    }
}

} // namespace widgets

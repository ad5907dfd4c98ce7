#pragma once

#include <QImage>
#include <QLocale>
#include <QPageLayout>
#include <QPagedPaintDevice>
#include <QPainter>

#include <functional>
#include <limits>
#include <vector>

namespace widgets {

/// Pages that are written from the top down, in tenths of a millimetre and with little ink. All text is plain.
class Sheet {
public:
    enum class Type : quint8 { Title, Label, Small, Word };
    using Print = std::function<void(Sheet &)>;

    /// A4 or Letter.
    static QPageSize::PageSizeId paperOf(QLocale::Territory region);
    static QPageLayout layoutOn(const QPageSize &paper);

    // These may run on any thread.
    static QByteArray pdfOf(QPageSize::PageSizeId paper, const Print &print);
    /// False if the device refuses.
    static bool printOn(QPagedPaintDevice &device, const Print &print, int firstPage = 0,
                        int lastPage = std::numeric_limits<int>::max());
    /// One page, and the number of pages.
    static std::pair<QImage, int> imageOf(QPageSize::PageSizeId paper, const Print &print, int page, int height);

    QPainter &painter() { return m_painter; }
    double width() const { return m_area.width(); }
    double roomLeft() const { return m_area.height() - m_top; }
    /// Unless nothing is written on this one.
    void newPage();
    /// The next strip of the page, or the first of a new one if it does not fit. `header` then runs first.
    QRectF take(double height, const std::function<void()> &header = {});

    void title(const QString &text, const QString &detail);
    /// Without a name, it has a line for one.
    void nameAndDate(const QString &name = {});
    void paragraph(const QString &text, int pixels = 33);
    /// One line, smaller if it must be.
    void write(const QRectF &box, const QString &text, Type type, Qt::Alignment alignment = Qt::AlignVCenter);
    /// The same over several lines.
    void wrap(const QRectF &box, const QString &text, int pixels);
    void letter(const QRectF &cell, const QString &text);
    void rule(const QLineF &line, bool isFaint = false);
    void frame(const QRectF &box, double rounding = 0);
    /// Rules a square of cells, and gives the side of one.
    double grid(const QRectF &square, int size);
    /// The strip cut into columns of these shares.
    static std::vector<QRectF> columns(const QRectF &strip, const std::vector<double> &shares);

private:
    /// Only the pages from `first` to `last` leave a mark, and `turn` runs between them.
    Sheet(QPainter &painter, QSizeF area, std::pair<int, int> pages, std::function<void()> turn);
    void beginPage();

    QPainter &m_painter;
    QSizeF m_area;
    std::pair<int, int> m_wanted;
    std::function<void()> m_turn;
    int m_page = 0;
    double m_top = 0;
};

} // namespace widgets

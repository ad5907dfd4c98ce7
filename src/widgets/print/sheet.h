#pragma once

#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>

#include <functional>

namespace widgets {

/// Pages of a PDF, written from the top down in black, in tenths of a millimetre. All text is plain.
class Sheet {
public:
    enum class Type : quint8 { Title, Label, Small, Word };

    /// May run on any thread.
    static QByteArray pdfOf(QPageSize::PageSizeId paper, const std::function<void(Sheet &)> &print);

    QPainter &painter() { return m_painter; }
    double width() const { return m_writer.width(); }
    double roomLeft() const { return m_writer.height() - m_top; }

    void newPage();
    /// The next strip of the page, or the first of a new one if it does not fit. `header` then runs first.
    QRectF take(double height, const std::function<void()> &header = {});
    void title(const QString &text, const QString &detail);
    void nameAndDate();
    void paragraph(const QString &text);
    /// One line, smaller if it must be.
    void write(const QRectF &box, const QString &text, Type type, Qt::Alignment alignment = Qt::AlignVCenter);
    void rule(const QLineF &line, bool isFaint = false);
    void frame(const QRectF &box);
    /// The strip cut into columns of these shares.
    static std::vector<QRectF> columns(const QRectF &strip, const std::vector<double> &shares);

private:
    Sheet(QIODevice *device, QPageSize::PageSizeId paper);

    QPdfWriter m_writer;
    QPainter m_painter;
    double m_top = 0;
};

} // namespace widgets

#pragma once

#include <QTimer>
#include <QWidget>

namespace widgets {

/// Where writing may go on an open book of some size. The book gives way to the game as it gets smaller.
struct Spread {
    Spread(QSize size, int lineHeight);

    double room; ///< From 0 in the smallest window to 1 in a generous one.
    int outer;   ///< From each side.
    int gutter;  ///< Between the two pages.
    int top;
    int bottom;
};

/// The desk, with an open exercise book under one of its children. Other themes have a chalkboard, or nothing.
class Book : public QWidget {
    Q_OBJECT
public:
    /// A loose leaf is one wide sheet with no binding. Without paper there is only the desk.
    enum class Paper : quint8 { Ruled, Squared, LooseLeaf, None };

    explicit Book(QWidget *parent = nullptr);

    ~Book() override;

    void openUnder(QWidget *pages);
    void setPaper(Paper paper);
    /// How much desk and cover to leave around the pages.
    int rim() const;

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void paintBook(QPainter &painter, const QRect &pages, const QRect &area) const;
    void paintRuling(QPainter &painter, const QRect &pages, const Spread &spread) const;
    void paintBinding(QPainter &painter, const QRect &pages, const Spread &spread) const;
    void paintChalkboard(QPainter &painter, const QRect &pages, const QRect &area) const;

    QWidget *m_pages = nullptr;
    Paper m_paper = Paper::Squared;
    int m_resizesInARow = 0;
    QTimer m_resizing;
};

} // namespace widgets

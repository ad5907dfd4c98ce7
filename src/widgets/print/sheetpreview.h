#pragma once

#include "play/backgroundjob.h"
#include "widgets/print/sheet.h"

#include <QWidget>

namespace widgets {

/// One page of a sheet, as it will be printed.
class SheetPreview : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void display(Sheet::Print print, QPageSize::PageSizeId paper);
    void turn(int pages);
    int page() const { return m_page; }
    /// Zero until the first is drawn.
    int pageCount() const { return m_pageCount; }

Q_SIGNALS:
    void drawn();

private:
    void resizeEvent(QResizeEvent *) override { draw(); }
    void showEvent(QShowEvent *) override { draw(); }
    void paintEvent(QPaintEvent *event) override;
    void draw();

    Sheet::Print m_print;
    QPageSize::PageSizeId m_paper = QPageSize::A4;
    int m_page = 0;
    int m_pageCount = 0;
    QImage m_image;
    play::BackgroundJob m_drawing;
};

} // namespace widgets

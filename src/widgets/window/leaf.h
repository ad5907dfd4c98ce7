#pragma once

#include "widgets/look/book.h"

namespace widgets {

/// Something that lies in the book in place of a game's page. It is made when it is turned to.
class Leaf : public QWidget {
    Q_OBJECT

public:
    virtual Book::Paper paper() const = 0;
    virtual void takeFocus() = 0;
    /// Text typed while no field has the focus.
    virtual void type(const QString &) {}

Q_SIGNALS:
    /// It is done with.
    void left();

protected:
    using QWidget::QWidget;
    void resizeEvent(QResizeEvent *event) override;
};

} // namespace widgets

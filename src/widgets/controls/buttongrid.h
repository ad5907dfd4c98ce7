#pragma once

#include <QAbstractButton>

#include <vector>

namespace widgets {

/// Rows of buttons that are one stop for the Tab key; the arrow keys move among them.
class ButtonGrid : public QWidget {
    Q_OBJECT
public:
    int count() const { return static_cast<int>(m_buttons.size()); }
    QAbstractButton *button(int index) const { return m_buttons.at(index); }
    int currentIndex() const { return m_current; }
    void setCurrentIndex(int index);
    void focusCurrent();
    /// Until an arrow key is used again, Space and Enter only show where the cursor is.
    void hideCursor();
    /// Whether to draw the focus: it is here, and the keyboard is in use.
    bool showsFocus() const;

Q_SIGNALS:
    /// By a screen reader, Space or Enter. The subclass handles the mouse.
    void pressed(int index);

protected:
    explicit ButtonGrid(QWidget *parent);
    /// The buttons are invisible, as the subclass paints them all.
    void setCount(int count);
    virtual int columns() const = 0;
    virtual QRectF boxOf(int index) const = 0;
    /// -1 if no button is there.
    int indexAt(QPointF position) const;
    int hoveredIndex() const { return m_hovered; }
    void placeButtons();
    /// Repaints what shows that a button is current or hovered.
    virtual void updateButton(int index);

    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    /// Takes the focus, and leaves the event to be handled.
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    bool focusNextPrevChild(bool isForwards) override;
    void leaveEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void hover(int index);

    std::vector<QAbstractButton *> m_buttons;
    int m_current = 0;
    int m_hovered = -1;

    bool m_usesKeyboard = false;
};

} // namespace widgets

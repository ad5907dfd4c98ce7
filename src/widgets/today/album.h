#pragma once

#include "widgets/controls/buttongrid.h"
#include "widgets/look/sketch.h"

namespace widgets {

/// Rows of pictures to look at, each with a few words under it.
class Album : public ButtonGrid {
    Q_OBJECT

public:
    struct Item {
        Picture picture;
        QString caption;
        QString spoken;
        QString image = {}; ///< A word's picture, which lies over the drawing.
    };

    explicit Album(QWidget *parent = nullptr);

    void display(std::vector<Item> items, int columns, bool hasShelves);

Q_SIGNALS:
    /// By the mouse or the keyboard.
    void pointedAt(const QString &spoken);

private:
    int columns() const override { return m_columns; }
    QRectF boxOf(int index) const override;
    void updateButton(int index) override;
    void paintEvent(QPaintEvent *event) override;

    std::vector<Item> m_items;
    int m_columns = 1;
    bool m_hasShelves = false;
    bool m_wasPainted = false;
};

} // namespace widgets

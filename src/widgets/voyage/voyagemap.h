#pragma once

#include "play/feats.h"
#include "widgets/controls/buttongrid.h"
#include "widgets/look/sketch.h"

namespace widgets {

/// The chart: twelve islands along a route that winds down the page.
class VoyageMap : public ButtonGrid {
    Q_OBJECT

public:
    explicit VoyageMap(QWidget *parent = nullptr);

    void display(const play::Feats &feats, int chosen);

Q_SIGNALS:
    void chosen(int stage);

private:
    int columns() const override { return 3; }
    QRectF boxOf(int index) const override;
    /// Every second row runs from right to left.
    int stageAt(int index) const;
    void paintEvent(QPaintEvent *event) override;
    void paintSeaAndRoute(Pencil &pencil) const;
    void paintStage(QPainter &painter, int index) const;
    void mousePressEvent(QMouseEvent *event) override;

    std::array<int, battleship::stageCount + 1> m_stars{}; ///< By stage; negative while it is closed.
    int m_chosen = 0;
};

Picture islandPicture(int stage);
/// The four rivals cheer, under flags.
Picture homecomingPicture();

} // namespace widgets

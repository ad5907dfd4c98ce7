#pragma once

#include "widgets/battleship/boardview.h"
#include "widgets/controls/fitlabel.h"

namespace widgets {

/// A board with its title and score above it, and its ships afloat and sunk below.
class BoardPanel : public QWidget {
    Q_OBJECT
public:
    explicit BoardPanel(QWidget *parent = nullptr);

    BoardView &view() { return m_view; }
    void display(const QString &title, const QString &score, BoardPicture picture);

private:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void arrange();
    void paintFleet(QPainter &painter, const QRectF &strip) const;
    QRectF gridBox() const;

    BoardView m_view{this};
    FitLabel m_score{this};
    QString m_title;
};

} // namespace widgets

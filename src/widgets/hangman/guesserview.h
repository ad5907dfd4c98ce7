#pragma once

#include "widgets/hangman/drawing.h"
#include "widgets/look/motion.h"

#include <QLabel>

namespace widgets {

/// One guesser's picture, with their lives below it.
class GuesserView : public QLabel {
    Q_OBJECT
public:
    explicit GuesserView(QWidget *parent = nullptr);

    void setDrawing(Drawing drawing);
    /// The name is empty where there is only one guesser. `hasTurn` marks the one who is to move.
    void display(const QString &name, const Plight &plight, bool hasTurn, bool isNew);
    const Plight &plight() const { return m_plight; }

    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }

private:
    void paintEvent(QPaintEvent *event) override;
    void paintScenery(QPainter &painter, const QRectF &frame, const QRectF &stage) const;
    void paintLives(QPainter &painter, const QRectF &strip) const;

    Drawing m_drawing = Drawing::Gallows;
    Plight m_plight;
    QString m_name;
    bool m_hasTurn = false;
    Motion m_inking{this, 450};
};

} // namespace widgets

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
    /// For one of two that stand side by side.
    void setNarrow(bool isNarrow) { m_isNarrow = isNarrow; }
    /// The name is empty where there is only one guesser. `hasTurn` marks the one who is to move.
    void display(const QString &name, const Plight &plight, bool hasTurn, bool isNew);
    const Plight &plight() const { return m_plight; }

    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }

private:
    void paintEvent(QPaintEvent *event) override;
    void paintLives(QPainter &painter, const QRectF &strip) const;

    Drawing m_drawing = Drawing::Gallows;
    Plight m_plight;
    QString m_name;
    bool m_hasTurn = false;
    bool m_isNarrow = false;
    Motion m_opening{this, 900};
    Motion m_inking{this, 450};
};

} // namespace widgets

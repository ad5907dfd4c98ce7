#pragma once

#include "wordships/game.h"
#include <QLabel>

namespace widgets {

/// A note for each of the enemy's ships: taken, being named, or still hidden. Its text is the word as far as it is
/// known.
class ShipNotes : public QLabel {
    Q_OBJECT

public:
    explicit ShipNotes(QWidget *parent = nullptr);

    void display(const wordships::Game &game, int side);
    QSize sizeHint() const override { return {0, fontMetrics().height() * 9 / 2}; }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() * 3}; }

private:
    struct Note {
        int length = 0;
        bool isFound = false;
        QString word = {}; ///< Once it is taken.
        QString picture = {};
    };

    void paintEvent(QPaintEvent *event) override;

    std::vector<Note> m_notes;
};

} // namespace widgets

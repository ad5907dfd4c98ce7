#pragma once

#include "battleship/observation.h"
#include "widgets/battleship/shipart.h"

#include <QLabel>

namespace widgets {

/// A fleet's ships with their names, the sunk ones crossed out. A large fleet shows each kind once, with a count.
class FleetTray : public QLabel {
    Q_OBJECT
public:
    explicit FleetTray(QWidget *parent);
    QSize sizeHint() const override { return {0, fontMetrics().height() * 3}; }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() * 2}; }
    void display(const std::vector<int> &lengths, const std::vector<ShipLook> &gone);

private:
    struct Entry {
        int length = 1;
        int variant = 0;
        int afloat = 0;
        int count = 0;
        bool operator==(const Entry &) const = default;
    };

    void paintEvent(QPaintEvent *event) override;

    std::vector<Entry> m_entries;
};

} // namespace widgets

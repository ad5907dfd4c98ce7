#pragma once

#include "classroom/player.h"
#include "widgets/controls/buttongrid.h"

namespace widgets {

/// A card for each player, as large as their number allows.
class NameCards : public ButtonGrid {
    Q_OBJECT

public:
    static constexpr std::size_t mostCards = 35;

    explicit NameCards(QWidget *parent = nullptr);
    void setPlayers(const std::vector<const classroom::Player *> &players, const QString &currentId);

Q_SIGNALS:
    void chosen(const QString &id);

private:
    struct Card {
        QString id;
        QString name;
        QString group;
        int face = 0;

        bool operator==(const Card &) const = default;
    };

    int columns() const override;
    QRectF boxOf(int index) const override;
    QSizeF cardSize(int columns) const;
    void paintEvent(QPaintEvent *event) override;
    void paintCard(QPainter &painter, int index) const;
    void mousePressEvent(QMouseEvent *event) override;

    std::vector<Card> m_cards;
    bool m_wasPainted = false;
};

} // namespace widgets

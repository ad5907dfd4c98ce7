#pragma once

#include "widgets/look/sketch.h"

#include <QButtonGroup>
#include <QPushButton>
#include <QRadioButton>

namespace widgets {

/// A button that is shown as a picture with a name and a few words.
template <typename Button> class Pictured : public Button {
public:
    explicit Pictured(QWidget *parent) : Button(parent) { this->setCursor(Qt::PointingHandCursor); }

    void setWords(const QString &title, const QString &detail);
    void setPicture(Picture picture);
    /// It then stands out as a chosen one does.
    void setMarked(bool isMarked) { m_isMarked = isMarked; }
    /// For long titles with no detail, which then all get two lines of one size.
    void setWrapping() { m_isWrapping = true; }
    QSize sizeHint() const override { return {this->fontMetrics().height() * 3, this->fontMetrics().height() * 4}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    bool hitButton(const QPoint &position) const override { return this->rect().contains(position); }
    void paintEvent(QPaintEvent *event) override;

    Picture m_picture;
    bool m_isMarked = false;
    bool m_isWrapping = false;
    bool m_wasPainted = false;
};

using PictureCard = Pictured<QRadioButton>;
using CardButton = Pictured<QPushButton>;
extern template class Pictured<QRadioButton>;
extern template class Pictured<QPushButton>;

/// Rows of cards of which one is chosen. They are one stop for the Tab key, and the arrow keys move among them.
class CardGroup : public QWidget {
    Q_OBJECT
    Q_PROPERTY(int columns MEMBER m_columns)
public:
    explicit CardGroup(QWidget *parent = nullptr);

    /// Adds the card for a value, or renews it.
    template <typename Value>
    PictureCard *setCard(Value value, const QString &name, const QString &title, const QString &detail, Picture picture)
    {
        return setCard(static_cast<int>(value), name, {title, detail}, std::move(picture));
    }
    template <typename Value> void choose(Value value) { m_cards.button(static_cast<int>(value))->setChecked(true); }
    template <typename Value> Value chosen() const { return static_cast<Value>(m_cards.checkedId()); }
    void focusChosen();
    void chooseNone();
    /// Hides all but so many cards from that one on, in the order in which they were added.
    void showOnly(int first, int count);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void chosenChanged();

private:
    PictureCard *setCard(int value, const QString &name, const std::pair<QString, QString> &words, Picture picture);
    bool event(QEvent *event) override;
    QList<QAbstractButton *> shownCards() const;
    void arrange();
    void keepOneTabStop();

    QButtonGroup m_cards;
    int m_columns = 4;
    int m_leastCells = 0; ///< So that cards keep their size on a page that is not full.
};

} // namespace widgets

#pragma once

#include "widgets/controls/figures.h"
#include "widgets/look/motion.h"

#include <QDate>

namespace Ui {
class ResultCard;
}

namespace widgets {

/// How a game ended, for whoever is at the screen.
struct Outcome {
    enum class Kind : quint8 { Won, Lost, Undecided };

    Kind kind = Kind::Undecided;
    QString sentence = {};
    QList<Figure> figures = {};
    QString record = {};
    QString stamp = {};  ///< In place of the kind's usual word.
    int stars = -1;      ///< Out of three; negative where there are none to earn.
    QString onward = {}; ///< In place of "Play again".
};

/// The card that is taped onto a page at the end of a game. Put aside, only its buttons are left.
class ResultCard : public QWidget {
    Q_OBJECT
public:
    explicit ResultCard(QWidget *parent);
    ~ResultCard() override;

    /// For a card that has its own place in a layout, and so is never put aside. Review gets this name.
    void setAlone(const QString &secondButton);
    void display(const Outcome &outcome, bool canReview);
    /// Puts a day's result on the clipboard, and says so.
    void copy(const QString &title, QDate day, const QString &result);
    /// Brings it out afresh, and stamps it.
    void present(bool isAnimated);
    bool isAside() const { return m_isAside; }
    /// Takes as much of the room as it needs.
    void placeIn(const QRect &room);
    void takeFocus();

Q_SIGNALS:
    void playAgainChosen();
    void reviewChosen();
    void asideChanged();

private:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    void paintStamp(QPainter &painter);
    void setAside(bool isAside);
    QString stampWord() const;

    std::unique_ptr<Ui::ResultCard> m_ui;
    void resizeEvent(QResizeEvent *event) override;
    void paintStars(QPainter &painter, const QRectF &band) const;

    Outcome m_outcome;
    bool m_isAlone = false;
    bool m_isAside = false;
    Motion m_stamping{this, 900};
};

} // namespace widgets

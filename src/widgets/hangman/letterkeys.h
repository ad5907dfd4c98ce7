#pragma once

#include "hangman/round.h"
#include "widgets/controls/buttongrid.h"
#include "widgets/look/sketch.h"

namespace widgets {

/// The letter buttons. Used ones stay enabled, so that pressing one again can be explained.
class LetterKeys : public ButtonGrid {
    Q_OBJECT
public:
    enum class State : quint8 { Untried, Right, Wrong };
    struct Key {
        QString name; ///< For a screen reader: a letter's is its capital.
        QString text; ///< What it shows and gives. Without any, it is an empty place.
        State state = State::Untried;
        bool isMarked = false;
        Picture picture = {}; ///< In place of the text.
    };

    explicit LetterKeys(QWidget *parent = nullptr);
    /// A letter that was tried elsewhere than at the cursor hides it, so that Space guesses none by mistake.
    void setKeys(std::vector<Key> keys);
    /// Those of a round. A beginner has small letters and marked vowels.
    void display(const hangman::Observation &seen, const words::Alphabet &alphabet, bool isBeginner);
    QSize sizeHint() const override { return {0, fontMetrics().height() * 6}; }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() * 4}; }

Q_SIGNALS:
    /// A letter was pressed, or composed with dead keys or an input method.
    void chosen(const QString &text);

private:
    int columns() const override;
    QRectF boxOf(int index) const override;
    double keySize(int rows) const;
    void paintEvent(QPaintEvent *event) override;
    void paintKey(QPainter &painter, int index) const;
    void mousePressEvent(QMouseEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;

    std::vector<Key> m_keys;
};

} // namespace widgets

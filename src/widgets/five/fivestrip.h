#pragma once

#include "hangman/five.h"

#include <QLabel>

namespace widgets {

/// A slip for each of the day's words: the word once it is known, and until then its number.
class FiveStrip : public QLabel {
    Q_OBJECT

public:
    explicit FiveStrip(QWidget *parent = nullptr) : QLabel(parent) { setTextFormat(Qt::PlainText); }

    void display(const hangman::Five &game);
    QSize sizeHint() const override { return {0, fontMetrics().height() * 5 / 2}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    enum class State : quint8 { ToCome, Current, Unreached, Found, Missed };

    void paintEvent(QPaintEvent *event) override;

    std::vector<std::pair<State, QString>> m_slips;
};

} // namespace widgets
